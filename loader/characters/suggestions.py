"""Merges that are likely but not sure, the most consequential first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..records.mention import Kind
from ..records.names import Traits
from .cast import Cast, Character
from .compatibility import contradict
from .decisions import Grouping
from .evidence import Evidence

_NAMESAKES_TRIED = 6


class Suggestion(NamedTuple):
    # How many mentions it would move, times how likely it is.
    gain: float
    character: Character
    other: Character
    reason: str


def find_suggestions(cast: Cast, grouping: Grouping, separate: bool) -> list[Suggestion]:
    best: dict[frozenset[Character], Suggestion] = {}
    for likelihood, one, other, reason in (*_by_context(cast, grouping), *_by_name(cast, separate)):
        if one is not other and one.usages and other.usages:
            character, alias = sorted((one, other), key=lambda m: (-m.mentions, m.id))
            suggestion = Suggestion(likelihood * (alias.mentions or alias.pronouns), character, alias, reason)
            pair = frozenset((one, other))
            best[pair] = max(suggestion, best.get(pair, suggestion), key=lambda s: s.gain)
    return sorted(best.values(), key=lambda s: (-s.gain, s.character.id, s.other.id))


def _by_context(cast: Cast, grouping: Grouping) -> Iterator[tuple[float, Character, Character, str]]:
    for strength, alias, person, reason in grouping.suggestions:
        ends = [cast.led.get(grouping.leader[number]) for number in (alias, person)]
        if ends[0] and ends[1]:
            yield min(strength, 1) ** 3, ends[0], ends[1], reason


def _by_name(cast: Cast, separate: bool) -> Iterator[tuple[float, Character, Character, str]]:
    """Those who share part of a name, never meet, and have nothing in their names against it."""
    facts = cast.facts
    of_book_character = [-1] * len(facts.book_characters)
    traits = [Traits() for _ in cast.characters]
    bearers: dict[tuple[str, int], dict[int, None]] = defaultdict(dict)
    for number, character in enumerate(cast.characters):
        for usage in (facts.usages[n] for n in character.usages if character.kind == Kind.PERSON):
            of_book_character[usage.book_character] = number
            traits[number].absorb(facts.book_characters[usage.book_character].traits)
            for word in sorted(facts.book_characters[usage.book_character].traits.words) or [usage.key]:
                bearers[word, facts.book_of(usage) if separate else 0][number] = None
    evidence = Evidence.between_groups(facts.signs, of_book_character, len(cast.characters))
    for (word, _), numbers in bearers.items():
        for one, other in combinations(list(numbers)[:_NAMESAKES_TRIED], 2):
            meetings = evidence.meetings([other], [one])
            if len(word) > 1 and not meetings.are_two:
                fits = not contradict(traits[one], traits[other], cast.language)
                if fits or (
                    traits[one].given & traits[other].given
                    and not contradict(traits[one], traits[other], cast.language, may_marry=True)
                ):
                    reason = f"both are called {word.title()}, and they hardly meet"
                    yield (
                        (0.3 if fits else 0.05) / (1 + meetings.count),
                        cast.characters[one],
                        cast.characters[other],
                        reason,
                    )
