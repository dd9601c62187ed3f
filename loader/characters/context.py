"""Names with no part in common that behave as one person's: nicknames, and names changed or assumed."""

from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from ..languages.base import Language
from ..records.names import Traits
from .compatibility import contradict
from .decisions import Proposal
from .evidence import Evidence, Sign, row_of
from .merging import Groups

_COMPANIONS = 8
_FEWEST_MENTIONS = 5
_FEWEST_FOR_EMBEDDING = 40
# Two names of one person meet about a fifth as often as two people do.
_ALIAS_RATE = 0.2
_ALTERNATION_ODDS = 0.5
_WORTH_SUGGESTING = 0.4

# For each person, the cosine with each of those whom Word2Vec holds alike.
Alike = Mapping[int, Mapping[int, float]]


class _Bar(NamedTuple):
    """How much evidence a kind of pair needs in all, and how much of it from never meeting."""

    needed: float
    least_odds: float
    reason: str


_HALVES = _Bar(0.1, 0.7, "a given name and a surname in the same scenes, which never meet")
_NICKNAME = _Bar(2, 1.1, "in the same scenes and company, yet the two never meet")
_TWO_NICKNAMES = _Bar(3.5, 3, _NICKNAME.reason)
_TWO_NAMES = _Bar(5, 4, _NICKNAME.reason)


def propose(evidence: Evidence, traits: Sequence[Traits], language: Language, alike: Alike) -> list[Proposal]:
    """The strongest first. Only each name's closest companions are tried, so the cost is linear."""
    company = _Company(evidence, traits, alike)
    proposals = [
        proposal
        for alias in np.flatnonzero(evidence.named >= 2).tolist()
        for proposal in (
            *_by_address(evidence, alias),
            *company.never_meeting(alias),
            *company.interchangeable(alias),
        )
        if proposal.strength >= _WORTH_SUGGESTING
        and not evidence.meetings([alias], [proposal.person]).are_two
        and not contradict(traits[alias], traits[proposal.person], language)
    ]
    return sorted(proposals, key=lambda proposal: (-proposal.strength, proposal.alias, proposal.person))


def accept(
    proposals: list[Proposal], evidence: Evidence, traits: Sequence[Traits], language: Language
) -> list[Proposal]:
    """Those that hold between whole groups, so that one short form never bridges two people."""
    groups, accepted, placed = Groups(), [], set()
    for proposal in proposals:
        ones, others = groups.members(proposal.alias), groups.members(proposal.person)
        if proposal.strength < 1 or ones is others or proposal.alias in placed:
            continue
        sums = [Traits.sum(traits[index] for index in members) for members in (ones, others)]
        if evidence.meetings(ones, others).are_two or contradict(sums[0], sums[1], language):
            continue
        groups.join(proposal)
        placed.add(proposal.alias)
        accepted.append(proposal)
    return accepted


def _by_address(evidence: Evidence, alias: int) -> Iterator[Proposal]:
    """Called by one name, someone answers under another."""
    answers = row_of(evidence.addressed, alias)
    total = sum(answers.values())
    # One who is only ever called, and never seen by the narrator, is more surely someone else.
    is_unseen = evidence.narrated[alias] <= 0.2 * evidence.named[alias]
    for person, count in answers.items():
        if person != alias and count >= 2 and count > 2 * answers.get(alias, 0):
            strength = count / (total + 1) / (0.5 if is_unseen else 0.75)
            yield Proposal(strength, alias, person, f"answers to this name {count:.0f} times")


class _Company:
    def __init__(self, evidence: Evidence, traits: Sequence[Traits], alike: Alike) -> None:
        self.evidence, self.traits, self.alike = evidence, traits, alike
        meetings = evidence.clash.sum(axis=1) + 0.7 * evidence.together.sum(axis=1)
        self.near = evidence.near.sum(axis=1)
        self.rate = (meetings + 5) / (self.near + 50)
        # A nickname is one that someone speaks under or answers to.
        self.takes_part = (evidence.named >= _FEWEST_MENTIONS) & (evidence.speaks + evidence.called > 0)

    def never_meeting(self, alias: int) -> Iterator[Proposal]:
        """Two people who fill the same scenes get into one sentence often; two names of one hardly ever."""
        if not self.takes_part[alias]:
            return
        named, near = self.evidence.named, row_of(self.evidence.near, alias)
        alternations = row_of(self.evidence.alternate, alias)
        closeness = {person: count / sqrt(named[alias] * named[person]) for person, count in near.items()}
        companions = sorted(near, key=lambda person: (-closeness[person], person))[:_COMPANIONS]

        for rank, person in enumerate(companions):
            if not self.takes_part[person] or (named[person], person) < (named[alias], alias):
                continue
            expected = near[person] * sqrt(self.rate[alias] * self.rate[person])
            # The log of how much likelier so few meetings are for one person than for two.
            odds = expected * (1 - _ALIAS_RATE) + self.evidence.meetings([alias], [person]).count * log(
                _ALIAS_RATE
            )
            odds += _ALTERNATION_ODDS * min(alternations.get(person, 0), 8)
            if odds > 0:
                likeness, bar = (
                    self._likeness(alias, person),
                    _bar_for(self.traits[alias], self.traits[person]),
                )
                support = 12 * (likeness - 0.85) + log(min(closeness[person], 0.9) / 0.5) - 0.15 * rank
                support += self.alike.get(alias, {}).get(person, 0) / 2
                strength = min(
                    (odds + support) / bar.needed,
                    odds / bar.least_odds,
                    likeness / 0.6,
                )
                yield Proposal(
                    min(strength, 1) + odds * likeness / 1000 * (strength >= 1), alias, person, bar.reason
                )

    def interchangeable(self, alias: int) -> Iterator[Proposal]:
        """Some stories say Badger and others Hugh: the two share no scene, but have the same dealings."""
        cosines, named = self.alike.get(alias, {}), self.evidence.named
        if (
            not cosines
            or self.traits[alias].is_named
            or not self.takes_part[alias]
            or named[alias] < _FEWEST_FOR_EMBEDDING
        ):
            return
        unmet = [
            other
            for other in cosines
            if named[other] >= named[alias] and self.evidence.meetings([alias], [other]).count <= 1
        ]
        if unmet:
            person = max(unmet, key=lambda other: (cosines[other], other))
            strength = min(cosines[person] / 0.75, self._likeness(alias, person) / 0.92)
            yield Proposal(
                min(strength, 1) ** 4,
                alias,
                person,
                "the same dealings with the same people, and the two never meet",
            )

    def _likeness(self, one: int, other: int) -> float:
        """The cosine of the company that each keeps, the two themselves left out."""
        ones, others = sorted((self.evidence.row(Sign.NEAR, person) for person in (one, other)), key=len)
        shared = sum(sqrt(count * others.get(person, 0)) for person, count in ones.items())
        between = self.evidence.row(Sign.NEAR, one).get(other, 0)
        return shared / (sqrt((self.near[one] - between) * (self.near[other] - between)) or 1)


def _bar_for(one: Traits, other: Traits) -> _Bar:
    halves = {(bool(traits.given), bool(traits.surname)) for traits in (one, other)}
    if halves == {(True, False), (False, True)} and one.gender and other.gender:
        return _HALVES
    return (_TWO_NICKNAMES, _NICKNAME, _TWO_NAMES)[one.is_named + other.is_named]
