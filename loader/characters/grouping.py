"""The characters of a whole corpus, before the user's corrections."""

from collections import defaultdict

from ..languages.base import Language
from ..records.corpus_facts import CorpusFacts
from ..records.names import Traits
from .context import accept, propose
from .decisions import Grouping, Links
from .evidence import Evidence
from .merging import heirs

_MOST_SUGGESTIONS = 2000


def group_characters(
    facts: CorpusFacts, links: Links, language: Language, kindred: list[tuple[str, str, float]]
) -> Grouping:
    """`kindred` lists the names that the embedding holds most alike."""
    size, leader = len(facts.book_characters), links.leader
    if not language.has_name_rules:
        return Grouping(leader, {}, [])

    traits = [book_character.traits for book_character in facts.book_characters]
    led: dict[int, list[Traits]] = defaultdict(list)
    for own, first in zip(traits, leader, strict=True):
        led[first].append(own)
    for first, members in led.items():
        traits[first] = Traits.sum(members) if len(members) > 1 else members[0]
    evidence = Evidence.between_groups(facts.signs, leader, size)
    proposals = propose(evidence, traits, language, _between_leaders(facts, leader, kindred))
    accepted = accept(proposals, evidence, traits, language)
    reasons = {proposal.alias: proposal.reason for proposal in accepted}
    heir = heirs(size, accepted)
    final = [heir[first] for first in leader]
    doubtful = [proposal for proposal in proposals if final[proposal.alias] != final[proposal.person]]
    doubtful.sort(key=lambda proposal: -proposal.strength * evidence.named[proposal.alias])
    return Grouping(
        final,
        {n: reasons[first] for n, first in enumerate(leader) if first in reasons},
        doubtful[:_MOST_SUGGESTIONS],
    )


def _between_leaders(
    facts: CorpusFacts, leader: list[int], kindred: list[tuple[str, str, float]]
) -> dict[int, dict[int, float]]:
    counts: dict[tuple[str, int], int] = {}
    for usage in facts.usages:
        pair = usage.key, leader[usage.book_character]
        counts[pair] = counts.get(pair, 0) + usage.mentions
    bearer = dict(sorted(counts, key=counts.__getitem__))
    alike: dict[int, dict[int, float]] = {}
    for one, other, cosine in kindred:
        if one in bearer and other in bearer and bearer[one] != bearer[other]:
            for a, b in ((bearer[one], bearer[other]), (bearer[other], bearer[one])):
                alike.setdefault(a, {})[b] = max(cosine, alike.get(a, {}).get(b, 0))
    return alike
