"""The characters of a whole corpus, before the user's corrections.

A nickname may show too little in any one story, so the evidence of all the books is weighed together.
"""

from collections import Counter, defaultdict

import numpy as np

from ..annotation.cast.links.candidates import Candidates, Groups
from ..annotation.cast.links.evidence import CountedName, NameEvidence
from ..annotation.cast.links.joining import join
from ..languages.base import Language
from ..records.book_facts import NARRATOR
from ..records.corpus_facts import CorpusFacts
from ..records.mention import NOBODY, Form, Kind
from .decisions import Grouping, Links, Proposal, SeriesLink
from .people import name_in

_MOST_WEIGHED, _MOST_NAMES, _MOST_SUGGESTIONS, _PARTS = 3000, 4, 2000, 128
_WORTH_ASKING = 0.02


def group_characters(facts: CorpusFacts, links: Links, language: Language, separate: bool) -> Grouping:
    if not language.has_name_rules or separate or len(facts.first_usage) == 1:
        return Grouping(links.leader, {}, [])
    evidence, usages = _evidence_of(facts, links.leader, language)
    character = [facts.usages[usage].book_character for usage in usages]
    leader = np.array([links.leader[number] for number in character], int)
    book = np.array([facts.book_of_book_character[number] for number in character], int)
    world = np.array(links.worlds, int)[book] if links.worlds else 0 * book

    def across_books(pairs: Candidates) -> np.ndarray:
        """Two who are both of one book alone have been weighed there."""
        groups, rare, common = pairs.groups, pairs.rare, pairs.common
        books, worlds = book[groups.chief], world[groups.chief]
        in_one = groups.sum(1 * (book != books[groups.of_name])) == 0
        return (worlds[rare] == worlds[common]) & ~(
            in_one[rare] & in_one[common] & (books[rare] == books[common])
        )

    def are_nicknames(pairs: Candidates) -> np.ndarray:
        """Names that share a word are linked by `across_books.py`."""
        shares, is_related = pairs.groups.shares, np.zeros(len(pairs) + 1, bool)
        is_related[pairs.rows(*pairs.groups.of_name[[evidence.short, evidence.full]])] = True
        is_nickname = shares["given"] + shares["surname"] + shares["described"] == 0
        return (is_nickname[pairs.rare] | is_nickname[pairs.common]) & ~is_related[:-1] & across_books(pairs)

    made, last = join(Groups(evidence, leader), are_nicknames)
    groups = last.pairs.groups
    heir = dict(zip(leader.tolist(), leader[groups.chief[groups.of_name]].tolist(), strict=True))
    why = {int(leader[link.other]): link for link in made}
    joined = links.links | {
        number: SeriesLink(why[first].probability, why[first].reason)
        for number, first in enumerate(links.leader)
        if first in why
    }
    rows = np.flatnonzero((last.chances > _WORTH_ASKING) & across_books(last.pairs))
    gains = groups.mentions[last.pairs.rare[rows]] * last.chances[rows]
    doubts = last.links(rows[np.argsort(-gains, kind="stable")[:_MOST_SUGGESTIONS]], by_chiefs=True)
    return Grouping(
        [heir.get(first, first) for first in links.leader],
        {number: link.reason for number, link in joined.items()},
        [Proposal(own.probability, character[own.other], character[own.one], own.reason) for own in doubts],
        {number: link.confidence for number, link in joined.items()},
    )


def _evidence_of(facts: CorpusFacts, leader: list[int], language: Language) -> tuple[NameEvidence, list[int]]:
    """Over the leading people. Each of their names is known by its commonest usage."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    usages: dict[tuple[int, str], list[int]] = defaultdict(list)
    for number, usage in enumerate(facts.usages):
        is_name = usage.key != NARRATOR and not usage.phrase
        if is_name and facts.book_characters[usage.book_character].kind == Kind.PERSON:
            counts[leader[usage.book_character]][usage.key] += usage.mentions
            usages[leader[usage.book_character], usage.key].append(number)
    names, commonest = [], []
    name_of_usage, name_of_leader = np.full(len(facts.usages), NOBODY), np.full(len(leader), NOBODY)
    for first in sorted(counts, key=lambda first: -counts[first].total())[:_MOST_WEIGHED]:
        name_of_leader[first] = len(names)
        for key, mentions in counts[first].most_common(_MOST_NAMES):
            name_of_usage[usages[first, key]] = len(names)
            commonest.append(max(usages[first, key], key=lambda number: facts.usages[number].mentions))
            usage = facts.usages[commonest[-1]]
            name = name_in(key, facts.book_characters[usage.book_character].packed_traits, language)
            names.append(CountedName(name, mentions, usage.form == Form.DESCRIPTION))
    name_of = name_of_leader[leader]
    observations = facts.observations.replaced(
        one=name_of[facts.observations.one], other=name_of[facts.observations.other]
    )
    observations = observations[(observations.one != NOBODY) & (observations.other != NOBODY)].grouped(
        "sort", "one", "other", sums=["count"]
    )

    presence = facts.presence[name_of_usage[facts.presence.who] != NOBODY]
    chapters, chapter = np.unique(
        presence.book.astype(np.int64) << 32 | presence.chapter, return_inverse=True
    )
    timelines = np.zeros((len(names), _PARTS))
    np.add.at(
        timelines,
        (name_of_usage[presence.who], chapter * _PARTS // max(len(chapters), 1)),
        presence.mentions,
    )
    return NameEvidence(names, observations, timelines, language), commonest
