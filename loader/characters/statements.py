"""What a book says outright about names: "whom they called Badger", "Ada, the cook", a marriage."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..discourse.scene import NOBODY, Scene
from ..mention import Gender
from .context import Proposal
from .labels import Person

_LONGEST_LINK = 9
_WEDDING_REACH = 15


def stated_aliases(scene: Scene, owner: list[int]) -> Iterator[Proposal]:
    text, mentions = scene.text, scene.mentions
    named = [index for index, person in enumerate(owner) if person != NOBODY and mentions[index].person == 3]
    for one, other in zip(named, named[1:], strict=False):
        first, second = mentions[one], mentions[other]
        if owner[one] != owner[other] and 0 < second.first - first.stop <= _LONGEST_LINK:
            link = " ".join(text.word[first.stop : second.first])
            if text.word[second.stop] != "'s" and scene.language.also_called.fullmatch(link):
                words = text.written(first.first, second.stop)
                yield Proposal(3, owner[other], owner[one], f"the text says: {words}")


def married_names(scene: Scene, owner: list[int], people: list[Person]) -> Iterator[Proposal]:
    """A Mrs. Marsh who appears late is the woman whose marriage to Mr. Marsh the book speaks of."""
    language = scene.language
    couples = _couples(scene, owner, people)
    for index, wife in enumerate(people):
        if not wife.traits.title & language.married_titles or wife.traits.title & language.maiden_titles:
            continue
        brides: Counter[int] = Counter()
        for (bride, groom), count in couples.items():
            if bride != index and people[groom].traits.surname & wife.traits.surname:
                brides[bride] += count
        for bride, count in brides.most_common(1):
            maiden = people[bride]
            is_later = (
                _quantile(wife, 0.25) > _quantile(maiden, 0.25)
                and not wife.traits.surname & maiden.traits.surname
            )
            if is_later and (not maiden.traits.title & language.married_titles or count > 2):
                yield Proposal(count / 2 * count / brides.total(), index, bride, "her name after marriage")


def _couples(scene: Scene, owner: list[int], people: list[Person]) -> Counter[tuple[int, int]]:
    couples: Counter[tuple[int, int]] = Counter()
    for token in np.flatnonzero(scene.tree.spelled(scene.language.marriage_words)).tolist():
        near = {owner[index] for index in scene.within(token - _WEDDING_REACH, token + _WEDDING_REACH)} - {
            NOBODY
        }
        women, men = (
            [p for p in sorted(near) if people[p].traits.gender == g] for g in (Gender.FEMALE, Gender.MALE)
        )
        couples.update((woman, man) for woman in women for man in men)
    return couples


def _quantile(person: Person, share: float) -> int:
    passed = np.cumsum(person.presence)
    return int(np.searchsorted(passed, share * passed[-1]))
