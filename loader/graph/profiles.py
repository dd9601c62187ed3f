"""What each character does and undergoes, where they are, and in which chapters they appear."""

import numpy as np
import pandas as pd

from ..characters.cast import Cast
from ..records.mention import Kind
from ..records.table import group_sizes, lists
from .passages import Citations
from .ties import sample_passages

_QUOTED_VERBS = 5
_PASSAGES_PER_PLACE = 3


def action_table(cast: Cast, citations: Citations | None = None) -> pd.DataFrame:
    actions = cast.facts.actions
    rows = actions.replaced(who=cast.of_kind(Kind.PERSON)[actions.who])
    rows = rows[rows.who >= 0]
    # The passage is one that affirms, if any does.
    rows = rows[np.argsort(rows.affirmed == 0, kind="stable")]
    rows = rows.grouped("who", "verb", "is_patient", sums=["affirmed", "negated"])
    table = pd.DataFrame(
        {
            "character": rows.who,
            "verb": rows.verb,
            "patient": rows.is_patient,
            "count": rows.affirmed,
            "negated": rows.negated,
        }
    )
    table["distinctiveness"] = _keyness(table)
    if citations:
        ranks = table.groupby(["character", "patient"])[["count", "distinctiveness"]].rank(
            method="first", ascending=False
        )
        quoted = np.flatnonzero(np.asarray(ranks).min(axis=1, initial=np.inf) <= _QUOTED_VERBS)
        cited = dict(zip(quoted.tolist(), citations.cite(rows[quoted]), strict=True))
        table["passages"] = [[cited[row]] if row in cited else [] for row in range(len(rows))]
    table["verb"] = np.array(cast.facts.verbs, object)[rows.verb]
    return table


def _keyness(table: pd.DataFrame) -> np.ndarray:
    """Signed root of Dunning's log-likelihood, against all characters in the same role."""

    def total(*columns: str) -> np.ndarray:
        return table.groupby(list(columns))["count"].transform("sum").to_numpy(float)

    seen = table["count"].to_numpy(float)
    expected = total("character", "patient") * total("verb", "patient") / np.maximum(total("patient"), 1)
    deviance = 2 * (seen * np.log(np.maximum(seen, 1) / np.maximum(expected, 1e-9)) - (seen - expected))
    # One use proves little, however rare the verb. Coarse steps keep a correction from shifting every value.
    return (np.sign(seen - expected) * np.sqrt(np.maximum(deviance, 0)) * np.where(seen > 1, 1, 0)).round(
        1
    ) + 0.0


def visit_table(cast: Cast, citations: Citations | None = None) -> pd.DataFrame:
    visits = cast.facts.visits
    rows = visits.replaced(
        who=cast.of_kind(Kind.PERSON)[visits.who], place=cast.of_kind(Kind.PLACE)[visits.place]
    )
    # A character named twice in one sentence is there once.
    rows = rows[(rows.who >= 0) & (rows.place >= 0)].grouped("who", "place", "start", "end", "book")
    starts = rows.group_starts("who", "place")
    table = pd.DataFrame(
        {"character": rows.who[starts], "place": rows.place[starts], "count": group_sizes(starts, len(rows))}
    )
    if citations:
        table["passages"] = sample_passages(rows, starts, citations, _PASSAGES_PER_PLACE)
    return table


def presence_table(cast: Cast) -> pd.DataFrame:
    presence = cast.facts.presence
    rows = presence.replaced(who=cast.number_of[presence.who])
    rows = rows[rows.who >= 0].grouped("who", "book", "chapter", sums=["mentions"])
    starts = rows.group_starts("who", "book")
    counts = lists(rows.mentions.tolist(), starts)
    return pd.DataFrame(
        {
            "character": rows.who[starts],
            "book": rows.book[starts],
            "mentions": [sum(chapters) for chapters in counts],
            "chapters": lists(rows.chapter.tolist(), starts),
            "chapter_mentions": counts,
        }
    )
