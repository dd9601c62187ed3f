"""`suggest`, and the answers to it."""

from collections.abc import Sequence

import pandas as pd

from ...cypher.database import connect
from ..characters.corrections.file import FORMAT, Correction
from ..graph.passages import Citations
from .correct import meant_by
from .publishing import current_results, editing, publish

SUGGESTION_COLUMNS = ["name", "other", "mentions", "other_mentions", "reason", "passage", "id", "other_id"]


def suggest(corpus: str | None = None, *, limit: int = 20) -> pd.DataFrame:
    """Likely merges, the most consequential first. Pairs that a `split` has refused are left out."""
    from ..characters.suggestions import find_suggestions

    with connect() as db:
        results = current_results(db, corpus)
    corrector, facts = results.corrector, results.facts
    refused = {
        frozenset(bearer.character for bearer in corrector.bearers(correction) if bearer)
        for correction in corrector.anchored
        if correction.action == "split"
    }
    found = find_suggestions(results.cast, results.grouping, results.build.settings.separate)
    found = [s for s in found if frozenset((s.character, s.other)) not in refused][: limit or None]
    citations = Citations(results)
    usages = [facts.usages[max(s.other.usages, key=results.cast.counts.__getitem__)] for s in found]
    cited = citations.cite(facts.first_passages(usages))
    text = {passage["id"]: passage["text"] for passage in citations.passages()}
    rows = (
        (
            s.character.name,
            s.other.name,
            s.character.mentions,
            s.other.mentions,
            s.reason,
            text[passage],
            s.character.id,
            s.other.id,
        )
        for s, passage in zip(found, cited, strict=True)
    )
    return pd.DataFrame(rows, columns=SUGGESTION_COLUMNS)


def decide(answers: Sequence[tuple[str, str, bool]], *, corpus: str | None = None) -> None:
    """Record at once, for pairs of ids from `suggest`, whether they are one."""
    with editing(corpus) as (db, results):
        made = [
            results.corrector.anchor(
                Correction("merge" if same else "split", one, other, note="suggested", format=FORMAT),
                meant_by(db, results, one),
                meant_by(db, results, other),
            )
            for one, other, same in answers
        ]
        publish(db, results.with_corrections(results.corrector.anchored + made))
