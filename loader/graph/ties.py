"""Ties between characters, summed from their contacts."""

import numpy as np
import pandas as pd

from ..accounts.records import Channel
from ..characters.cast import Cast
from ..mention import Kind
from ..tables import lists, ordered, rank_in_group, run_starts, summed
from .passages import Quoter

PASSAGES_PER_TIE = 5
_VERBS_PER_TIE = 8
# A verb says less of a tie than a spoken exchange does.
INTERACTION_WEIGHT = 0.5


def contacts_between(cast: Cast) -> np.ndarray:
    """Rows of character, higher-numbered character, channel, verb, chapter, start, end, book, is backward."""
    contacts = cast.ledger.contacts
    ends = cast.of_kind(Kind.PERSON)[contacts[:, :2]]
    rows = np.column_stack([np.sort(ends, axis=1), contacts[:, 2:], ends[:, 0] > ends[:, 1]])
    return ordered(rows[(rows[:, 0] >= 0) & (rows[:, 0] != rows[:, 1])], 2)


def tie_table(cast: Cast, contacts: np.ndarray, quoter: Quoter | None = None) -> pd.DataFrame:
    starts = run_starts(contacts, 2)
    sizes = np.diff(starts, append=len(contacts))
    tie = np.repeat(np.arange(len(starts)), sizes)
    spoken, directed = contacts[:, 2] == Channel.SPEAKS_TO, contacts[:, 2] == Channel.ACTS_ON
    backward = contacts[:, 8] == 1
    ids = np.array([member.id for member in cast.members], object)

    def count(chosen: np.ndarray) -> np.ndarray:
        return np.bincount(tie[chosen], minlength=len(starts))

    def verbs(chosen: np.ndarray) -> tuple[list[list[str]], list[list[int]]]:
        counted = summed(np.column_stack([tie[chosen], contacts[chosen, 3], np.ones(chosen.sum(), int)]))
        counted = counted[np.lexsort((-counted[:, 2], counted[:, 0]))]
        bounds = np.searchsorted(counted[:, 0], np.arange(len(starts)))
        lemmas = [cast.ledger.verbs[verb] for verb in counted[:, 1].tolist()]
        return lists(lemmas, bounds, _VERBS_PER_TIE), lists(counted[:, 2].tolist(), bounds, _VERBS_PER_TIE)

    columns = {
        "source": ids[contacts[starts, 0]],
        "target": ids[contacts[starts, 1]],
        "weight": count(spoken) + INTERACTION_WEIGHT * count(~spoken),
        "interactions": count(~spoken),
        "exchanges": count(spoken),
        "forward": count(directed & ~backward),
        "backward": count(directed & backward),
        "verbs": verbs(~spoken)[0],
    }
    columns["forward_verbs"], columns["forward_counts"] = verbs(directed & ~backward)
    columns["backward_verbs"], columns["backward_counts"] = verbs(directed & backward)
    if quoter:
        columns["passages"] = sample_passages(contacts[:, 5:8], starts, quoter, PASSAGES_PER_TIE)
    return pd.DataFrame(columns)


def sample_passages(places: np.ndarray, starts: np.ndarray, quoter: Quoter, most: int) -> list[list[str]]:
    """For each group of rows (start, end, book), a few passages spread evenly over the story."""
    sizes = np.diff(starts, append=len(places))
    group = np.repeat(np.arange(len(starts)), sizes)
    places = places[np.lexsort((places[:, 0], places[:, 2], group))]
    chosen = rank_in_group(starts, len(places)) % (-(-sizes // most))[group] == 0
    cited = lists(quoter.cite(places[chosen]), np.searchsorted(group[chosen], np.arange(len(starts))))
    return [list(dict.fromkeys(ids)) for ids in cited]
