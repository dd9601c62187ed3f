"""What a book says outright about names: "whom they called Badger", "Ada, the cook", a marriage."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ..dialogue.discourse import Discourse
from ..languages.base import Language
from ..records.mention import NOBODY, Gender
from ..records.tokens import Role
from .aliases import AliasGroup
from .compatibility import contradict
from .decisions import Proposal
from .evidence import Evidence

_LONGEST_LINK = 9
_WEDDING_REACH = 20


def stated_aliases(discourse: Discourse, owner: list[int]) -> Iterator[Proposal]:
    text, mentions = discourse.text, discourse.mentions
    named = [index for index, person in enumerate(owner) if person != NOBODY and mentions[index].person == 3]
    for one, other in pairwise(named):
        first, second = mentions[one], mentions[other]
        if owner[one] != owner[other] and 0 < second.first - first.stop <= _LONGEST_LINK:
            link = " ".join(text.word[first.stop : second.first])
            if text.word[second.stop] != "'s" and discourse.language.also_called.fullmatch(link):
                words = text.written(first.first, second.stop)
                yield Proposal(3, owner[other], owner[one], f"the text says: {words}")


def apposed_descriptions(
    discourse: Discourse, owner: list[int], people: list[AliasGroup], evidence: Evidence
) -> Iterator[Proposal]:
    """ "Mr. Garth, the miller" says who the miller is, unless the book has several."""
    text, mentions = discourse.text, discourse.mentions
    is_described = [all(alias.is_description for alias in person.aliases) for person in people]
    bearers: dict[int, Counter[int]] = defaultdict(Counter)
    for one, other in pairwise(index for index, person in enumerate(owner) if person != NOBODY):
        first, second = mentions[one], mentions[other]
        is_apposed = text.role[second.head] == Role.APPOSITION and text.head[second.head] == first.head
        if (
            is_apposed
            and second.first - first.stop <= 3
            and is_described[owner[one]] != is_described[owner[other]]
        ):
            name, description = sorted((owner[one], owner[other]), key=is_described.__getitem__)
            bearers[description][name] += 1
    for description, counts in bearers.items():
        name, count = counts.most_common(1)[0]
        fits = not contradict(people[description].traits, people[name].traits, discourse.language)
        meetings = evidence.meetings([description], [name])
        fits &= meetings.near >= evidence.named[description]
        # The apposition itself is no meeting.
        if (
            fits
            and count * 2 > counts.total()
            and not meetings._replace(together=meetings.together - count).are_two
        ):
            yield Proposal(1, description, name, "the text describes them so")


def married_names(
    discourse: Discourse, owner: list[int], people: list[AliasGroup], evidence: Evidence
) -> Iterator[Proposal]:
    """A Mrs. Marsh who appears late is the woman whose marriage to Mr. Marsh the book speaks of."""
    language = discourse.language
    couples = _couples(discourse, owner, people)
    for index, wife in enumerate(people):
        is_mrs = bool(wife.traits.title & language.married_titles)
        if not is_mrs and wife.traits.gender != Gender.FEMALE:
            continue
        brides: Counter[int] = Counter()
        for (bride, groom), count in couples.items():
            if bride != index and people[groom].traits.surname & wife.traits.surname:
                brides[bride] += count
        likely = {
            bride: count / people[bride].mentions ** 0.5
            for bride, count in brides.items()
            if count >= (4 if people[bride].traits.title & language.married_titles else 2)
            and (is_mrs or wife.traits.given & people[bride].traits.given)
            and _may_become(people[bride], wife, language)
            and not evidence.meetings([index], [bride]).are_two
        }
        if likely:
            bride = max(likely, key=likely.__getitem__)
            if brides[bride] * 4 >= brides.total():
                yield Proposal(1, index, bride, "her name after marriage")


def _may_become(maiden: AliasGroup, wife: AliasGroup, language: Language) -> bool:
    unmarried = [alias for alias in maiden.aliases if alias.name.title and alias.name.surname]
    # Once she is married, hardly anyone uses her former surname.
    last_single = _quantile(sum(alias.presence for alias in unmarried), 0.6) if unmarried else 0
    return (
        _quantile(wife.presence, 0.2) > max(last_single, _quantile(maiden.presence, 0.15))
        and not wife.traits.surname & maiden.traits.surname
        and not contradict(wife.traits, maiden.traits, language, may_marry=True)
    )


def _couples(discourse: Discourse, owner: list[int], people: list[AliasGroup]) -> Counter[tuple[int, int]]:
    couples: Counter[tuple[int, int]] = Counter()
    for token in np.flatnonzero(discourse.tree.spelled(discourse.language.marriage_words)).tolist():
        near = discourse.within(token - _WEDDING_REACH, token + _WEDDING_REACH)
        nearest = {
            people[owner[index]].traits.gender: owner[index]
            for index in sorted(near, key=lambda index: -abs(discourse.firsts[index] - token))
            if owner[index] != NOBODY
        }
        if Gender.FEMALE in nearest and Gender.MALE in nearest:
            couples[nearest[Gender.FEMALE], nearest[Gender.MALE]] += 1
    return couples


def _quantile(presence: np.ndarray | int, share: float) -> int:
    passed = np.cumsum(presence)
    return int(np.searchsorted(passed, share * passed[-1]))
