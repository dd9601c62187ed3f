"""Names with no part in common that behave as one person's: nicknames, and names changed or assumed."""

from collections.abc import Iterator, Mapping, Sequence
from math import log, sqrt
from typing import NamedTuple

import numpy as np

from ..languages.base import Language
from .evidence import Evidence, row_of
from .traits import Traits, contradict

_COMPANIONS = 8
# Two names of one person meet about a fifth as often as two people do.
_ALIAS_RATE = 0.2
import os

DEBUG = os.environ.get("DEBUG")


class _Bar(NamedTuple):
    """How much evidence a kind of pair needs."""

    odds: float
    closeness: float
    likeness: float
    reason: str


_HALVES = _Bar(0.6, 0.22, 0.55, "a given name and a surname in the same scenes, which never meet")
_NICKNAME = _Bar(2.2, 0.25, 0.75, "in the same scenes and company, yet the two never meet")
_TWO_NAMES = _Bar(5, 0.3, 0.85, "two names in the same scenes and company, which never meet")


class Proposal(NamedTuple):
    # From 1 up it is acted on; below that it is only suggested.
    strength: float
    alias: int
    person: int
    reason: str


def propose(
    evidence: Evidence, traits: Sequence[Traits], language: Language, alike: Mapping[int, Mapping[int, float]]
) -> list[Proposal]:
    """The strongest first. Only each name's closest companions are tried, so the cost is linear."""
    scenes = _Scenes(evidence, traits, language)
    proposals = []
    for alias in np.flatnonzero(evidence.named >= 2).tolist():
        found = (*_by_address(evidence, alias), *scenes.proposals(alias))
        proposals += (
            proposal
            for proposal in found
            if not evidence.meetings([alias], [proposal.person]).are_two
            and not contradict(traits[alias], traits[proposal.person], language)
        )
    return sorted(proposals, key=lambda proposal: (-proposal.strength, proposal.alias, proposal.person))


def accept(
    proposals: list[Proposal], evidence: Evidence, traits: Sequence[Traits], language: Language
) -> list[Proposal]:
    """Those that hold between whole groups, so that one short form never bridges two people."""
    group = {index: [index] for proposal in proposals for index in proposal[1:3]}
    accepted, placed = [], set()
    for proposal in proposals:
        ones, others = group[proposal.alias], group[proposal.person]
        if proposal.strength < 1 or ones is others or proposal.alias in placed:
            continue

        sums = [Traits.sum(traits[index] for index in members) for members in (ones, others)]
        if evidence.meetings(ones, others).are_two or contradict(sums[0], sums[1], language):
            continue
        others += ones
        group.update(dict.fromkeys(ones, others))
        placed.add(proposal.alias)
        accepted.append(proposal)
    return accepted


def _by_address(evidence: Evidence, alias: int) -> Iterator[Proposal]:
    """Called by one name, someone answers under another."""
    answers = row_of(evidence.addressed, alias)
    total = sum(answers.values())
    for person, count in answers.items():
        if DEBUG and count >= 2 and person != alias and count > total * 0.3:
            print(
                "    addr",
                alias,
                person,
                count,
                total,
                evidence.named[alias],
                evidence.meetings([alias], [person]),
            )
        if person != alias and count >= 2 and count > 2 * answers.get(alias, 0):
            # One who is only ever called, and never seen by the narrator, is more surely someone else.
            unseen = evidence.narrated[alias] <= 0.2 * evidence.named[alias]
            strength = count / (total + 1) / (0.5 if unseen else 0.7)
            yield Proposal(strength, alias, person, f"answers to this name {count:.0f} times")


class _Scenes:
    """Two people who fill the same scenes get into one sentence often; two names of one person hardly ever."""

    def __init__(self, evidence: Evidence, traits: Sequence[Traits], language: Language) -> None:
        self.evidence, self.traits, self.language = evidence, traits, language
        meetings = evidence.clash.sum(axis=1) + 0.7 * evidence.together.sum(axis=1)
        self.rate = (meetings + 5) / (evidence.near.sum(axis=1) + 50)
        self.company = evidence.near.sqrt()

    def proposals(self, alias: int) -> Iterator[Proposal]:
        named, near = self.evidence.named, row_of(self.evidence.near, alias)
        closeness = {person: count / sqrt(named[alias] * named[person]) for person, count in near.items()}
        for rank, person in enumerate(
            sorted(near, key=lambda person: (-closeness[person], person))[:_COMPANIONS]
        ):
            if (named[person], person) < (named[alias], alias):
                continue
            expected = near[person] * sqrt(self.rate[alias] * self.rate[person])
            met = self.evidence.meetings([alias], [person]).count
            # The log of how much likelier so few meetings are for one person than for two.
            odds = expected * (1 - _ALIAS_RATE) + met * log(_ALIAS_RATE)
            if odds <= 0:
                continue
            likeness = _cosine(row_of(self.company, alias), row_of(self.company, person), {alias, person})
            kind = _kind_of_pair(self.traits[alias], self.traits[person])
            strength = min(odds / kind.odds, closeness[person] / kind.closeness, likeness / kind.likeness)
            if (
                DEBUG
                and strength > 0.4
                and not contradict(self.traits[alias], self.traits[person], self.language)
            ):
                print(
                    "   ",
                    "+" if strength >= 1 else "-",
                    kind.reason[:7],
                    sorted(self.traits[alias].words | self.traits[alias].title),
                    int(named[alias]),
                    sorted(self.traits[person].words | self.traits[person].title),
                    int(named[person]),
                    f"odds {odds:.1f} close {closeness[person]:.2f} like {likeness:.2f} rank {rank}",
                )
            if strength >= 0.4:
                yield Proposal(
                    1 + odds * likeness / 100 if strength >= 1 else strength, alias, person, kind.reason
                )


def _kind_of_pair(one: Traits, other: Traits) -> _Bar:
    halves = {(bool(traits.given), bool(traits.surname)) for traits in (one, other)}
    if halves == {(True, False), (False, True)} and one.gender and other.gender:
        return _HALVES
    return _NICKNAME if not (one.is_named and other.is_named) else _TWO_NAMES


def _cosine(one: dict[int, float], other: dict[int, float], without: set[int]) -> float:
    product = sum(value * other.get(index, 0) for index, value in one.items() if index not in without)
    sizes = [sum(value**2 for index, value in row.items() if index not in without) for row in (one, other)]
    return product / ((sizes[0] * sizes[1]) ** 0.5 or 1)
