"""The families of a whole corpus: what its books and the user say, and all that follows."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import prod
from typing import NamedTuple

import pandas as pd

from ....cypher.model import KIN_TYPES
from ...annotation.kinship.family import Family
from ...builds.results import Results
from ...records.book_facts import Passages
from ...records.corpus_facts import CorpusFacts
from ...records.kin import Bond, Kin, RuledBond, bond
from ...records.mention import Kind
from ..passages.citations import Citations

RELATION_COLUMNS = [
    "character_id", "character", "relation", "other_id", "other", "count", "confidence", "reason",
    "document", "start", "end",
]  # fmt: skip
_MOST_PASSAGES = 5
_SUREST = 0.99


class Relative(NamedTuple):
    bond: Bond
    # How many passages state it: 0 if it is only inferred. (A tuple already has a `count`.)
    count_: int
    confidence: float
    reason: str
    # The book, start and end of each. An inferred relation has those of its premises.
    passages: list[tuple[int, int, int]]


class Families(NamedTuple):
    stated: list[Relative]
    # Those that may be true, and that nothing stated or corrected rules out.
    doubtful: list[Relative]


def relatives(results: Results) -> list[Relative]:
    return families(results).stated


def families(results: Results) -> Families:
    """A relation is as sure as its surest book makes it."""
    characters, people = results.cast.characters, results.cast.of_kind(Kind.PERSON).tolist()
    told, least = _told(results.facts, people), results.facts.least_stated
    ruled = (
        RuledBond(people[a], relation, people[b], holds) for a, relation, b, holds in results.corrector.bonds
    )
    family = Family(lambda number: characters[number].gender, [r for r in ruled if min(r.one, r.other) >= 0])
    chance = {own: min(found[0][1].probability, _SUREST) for own, found in told.items()}
    # What only a correction has made likely is asked, so that no correction brings a false relation with it.
    as_loaded = _told(results.uncorrected, people) if results.build.revised else told
    sure = {
        own for own in told.keys() & as_loaded if min(chance[own], as_loaded[own][0][1].probability) >= least
    }
    for own in sorted(sure, key=lambda own: (-chance[own], own)):
        family.add(own)

    def as_told(own: Bond) -> Relative:
        found = told.get(own, [])
        count = sum(kin.count for _, kin in found)
        passages = [(book, *place) for book, kin in found for place in kin.passages][:_MOST_PASSAGES]
        if own in family.ruled:
            return Relative(own, count, 1.0, "set by a correction", passages)
        return Relative(own, count, _shown(chance[own]), found[0][1].reason, passages)

    @cache
    def relative(own: Bond) -> Relative:
        if not (premises := [relative(premise) for premise in family.bonds[own]]):
            return as_told(own)
        reason = "follows: " + " and ".join(_in_words(results, premise.bond) for premise in premises)
        passages = [place for premise in premises for place in premise.passages[:2]]
        return Relative(own, 0, _shown(prod(premise.confidence for premise in premises)), reason, passages)

    known = [relative(own) for own in sorted(family.bonds) if not family.is_superseded(own)]
    stated = [own for own in known if own.confidence >= least]
    unsure = sorted(told.keys() - {own.bond for own in stated})
    is_open = (
        own for own in unsure if (own in family.bonds or family.allows(own)) and not family.is_superseded(own)
    )
    return Families(stated, [own for own in map(as_told, is_open) if own.passages])


def _told(facts: CorpusFacts, people: list[int]) -> dict[Bond, list[tuple[int, Kin]]]:
    """With each book that has it, the surest first."""
    told = defaultdict(list)
    for book, kin, one, other in sorted(
        facts.kin_told(doubtful_too=True), key=lambda row: -row[1].probability
    ):
        if min(people[one], people[other]) >= 0:
            told[bond(people[one], kin.relation, people[other])].append((book, kin))
    return told


def _shown(chance: float) -> float:
    """Rounded down, so that none seems to reach a bar that it misses."""
    return int(100 * chance + 1e-6) / 100


def _in_words(results: Results, own: Bond) -> str:
    one, relation, other = own
    return f"{results.cast.characters[one].name} is {relation.word} of {results.cast.characters[other].name}"


def relation_rows(results: Results) -> Iterator[tuple]:
    characters, books = results.cast.characters, results.build.books
    for (one, relation, other), count, confidence, reason, passages in relatives(results):
        a, b = characters[one], characters[other]
        place = next(((books[book].name, start, end) for book, start, end in passages), (None,) * 3)
        yield a.id, a.name, relation.word, b.id, b.name, count, confidence, reason, *place


def relation_tables(results: Results, citations: Citations) -> Iterator[tuple[str, pd.DataFrame]]:
    characters, rows = results.cast.characters, {kind: [] for kind in KIN_TYPES.values()}
    for (one, relation, other), *facts, passages in relatives(results):
        cited = list(dict.fromkeys(citations.cite(Passages.of(passages))))
        rows[KIN_TYPES[relation.word]].append((characters[one].id, characters[other].id, *facts, cited))
    for kind, own in rows.items():
        yield (
            kind,
            pd.DataFrame(own, columns=["source", "target", "count", "confidence", "reason", "passages"]),
        )
