"""`suggest`, and the answers to it."""

from collections.abc import Sequence
from itertools import groupby

import pandas as pd
from msgspec import structs

from ...common.errors import CastgraphError
from ...cypher.database import connect
from ..characters.corrections.file import FORMAT, Correction
from ..graph.passages import quoted
from ..graph.questions import open_questions
from ..records.questions import Question, Questions
from .correct import meant_by
from .publishing import current_results, editing, publish

SUGGESTION_COLUMNS = list(Question.__struct_fields__)


def suggest(corpus: str | None = None, *, limit: int = 20, action: str | None = None) -> pd.DataFrame:
    """Merges and splits that are in doubt, the most consequential first. Those already answered are left out.

    In a split, `other` is a name of the character and `other_id` is empty.
    """
    if action not in (None, "merge", "split"):
        raise CastgraphError(f"{action!r} is never suggested: choose merge or split.")
    with connect() as db:
        results = current_results(db, corpus)
    if results.build.can_decide_again:
        questions = results.store.get(Questions, results.build.key).questions
    else:
        questions = open_questions(results).questions
    found = [own for own in questions if action in (None, own.action)][: limit or None]
    passages = {}
    for book, places in groupby(sorted({own.passage for own in found}), lambda place: place[0]):
        text = results.document(book).text
        passages |= {place: quoted(text, *place[1:]) for place in places}
    rows = (structs.asdict(own) | {"passage": passages[own.passage]} for own in found)
    return pd.DataFrame(list(rows), columns=SUGGESTION_COLUMNS)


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
