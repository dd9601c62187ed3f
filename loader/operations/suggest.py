"""`suggest`, and the answers to it."""

from collections.abc import Sequence

import pandas as pd

from ...common.errors import CastgraphError
from ...common.progress import say
from ...cypher.database import Database
from ..builds.results import Results
from ..corrections.file import FORMAT, KINDS, Correction
from .correct import meant_by
from .lookups.precomputed import SUGGESTION_COLUMNS, suggestions
from .publishing import editing, publish

# An id, another id or a name, yes or no; and for a kind or a relation, the doubt's `about`.
Answer = Sequence[str | bool]


def suggest(
    corpus: str | None = None, *, limit: int = 20, action: str | None = None, book: str | None = None
) -> pd.DataFrame:
    """What is in doubt, the most consequential first. Those already answered are left out.

    `action` is merge, split, kind or relation. In a split, `other` is a name of the character and `other_id`
    is empty. `chance` is that of the present answer being wrong.
    """
    return pd.DataFrame(
        suggestions(corpus, limit=limit, action=action, book=book), columns=SUGGESTION_COLUMNS
    )


def decide(answers: Sequence[Answer], *, corpus: str | None = None, note: str = "suggested") -> None:
    """Record several answers to `suggest` at once.

    Each is a row's `id`, its `other_id` or else its `other`, True for yes, and its `about` if it has one.
    """
    with editing(corpus) as (db, results):
        made = []
        for answer in answers:
            try:
                made.append(_correction(db, results, note, answer))
            except CastgraphError as error:
                if len(answers) == 1:
                    raise
                say(f"The answer about {list(answer[:2])} is refused. {error}")
        publish(db, results.with_corrections(results.corrector.anchored + made), added=len(made))


def _correction(db: Database, results: Results, note: str, answer: Answer) -> Correction:
    if len(answer) not in (3, 4):
        raise CastgraphError("An answer has an id, another id or a name, True or False, and perhaps `about`.")
    one, other, yes, about = str(answer[0]), str(answer[1]), bool(answer[2]), "".join(map(str, answer[3:]))
    corrector, first = results.corrector, meant_by(db, results, one)
    if about in KINDS:
        kind = "person" if yes else about.replace("person", "other")
        return corrector.anchor(Correction("kind", one, kind, note=note, format=FORMAT), first, None)
    action = "not " * (not yes) + about if about else "merge" if yes else "split"
    second = corrector.people.bearer(first.character, other)
    return corrector.anchor(
        Correction(action, one, other, note=note, format=FORMAT),
        first,
        second if second.own else meant_by(db, results, other),
    )
