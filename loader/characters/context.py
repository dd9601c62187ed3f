"""Names with no part in common that behave as one person's: nicknames, and names changed or assumed."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array

from ..languages.base import Language
from .evidence import Evidence, are_two, row_of
from .traits import Traits, contradict

_COMPANIONS = 8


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
    company = _company(evidence.near)
    met = csr_array(evidence.clash + evidence.together)
    met_rate = (met.sum(axis=1) + 1) / (evidence.near.sum(axis=1) + 10)
    proposals = []
    for alias in np.flatnonzero(evidence.named >= 2).tolist():
        clashes = row_of(evidence.clash, alias)
        found = (*_by_address(evidence, alias), *_by_never_meeting(evidence, alias, company, met, met_rate))
        proposals += (
            proposal
            for proposal in found
            if not are_two(clashes.get(proposal.person, 0), evidence.named[alias], np.inf)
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
        clashes = sum(row_of(evidence.clash, one).get(other, 0) for one in ones for other in others)
        sums = [Traits.sum(traits[index] for index in members) for members in (ones, others)]
        if are_two(clashes, evidence.named[ones].sum(), np.inf) or contradict(sums[0], sums[1], language):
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
        if person != alias and count >= 2 and count > 2 * answers.get(alias, 0):
            # One who is only ever called, and never seen by the narrator, is more surely someone else.
            unseen = evidence.narrated[alias] <= 0.2 * evidence.named[alias]
            strength = count / (total + 1) / (0.5 if unseen else 0.7)
            yield Proposal(strength, alias, person, f"answers to this name {count:.0f} times")


def _by_never_meeting(
    evidence: Evidence, alias: int, company: csr_array, met: csr_array, met_rate: np.ndarray
) -> Iterator[Proposal]:
    """Two people who fill the same scenes get into one sentence often; two names of one person hardly ever."""
    near, meetings = row_of(evidence.near, alias), row_of(met, alias)
    for person in sorted(near, key=lambda person: (-near[person], person))[:_COMPANIONS]:
        expected = near[person] * min(met_rate[alias], met_rate[person])
        if evidence.named[person] < evidence.named[alias] or expected < 2:
            continue
        shortfall = expected / (meetings.get(person, 0) + 1)
        likeness = _cosine(row_of(company, alias), row_of(company, person), {alias, person})
        strength = min(shortfall / 5, likeness / 0.7)
        if strength >= 0.5:
            yield Proposal(strength * (1 + likeness) / 1.7 if strength >= 1 else strength, alias, person,
                           "in the same scenes and company, yet the two never meet")  # fmt: skip


def _company(near: csr_array) -> csr_array:
    company = near.copy()
    company.data = np.sqrt(company.data)
    return company


def _cosine(one: dict[int, float], other: dict[int, float], without: set[int]) -> float:
    product = sum(value * other.get(index, 0) for index, value in one.items() if index not in without)
    sizes = [sum(value**2 for index, value in row.items() if index not in without) for row in (one, other)]
    return product / ((sizes[0] * sizes[1]) ** 0.5 or 1)
