"""`propose` and `accept`: a second reader's corrections, which do nothing until the user takes them."""

from collections.abc import Sequence
from typing import Literal

from msgspec import structs

from ...common.errors import CastgraphError
from ..builds.results import Results
from ..builds.reviews import Proposal, proposals_file, read_proposals, write_review
from ..corrections.applying import Corrector
from ..corrections.file import FORMAT, OF_KINSHIP, Correction
from ..corrections.people import Bearer
from ..graph.questions import asked_of, worded
from ..linking.suggestions import Suggestion
from ..records.questions import Question
from .publishing import editing, publish

_LONGEST_REASON = 1000


def propose(
    action: Literal["merge", "split", "kind", "relation"],
    name: str,
    other: str,
    *,
    reason: str,
    model: str,
    relation: str = "",
    corpus: str | None = None,
) -> int:
    """Put a correction among the doubts, with its reason and the model that gives it. Returns its number.

    `name` is an id or a name as the book writes it. merge: `other` is another character who is the same.
    split: `other` is one of the character's names, which is someone else's. kind: `other` is person, place,
    group or other. relation: `name` is the `relation` of `other`, such as "parent" or "not spouse".
    Earlier proposals count as made, so a name that is split off can then be merged.
    """
    if not (reason.strip() and model.strip()) or len(reason + model) > _LONGEST_REASON:
        raise CastgraphError(
            f"A proposal needs its model and a reason, of at most {_LONGEST_REASON:,} letters."
        )
    if action not in ("merge", "split", "kind") and relation not in OF_KINSHIP:
        raise CastgraphError(
            f"Propose a merge, a split, a kind, or one of the relations {', '.join(OF_KINSHIP)}."
        )
    with editing(corpus) as (_, results):
        proposals = read_proposals(results.corpus, results.build)
        earlier = [*results.corrector.anchored, *(own.correction for own in proposals.open.values())]
        corrector = (pending := results.with_corrections(earlier)).corrector
        one, note = _meant(corrector, name), f"proposed by the model {model}: {reason}"
        second = None if action == "kind" else _meant(corrector, other, one)
        if second and (second.character is one.character) != (action == "split"):
            raise CastgraphError(
                f"{name!r} and {other!r} are {'two' if action == 'split' else 'one'} already."
            )
        row = Correction(relation if action == "relation" else action, name, other, note=note, format=FORMAT)
        question = structs.replace(_question(pending, row, one, second), reason=reason, chance=None)
        row = corrector.anchor(row, one, second)
        if cause := results.with_corrections([*earlier, row]).corrector.causes[-1]:
            raise CastgraphError(cause)
        proposals.made += 1
        proposals.open[proposals.made] = Proposal(model, question, row)
        write_review(proposals_file(results.corpus, results.build), proposals)
        return proposals.made


def accept(
    proposals: Sequence[int] | None = None, *, decline: Sequence[int] = (), corpus: str | None = None
) -> int:
    """Take the proposals with these numbers, or else all that are not declined. Returns how many."""
    with editing(corpus) as (db, results):
        kept = read_proposals(results.corpus, results.build)
        taken = sorted(kept.open.keys() - {*decline} if proposals is None else {*proposals})
        if unknown := {*taken, *decline} - kept.open.keys():
            raise CastgraphError(f"There is no proposal {min(unknown)}: `castgraph suggest` lists them.")
        if rows := [kept.open[number].correction for number in taken]:
            publish(db, results.with_corrections([*results.corrector.anchored, *rows]), added=len(rows))
        kept.open = {number: own for number, own in kept.open.items() if number not in {*taken, *decline}}
        write_review(proposals_file(results.corpus, results.build), kept)
        return len(rows)


def _meant(corrector: Corrector, typed: str, beside: Bearer | None = None) -> Bearer:
    """In a cast that the graph does not have yet."""
    characters = corrector.cast.characters
    if found := [own for own in characters if own.id == typed]:
        return Bearer(found[0], [])
    if beside and (own := corrector.people.bearer(beside.character, typed)).own:
        return own
    found = [own for own in characters if own.name == typed] or corrector.people.called(typed)
    if len(found) != 1:
        ids = " or ".join(own.id for own in found)
        raise CastgraphError(
            f"{typed!r} may be {ids}: give the id." if found else f"Nobody is called {typed!r}."
        )
    return corrector.people.bearer(found[0], typed)


def _question(results: Results, row: Correction, one: Bearer, other: Bearer | None) -> Question:
    """One whose present answer the proposal turns."""
    cast, about = results.corrector.cast, other or one
    first, second = (cast.commonest(own.own or own.character.usages) for own in (one, about))
    action = row.action if row.action in ("split", "kind") else "merge"
    asked = worded(cast, Suggestion(0, action, one.character, second, cast.counts[second], "", first))
    if row.action == "kind" and "person" not in (row.other, asked.about):
        return structs.replace(asked, question=f"Is “{asked.name}” of the kind {row.other}?")
    if row.action not in OF_KINSHIP:
        return asked
    bond = int(cast.number_of[first]), OF_KINSHIP[row.action][0], int(cast.number_of[second])
    return structs.replace(asked, action="relation", question=asked_of(cast, bond), about=row.action)
