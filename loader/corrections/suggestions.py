"""Merges that are likely but not sure, the most consequential first."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ..characters.cast import Cast, Member
from ..characters.decisions import World
from ..characters.evidence import Evidence
from ..characters.traits import Traits, contradict
from ..mention import Kind

_NAMESAKES_TRIED = 6


class Suggestion(NamedTuple):
    # How many mentions it would move, times how likely it is.
    gain: float
    member: Member
    other: Member
    reason: str


def find_suggestions(cast: Cast, world: World, separate: bool) -> list[Suggestion]:
    best: dict[frozenset[Member], Suggestion] = {}
    for likelihood, one, other, reason in (*_by_context(cast, world), *_by_name(cast, separate)):
        if one is not other and one.usages and other.usages:
            member, alias = sorted((one, other), key=lambda m: (-m.mentions, m.id))
            suggestion = Suggestion(likelihood * (alias.mentions or alias.pronouns), member, alias, reason)
            pair = frozenset((one, other))
            best[pair] = max(suggestion, best.get(pair, suggestion), key=lambda s: s.gain)
    return sorted(best.values(), key=lambda s: (-s.gain, s.member.id, s.other.id))


def _by_context(cast: Cast, world: World) -> Iterator[tuple[float, Member, Member, str]]:
    for strength, alias, person, reason in world.suggestions:
        ends = [cast.led.get(world.leader[number]) for number in (alias, person)]
        if ends[0] and ends[1]:
            yield min(strength, 1) ** 3, ends[0], ends[1], reason


def _by_name(cast: Cast, separate: bool) -> Iterator[tuple[float, Member, Member, str]]:
    """Those who share part of a name, never meet, and have nothing in their names against it."""
    ledger = cast.ledger
    of_referent = [-1] * len(ledger.referents)
    traits = [Traits() for _ in cast.members]
    bearers: dict[tuple[str, int], dict[int, None]] = defaultdict(dict)
    for number, member in enumerate(cast.members):
        for usage in (ledger.usages[n] for n in member.usages if member.kind == Kind.PERSON):
            of_referent[usage.referent] = number
            traits[number].absorb(ledger.referents[usage.referent].traits)
            for word in sorted(ledger.referents[usage.referent].traits.words) or [usage.key]:
                bearers[word, ledger.book_of(usage) if separate else 0][number] = None
    evidence = Evidence.between_groups(ledger.evidence, of_referent, len(cast.members))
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
                        cast.members[one],
                        cast.members[other],
                        reason,
                    )
