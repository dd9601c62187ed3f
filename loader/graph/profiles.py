"""What each character does and undergoes, where they are, and in which chapters they appear."""

import numpy as np
import pandas as pd

from ..characters.cast import Cast
from ..mention import Kind
from ..tables import lists, run_starts, summed
from .passages import Quoter
from .ties import sample_passages

_QUOTED_VERBS = 5
_PASSAGES_PER_PLACE = 3


def action_table(cast: Cast, quoter: Quoter | None = None) -> pd.DataFrame:
    actions = cast.ledger.actions
    who = cast.of_kind(Kind.PERSON)[actions[:, 0]]
    rows = np.column_stack([who, actions[:, 1:]])[who >= 0]
    rows = summed(rows[np.argsort(rows[:, 3] == 0, kind="stable")], 3, 2)
    table = pd.DataFrame(rows[:, :5], columns=["member", "verb", "patient", "count", "negated"])
    table["distinctiveness"] = _keyness(table)
    if quoter:
        ranks = table.groupby(["member", "patient"])[["count", "distinctiveness"]].rank(
            method="first", ascending=False
        )
        quoted = np.flatnonzero(np.asarray(ranks).min(axis=1, initial=np.inf) <= _QUOTED_VERBS)
        cited = dict(zip(quoted.tolist(), quoter.cite(rows[quoted, 5:]), strict=True))
        table["passages"] = [[cited[row]] if row in cited else [] for row in range(len(rows))]
    table["verb"] = np.array(cast.ledger.verbs, object)[rows[:, 1]]
    return table


def _keyness(table: pd.DataFrame) -> np.ndarray:
    """Signed root of Dunning's log-likelihood, against all characters in the same role."""

    def total(*columns: str) -> np.ndarray:
        return table.groupby(list(columns))["count"].transform("sum").to_numpy(float)

    seen = table["count"].to_numpy(float)
    expected = total("member", "patient") * total("verb", "patient") / np.maximum(total("patient"), 1)
    deviance = 2 * (seen * np.log(np.maximum(seen, 1) / np.maximum(expected, 1e-9)) - (seen - expected))
    # One use proves little, however rare the verb. Coarse steps keep a correction from shifting every value.
    return (np.sign(seen - expected) * np.sqrt(np.maximum(deviance, 0)) * np.where(seen > 1, 1, 0)).round(
        1
    ) + 0.0


def visit_table(cast: Cast, quoter: Quoter | None = None) -> pd.DataFrame:
    visits = cast.ledger.visits
    rows = np.column_stack(
        [cast.of_kind(Kind.PERSON)[visits[:, 0]], cast.of_kind(Kind.PLACE)[visits[:, 1]], visits[:, 2:]]
    )
    # A character named twice in one sentence is there once.
    rows = np.unique(rows[(rows[:, :2] >= 0).all(axis=1)], axis=0)
    starts = run_starts(rows, 2)
    table = pd.DataFrame(
        {"member": rows[starts, 0], "place": rows[starts, 1], "count": np.diff(starts, append=len(rows))}
    )
    if quoter:
        table["passages"] = sample_passages(rows[:, 2:], starts, quoter, _PASSAGES_PER_PLACE)
    return table


def presence_table(cast: Cast) -> pd.DataFrame:
    presence = cast.ledger.presence
    member = cast.number_of[presence[:, 0]]
    rows = summed(np.column_stack([member, presence[:, [3, 1, 2]]])[member >= 0])
    starts = run_starts(rows, 2)
    counts = lists(rows[:, 3].tolist(), starts)
    return pd.DataFrame(
        {
            "member": rows[starts, 0],
            "book": rows[starts, 1],
            "mentions": [sum(chapters) for chapters in counts],
            "chapters": lists(rows[:, 2].tolist(), starts),
            "chapter_mentions": counts,
        }
    )
