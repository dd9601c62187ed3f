"""Ties between characters, summed from their contacts."""

import numpy as np
import pandas as pd
from msgspec.structs import asdict

from ...linking.cast import Cast
from ...records.book_facts import Channel, Contacts, Passages
from ...records.mention import Kind
from ...records.table import Table, group_numbers, group_sizes, lists
from ..passages.citations import Citations

PASSAGES_PER_TIE = 5
# In characters: among passages of this length or more, none is preferred as a sample.
_LONG_ENOUGH = 120
# In hundredths, likewise.
_SURE = 95
_VERBS_PER_TIE = 8
# A verb says less of a tie than a spoken exchange does.
INTERACTION_WEIGHT = 0.5


class Dealings(Contacts, frozen=True):
    """Contacts between characters, sorted by the pair. `one` has the lower number, whoever acts."""

    is_backward: np.ndarray


class _TieVerbs(Table, frozen=True):
    tie: np.ndarray
    verb: np.ndarray
    count: np.ndarray


class TieWeights(Table, frozen=True):
    """A row for each tie and chapter, sorted by the pair. The weights are doubled, to be whole."""

    one: np.ndarray
    other: np.ndarray
    book: np.ndarray
    chapter: np.ndarray
    halves: np.ndarray


def weights_by_chapter(contacts: Dealings) -> TieWeights:
    halves = np.where(contacts.channel == Channel.SPEAKS_TO, 2, round(2 * INTERACTION_WEIGHT))
    rows = TieWeights(contacts.one, contacts.other, contacts.book, contacts.chapter, halves)
    return rows.grouped("one", "other", "book", "chapter", sums=["halves"])


def by_chapter_columns(ties: TieWeights) -> dict[str, list[list]]:
    """For the rows of `tie_table`. A book is given by its position."""
    starts = ties.group_starts("one", "other")
    columns = {"chapter_books": ties.book + 1, "chapters": ties.chapter, "chapter_weights": ties.halves / 2}
    return {name: lists(column.tolist(), starts) for name, column in columns.items()}


def contacts_between(cast: Cast) -> Dealings:
    contacts, people = cast.facts.contacts, cast.of_kind(Kind.PERSON)
    return dealings_of(contacts.replaced(one=people[contacts.one], other=people[contacts.other]))


def dealings_of(contacts: Contacts) -> Dealings:
    one, other = contacts.one, contacts.other
    ordered = contacts.replaced(one=np.minimum(one, other), other=np.maximum(one, other))
    rows = Dealings(**asdict(ordered), is_backward=one > other)
    return rows[(rows.one >= 0) & (one != other)].sorted_by("one", "other")


def tie_table(cast: Cast, contacts: Dealings, citations: Citations | None = None) -> pd.DataFrame:
    starts = contacts.group_starts("one", "other")
    tie = group_numbers(starts, len(contacts))
    spoken, directed = contacts.channel == Channel.SPEAKS_TO, contacts.channel == Channel.ACTS_ON
    backward = contacts.is_backward
    ids = np.array([character.id for character in cast.characters], object)

    def count(chosen: np.ndarray) -> np.ndarray:
        return np.bincount(tie[chosen], minlength=len(starts))

    def verbs(chosen: np.ndarray) -> tuple[list[list[str]], list[list[int]]]:
        counted = _TieVerbs(tie, contacts.verb, np.ones_like(tie))[chosen].grouped(
            "tie", "verb", sums=["count"]
        )
        counted = counted[np.lexsort((-counted.count, counted.tie))]
        bounds = np.searchsorted(counted.tie, np.arange(len(starts)))
        lemmas = [cast.facts.verbs[verb] for verb in counted.verb.tolist()]
        return lists(lemmas, bounds, _VERBS_PER_TIE), lists(counted.count.tolist(), bounds, _VERBS_PER_TIE)

    columns = {
        "source": ids[contacts.one[starts]],
        "target": ids[contacts.other[starts]],
        "weight": count(spoken) + INTERACTION_WEIGHT * count(~spoken),
        "interactions": count(~spoken),
        "exchanges": count(spoken),
        "forward": count(directed & ~backward),
        "backward": count(directed & backward),
        "verbs": verbs(~spoken)[0],
    }
    columns["forward_verbs"], columns["forward_counts"] = verbs(directed & ~backward)
    columns["backward_verbs"], columns["backward_counts"] = verbs(directed & backward)
    if citations:
        columns["passages"] = sample_passages(contacts, starts, citations, PASSAGES_PER_TIE)
    return pd.DataFrame(columns)


def sample_passages(
    passages: Passages, starts: np.ndarray, citations: Citations, most: int
) -> list[list[str]]:
    """For each group of rows, a few sure passages spread over the story, and if possible no brief ones."""
    group, steps = group_numbers(starts, len(passages)), -(-group_sizes(starts, len(passages)) // most)
    is_first = (np.arange(len(passages)) - starts[group]) % steps[group] == 0
    in_order = np.lexsort((passages.start, passages.book, group))
    lengths = np.minimum(passages.end - passages.start, _LONG_ENOUGH)[in_order]
    sure = passages.confidence[in_order].clip(max=_SURE) if isinstance(passages, Contacts) else 0 * lengths
    chosen = in_order[np.lexsort((-lengths, -sure, np.cumsum(is_first)))[is_first]]
    cited = lists(citations.cite(passages[chosen]), np.searchsorted(group[is_first], np.arange(len(starts))))
    return [list(dict.fromkeys(ids)) for ids in cited]
