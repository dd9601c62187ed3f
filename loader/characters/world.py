"""The characters of a whole corpus, before the user's corrections."""

from collections import defaultdict

import numpy as np

from ..languages.base import Language
from ..ledger import Ledger
from .context import accept, propose
from .decisions import Links, World
from .evidence import Evidence
from .traits import Traits

_MOST_SUGGESTIONS = 2000


def find_world(
    ledger: Ledger, links: Links, language: Language, kindred: list[tuple[str, str, float]]
) -> World:
    """`kindred` lists the names that the embedding holds most alike."""
    size, leader = len(ledger.referents), links.leader
    if not language.has_name_rules:
        return World(leader, {}, [])

    traits = [referent.traits for referent in ledger.referents]
    led: dict[int, list[Traits]] = defaultdict(list)
    for own, first in zip(traits, leader, strict=True):
        led[first].append(own)
    for first, members in led.items():
        traits[first] = Traits.sum(members) if len(members) > 1 else members[0]
    evidence = Evidence.between_groups(ledger.evidence, leader, size)
    proposals = propose(evidence, traits, language, _between_leaders(ledger, leader, kindred))
    heir, reasons = np.arange(size), {}
    for proposal in accept(proposals, evidence, traits, language):
        reasons[proposal.alias] = proposal.reason
        heir[_last(heir, proposal.alias)] = _last(heir, proposal.person)
    final = [_last(heir, first) for first in leader]
    doubtful = [proposal for proposal in proposals if final[proposal.alias] != final[proposal.person]]
    doubtful.sort(key=lambda proposal: -proposal.strength * evidence.named[proposal.alias])
    return World(
        final,
        {n: reasons[first] for n, first in enumerate(leader) if first in reasons},
        doubtful[:_MOST_SUGGESTIONS],
    )


def _last(heir: np.ndarray, number: int) -> int:
    while heir[number] != number:
        number = int(heir[number])
    return number


def _between_leaders(
    ledger: Ledger, leader: list[int], kindred: list[tuple[str, str, float]]
) -> dict[int, dict[int, float]]:
    counts: dict[tuple[str, int], int] = {}
    for usage in ledger.usages:
        pair = usage.key, leader[usage.referent]
        counts[pair] = counts.get(pair, 0) + usage.mentions
    bearer = dict(sorted(counts, key=counts.__getitem__))
    alike: dict[int, dict[int, float]] = {}
    for one, other, cosine in kindred:
        if one in bearer and other in bearer and bearer[one] != bearer[other]:
            for a, b in ((bearer[one], bearer[other]), (bearer[other], bearer[one])):
                alike.setdefault(a, {})[b] = max(cosine, alike.get(a, {}).get(b, 0))
    return alike
