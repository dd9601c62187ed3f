"""`suggest`, and the answers to it."""

from collections.abc import Callable, Sequence

import pandas as pd

from ...common.errors import CastgraphError
from ...cypher.database import connect
from ..builds.results import Results
from ..characters.corrections.file import FORMAT, Correction
from ..characters.suggestions import Suggestion
from ..graph.passages import Citations
from .correct import meant_by
from .publishing import current_results, editing, publish

SUGGESTION_COLUMNS = [
    "name",
    "other",
    "mentions",
    "other_mentions",
    "reason",
    "passage",
    "id",
    "other_id",
    "action",
]


def suggest(corpus: str | None = None, *, limit: int = 20, action: str | None = None) -> pd.DataFrame:
    """Merges and splits that are in doubt, the most consequential first. Those already answered are left out.

    In a split, `other` is a name of the character and `other_id` is empty.
    """
    if action not in (None, "merge", "split"):
        raise CastgraphError(f"{action!r} is never suggested: choose merge or split.")
    with connect() as db:
        results = current_results(db, corpus)
    cast, facts, is_open = results.cast, results.facts, _unanswered(results)
    found = [s for s in results.suggestions() if action in (None, s.action) and is_open(s)]
    found, citations = found[: limit or None], Citations(results)
    cited = citations.cite(facts.first_passages(facts.usages[suggestion.usage] for suggestion in found))
    text = {passage["id"]: passage["text"] for passage in citations.passages()}
    rows = []
    for (_, kind, character, usage, mentions, reason), passage in zip(found, cited, strict=True):
        other, written = cast.character_of[usage] or character, facts.usages[usage].written
        name, other_id = (
            (other.name, other.id) if kind == "merge" else (max(written, key=written.__getitem__), "")
        )
        rows.append(
            (
                character.name,
                name,
                character.mentions,
                mentions,
                reason,
                text[passage],
                character.id,
                other_id,
                kind,
            )
        )
    return pd.DataFrame(rows, columns=SUGGESTION_COLUMNS)


def _unanswered(results: Results) -> Callable[[Suggestion], bool]:
    corrector, usages, apart, together = results.corrector, results.facts.usages, set(), set()
    for correction, effect in zip(corrector.anchored, corrector.effects, strict=True):
        if correction.is_in_place and effect:
            # Whoever was given some mentions of a name is not the one who kept the rest.
            for name in (name for number in effect.usages for name in usages[number].written):
                keepers = results.cast.bearers(corrector.usages(name, correction.other_book))
                apart.update(frozenset((effect.character, keeper)) for keeper in keepers)
            continue
        one, other = corrector.bearers(correction)
        if one and other and correction.action != "merge":
            apart.add(frozenset((one.character, other.character)))
        elif one and other:
            together |= {(one.character, usages[number].key) for number in other.own}

    def is_open(suggestion: Suggestion) -> bool:
        if suggestion.action == "split":
            return (suggestion.character, usages[suggestion.usage].key) not in together
        return frozenset((suggestion.character, results.cast.character_of[suggestion.usage])) not in apart

    return is_open


def decide(answers: Sequence[tuple[str, str, bool]], *, corpus: str | None = None) -> None:
    """Record at once whether two are one: an id from `suggest`, and another id or a name of the first."""
    with editing(corpus) as (db, results):
        corrector, made = results.corrector, []
        for one, other, same in answers:
            first = meant_by(db, results, one)
            second = corrector.bearer(first.character, other)
            correction = Correction("merge" if same else "split", one, other, note="suggested", format=FORMAT)
            made.append(
                corrector.anchor(correction, first, second if second.own else meant_by(db, results, other))
            )
        publish(db, results.with_corrections(corrector.anchored + made))
