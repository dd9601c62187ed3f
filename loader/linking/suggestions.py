"""The links that were nearly made, and those made in doubt, the most consequential first."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..records.kin import Relation
from ..records.mention import NOBODY, Kind
from .cast import IGNORED, Cast, Character
from .decisions import Grouping

# How likely the alias groups are to be right against the cast, when they join names and when they part them.
_GROUPS_JOIN, _GROUPS_PART = 0.03, 0.01
# The same for two spouses of one person; and how many meetings the two may seem to have.
_ONE_SPOUSE, _BY_MISTAKE, _MOST_SPOUSES = 0.15, 2, 4
# In mentions: beyond the first, more of them do less harm each; and below the second, a character is minor.
_MANY, _MINOR = 30, 50
# So many turns each way halve the chance that two are one.
_EXCHANGES = 10

# Two usages, how likely they are to be one character's, and why it is in doubt.
Doubt = tuple[int, int, float, str]


class Suggestion(NamedTuple):
    # That the present answer is wrong.
    chance: float
    action: str
    character: Character
    # A usage of the other character, or of the name that may not be this one's.
    usage: int
    # How many it would move.
    mentions: int
    reason: str
    # In a split, the usage that the name was joined to.
    beside: int = NOBODY

    @property
    def gain(self) -> float:
        """The chance of a mistake times its harm. A reader sees a leading character's at once."""
        prominence = self.character.mentions / (self.character.mentions + _MINOR)
        return self.chance * min(self.mentions, (_MANY * self.mentions) ** 0.5) * prominence**0.5


def find_suggestions(
    cast: Cast, grouping: Grouping, disagreements: Iterable[tuple[int, int, str]] = ()
) -> list[Suggestion]:
    best: dict[tuple, Suggestion] = {}
    for suggestion in _suggestions(cast, _doubts(cast, grouping)):
        about = _about(cast, suggestion)
        best[about] = max(suggestion, best.get(about, suggestion), key=lambda one: one.gain)
    for suggestion in _suggestions(cast, _of_groups(cast, disagreements)):
        if own := best.get(about := _about(cast, suggestion)):
            suggestion = own._replace(
                chance=min(own.chance + suggestion.chance, 1), reason=f"{own.reason}; {suggestion.reason}"
            )
        best[about] = suggestion
    relatives = {
        frozenset(cast.character_of[usage] for usage in pair) for _, _, *pair in cast.facts.kin_told()
    }
    scenes = defaultdict(set)
    for who, book, scene in cast.facts.voices.rows("who", "book", "scene"):
        scenes[cast.character_of[who]].add((book, scene))

    talk = Counter(
        zip(*(_holders(cast, own) for own in (cast.facts.talk.speaker, cast.facts.talk.hearer)), strict=True)
    )

    def are_two(one: Character, other: Character | None) -> bool:
        """Relatives, or two who speak in the same scene of a play."""
        return {one, other} in relatives or not scenes[one].isdisjoint(scenes[other])

    found = (
        _in_the_light_of_talk(cast, one, talk) if one.action == "merge" else one
        for one in best.values()
        if one.action == "split" or not are_two(one.character, cast.character_of[one.usage])
    )
    return sorted(found, key=lambda one: (-one.gain, one.character.id, one.usage))


def _holders(cast: Cast, usages: np.ndarray) -> list[int]:
    return np.append(cast.number_of, IGNORED)[usages].tolist()


def _in_the_light_of_talk(cast: Cast, merge: Suggestion, talk: Counter[tuple[int, ...]]) -> Suggestion:
    """Two who keep answering each other are seldom one."""
    one, other = (int(cast.number_of[usage]) for usage in (merge.character.usages[0], merge.usage))
    exchanges = min(talk[one, other], talk[other, one])
    return merge._replace(chance=merge.chance / (1 + (exchanges / _EXCHANGES) ** 2))


def kind_suggestions(cast: Cast, person_chances: Mapping[str, float]) -> Iterator[Suggestion]:
    """By each one's commonest name."""
    for character in cast.characters:
        usage = cast.commonest(character.usages)
        if (chance := person_chances.get(cast.facts.usages[usage].key)) is not None:
            is_person = character.kind == Kind.PERSON
            reason = "it seldom speaks or acts" if is_person else "it is used much as a person's name is"
            yield Suggestion(
                1 - chance if is_person else chance, "kind", character, usage, character.mentions, reason
            )


def _about(cast: Cast, suggestion: Suggestion) -> tuple:
    name = suggestion.action == "split" and cast.facts.usages[suggestion.usage].key
    return suggestion.character, cast.character_of[suggestion.usage], name


def _suggestions(cast: Cast, doubts: Iterable[Doubt]) -> Iterator[Suggestion]:
    for one, other, probability, reason in doubts:
        first, second = cast.character_of[one], cast.character_of[other]
        if first is None or second is None:
            continue
        if first is second:
            key = cast.facts.usages[other].key
            if key != cast.facts.usages[one].key and cast.confidences[other] != 1:
                moved = sum(cast.counts[n] for n in first.usages if cast.facts.usages[n].key == key)
                yield Suggestion(1 - probability, "split", first, other, moved, reason, one)
        elif first.kind == second.kind:
            character, alias = sorted((first, second), key=lambda found: (-found.mentions, found.id))
            moved = alias.mentions or alias.pronouns
            yield Suggestion(probability, "merge", character, cast.commonest(alias.usages), moved, reason)


def _doubts(cast: Cast, grouping: Grouping) -> Iterator[Doubt]:
    yield from ((doubt.one, doubt.other, doubt.probability, doubt.reason) for doubt in cast.facts.doubts)
    for strength, alias, person, reason in grouping.suggestions:
        one, other = (cast.led[grouping.leader[number]] for number in (person, alias))
        if one is not other and one.usages and other.usages:
            yield one.usages[0], other.usages[0], min(strength, 1), reason
    yield from _of_spouses(cast)


def _of_spouses(cast: Cast) -> Iterator[Doubt]:
    """Two who are married to one person, and never meet, may be one under two names."""
    facts, spouses = cast.facts, defaultdict(dict)
    for pair in (pair for _, kin, *pair in facts.kin_told() if kin.relation == Relation.SPOUSE):
        for own, spouse in (pair, pair[::-1]):
            spouses[cast.number_of[own]][cast.number_of[spouse]] = spouse
    ends = np.sort(cast.number_of[[facts.contacts.one, facts.contacts.other]], axis=0)
    is_wed_twice = np.isin(ends, [who for own in spouses.values() if len(own) > 1 for who in own])
    meetings = Counter(zip(*ends[:, is_wed_twice.all(axis=0)].tolist(), strict=True))
    for who, own in spouses.items():
        for one, other in combinations(sorted(own)[:_MOST_SPOUSES], 2):
            if min(who, one) != IGNORED and meetings[one, other] <= _BY_MISTAKE:
                yield own[one], own[other], _ONE_SPOUSE, f"both are married to {cast.characters[who].name}"


def _of_groups(cast: Cast, disagreements: Iterable[tuple[int, int, str]]) -> Iterator[Doubt]:
    for one, other, reason in disagreements:
        are_one = cast.character_of[one] is cast.character_of[other]
        yield one, other, 1 - _GROUPS_PART if are_one else _GROUPS_JOIN, reason
