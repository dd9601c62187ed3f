"""The pairs of groups that are worth weighing, and what the evidence needs to know of them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from functools import cache, cached_property
from itertools import combinations, islice

import numpy as np

from ...languages.base import Language
from ...records.book_facts import Signs
from ...records.mention import Gender
from ...records.names import Name
from ..signs import Sign
from .by_name import BY_NAME, Namesakes, cannot_be_one, givens_differ
from .groups import Group, person_numbers
from .tallies import Tallies

# Bounds that keep the cost linear.
_MOST_BEARERS, _COMPANIONS, _BRIDES = 30, 5, 4
_FEWEST_FOR_CONDUCT, _FEWEST_FOR_NEW_NAME = 3, 10
_FEWEST_FOR_SUCCESSION = 8
_NO_SIGNS = Signs.of([])
_NO_NAME_EVIDENCE = (0.0,) * len(BY_NAME)


class Text:
    """What is known of the names of a book or a world, however they are grouped."""

    def __init__(
        self,
        names: list[Group],
        signs: Signs,
        timelines: np.ndarray,
        language: Language,
        stated: Signs = _NO_SIGNS,
        statements: Mapping[frozenset[int], str] = {},
    ) -> None:
        """Each name is a group of one, with its mentions in each stretch of the text."""
        self.names, self.signs, self.timelines, self.language = names, signs, timelines, language
        # The part of the signs that the text says outright, and its words.
        self.stated, self.statements = stated, statements
        # These turn on two groups alone, and most groups outlast many rounds.
        self.name_evidence = cache(self._name_evidence)
        self.conflict = cache(lambda one, other: cannot_be_one(one, other, language))
        self.givens_differ = cache(lambda one, other: givens_differ(one, other, language))
        self.words_to_try = cache(self._words_to_try)

    def with_signs(self, signs: Signs) -> "Text":
        (text := copy(self)).signs = signs
        return text

    def _name_evidence(self, short: Group, full: Group) -> tuple[float, ...]:
        pair = Namesakes(short, full, self.language)
        measures = [evidence.measure(pair) for evidence in BY_NAME.values()]
        is_related = any(
            m for m, evidence in zip(measures, BY_NAME.values(), strict=True) if evidence.direction >= 0
        )
        return tuple(measures) if is_related else _NO_NAME_EVIDENCE

    def _words_to_try(self, group: Group) -> set[str]:
        traits, language = group.traits, self.language
        words = {word for word in traits.words if len(word) > 1}
        for word in traits.given | traits.lone:
            words |= self._kin.get(word, set()) | language.pet_stems(word)
        return words | (traits.title & self._bare_titles)

    @cached_property
    def _bare_titles(self) -> set[str]:
        return {title for group in self.names if not group.traits.words for title in group.traits.title}

    @cached_property
    def _kin(self) -> dict[str, set[str]]:
        """For each pet form, the given names that it may be short for."""
        families, kin = defaultdict(list), defaultdict(set)
        for word in sorted({word for group in self.names for word in group.traits.given | group.traits.lone}):
            for family in self.language.name_families(word) if len(word) > 1 else ():
                families[family].append(word)
        for words in families.values():
            for one, other in combinations(words[: 4 * _MOST_BEARERS], 2):
                for short, given in ((one, other), (other, one)):
                    if self.language.is_pet_name(short, given):
                        kin[short].add(given)
        return kin


class Pairs:
    """Arrays with a value for each group, or for each pair. The most mentioned group is first."""

    def __init__(self, text: Text, groups: list[Group], by_name: bool = True) -> None:
        self.text, self.groups = text, groups
        self._group_of = person_numbers(groups, len(text.names))[:-1]
        self.tallies = tallies = Tallies(text.signs, self._group_of, len(groups))
        self.mentions = self._each(lambda group: group.mentions, float)
        self.genders = self._each(lambda group: group.gender, int)
        self.is_woman = self.genders == Gender.FEMALE
        self.has_given = self._each(lambda group: bool(group.traits.given))
        self.has_surname = self._each(lambda group: bool(group.traits.surname))
        self.is_description = self._each(lambda group: group.is_description)
        self.may_pair = self.genders[tallies.one] * self.genders[tallies.other] != Gender.MALE * Gender.FEMALE

        self._brides = dict(self._find_brides())
        chosen = {*self._by_conduct(), *self._brides, *(self._by_words() if by_name else ())}
        said = tallies.mutual(Sign.STATED) > 0
        is_said = set(zip(tallies.one[said].tolist(), tallies.other[said].tolist(), strict=True))
        kin = tallies.mutual(Sign.KIN) > 0
        chosen -= set(zip(tallies.one[kin].tolist(), tallies.other[kin].tolist(), strict=True))
        found = [
            (a, b)
            for a, b in sorted({(min(pair), max(pair)) for pair in chosen})
            if (a, b) in is_said or self._is_possible(groups[a], groups[b])
        ]
        self.common, self.rare = np.array(found, int).reshape(-1, 2).T
        self.forth, self.back = tallies.between(self.rare, self.common)
        fullness = self._each(lambda group: group.fullness, int)
        is_rare_fuller = fullness[self.rare] > fullness[self.common]
        self.short, self.full = np.where(is_rare_fuller, [self.common, self.rare], [self.rare, self.common])
        rows = [
            text.name_evidence(short, full)
            if text.words_to_try(short) & text.words_to_try(full)
            else _NO_NAME_EVIDENCE
            for short, full in self.of_groups()
        ]
        self.by_name = np.array(rows, float).reshape(-1, len(BY_NAME)).T
        self.related = np.asarray(self.by_name.any(axis=0))

    def _is_possible(self, common: Group, rare: Group) -> bool:
        """Another given name can be outweighed only by much conduct."""
        if self.text.conflict(common, rare):
            return False
        return rare.mentions >= _FEWEST_FOR_NEW_NAME or self.text.givens_differ(common, rare) < 1

    def of_groups(self) -> Iterator[tuple[Group, Group]]:
        return (
            (self.groups[a], self.groups[b])
            for a, b in zip(self.short.tolist(), self.full.tolist(), strict=True)
        )

    def count(self, *signs: Sign) -> np.ndarray:
        return sum((self.forth[sign] + self.back[sign] for sign in signs), np.zeros(len(self.rare)))

    def named(self, evidence: str) -> np.ndarray:
        return self.by_name[list(BY_NAME).index(evidence)]

    def both(self, holds: np.ndarray) -> np.ndarray:
        return holds[self.rare] & holds[self.common]

    def either(self, holds: np.ndarray) -> np.ndarray:
        return holds[self.rare] | holds[self.common]

    def one_each(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return (one[self.rare] & other[self.common]) | (other[self.rare] & one[self.common])

    def share_among(self, claims: np.ndarray) -> np.ndarray:
        """Each fuller name's part of all the claims to the shorter one; 1 where they are not related."""
        is_fit = self.related & (self.givens_differ < 1) & (self.named("titles_differ") == 0)
        total = np.bincount(self.short, claims * is_fit, len(self.groups))[self.short]
        return np.where(self.related, claims / (total + claims * ~is_fit), 1)

    @cached_property
    def is_shared(self) -> np.ndarray:
        return self.share_among(self.has_given[self.full] + 0.01) < 0.6

    @cached_property
    def is_formal(self) -> np.ndarray:
        return self.related & self.has_given[self.full] & ~self.has_given[self.short]

    @cached_property
    def likeness(self) -> np.ndarray:
        return self.tallies.likeness(self.rare, self.common)

    @cached_property
    def timelines(self) -> np.ndarray:
        return self._timelines(self._group_of >= 0)

    @cached_property
    def succession(self) -> np.ndarray:
        """From 0 to 1, how wholly one surname gives way to the other; less if a wife's comes first."""
        is_formal = np.array([bool(group.traits.surname) for group in self.text.names], bool)
        lines = self._timelines(is_formal & (self._group_of >= 0))
        lines = np.where(lines.sum(axis=1, keepdims=True) >= _FEWEST_FOR_SUCCESSION, lines, self.timelines)
        shares = lines / lines.sum(axis=1, keepdims=True)
        rare_first = (
            2 * ((np.cumsum(shares, axis=1) - shares / 2)[self.rare] * shares[self.common]).sum(axis=1) - 1
        )
        is_wife = self._is_wife.astype(int)
        later = is_wife[self.common] - is_wife[self.rare]
        fewest = self.mentions[self.rare]
        return np.where(later == 0, np.abs(rare_first), later * rare_first) * fewest / (fewest + 1)

    @cached_property
    def _is_wife(self) -> np.ndarray:
        return self._each(lambda group: bool(group.core.title & self.text.language.married_titles))

    @cached_property
    def givens_differ(self) -> np.ndarray:
        pairs = zip(self.common.tolist(), self.rare.tolist(), strict=True)
        return np.array([self.text.givens_differ(self.groups[a], self.groups[b]) for a, b in pairs], float)

    @cached_property
    def with_husband(self) -> np.ndarray:
        """How far the one goes with the other's husband: in talk of marriage, and at all."""
        pairs, none = zip(self.rare.tolist(), self.common.tolist(), strict=True), (0.0, 0.0)
        found = [max(self._brides.get((a, b), none), self._brides.get((b, a), none)) for a, b in pairs]
        # Few marry twice.
        return np.array(found).reshape(-1, 2).T * np.where(self.both(self._is_wife), 0.3, 1)

    @cached_property
    def share_surname(self) -> np.ndarray:
        return self._each_pair(lambda a, b: not a.traits.surname.isdisjoint(b.traits.surname))

    @cached_property
    def begin_alike(self) -> np.ndarray:
        def hold(one: Group, other: Group) -> bool:
            nicknames = set() if one.core.surname or one.is_description else one.core.given | one.core.lone
            return any(
                a != b and a[:2] == b[:2] for a in nicknames for b in other.core.given | other.core.lone
            )

        return self._each_pair(lambda a, b: hold(a, b) or hold(b, a))

    @cached_property
    def titles_differ(self) -> np.ndarray:
        agree = self.text.language.titles_agree
        return self._each_pair(lambda a, b: not all(agree(x, y) for x in a.core.title for y in b.core.title))

    @cached_property
    def is_elder(self) -> np.ndarray:
        """Mr. and Mrs. Thorne, in a book that has both them and two Thornes with given names."""
        children, maiden = defaultdict(set), self.text.language.maiden_titles
        for group, is_wife in zip(self.groups, self._is_wife, strict=True):
            for surname in group.traits.surname if group.traits.given and not is_wife else ():
                children[surname].add(min(group.traits.given))
        homes = {surname for surname in self.wives if len(children[surname]) > 1}
        names = (group.usual_name for group in self.groups)
        return np.array(
            [bool(n.title) and n.title not in maiden and not n.given and n.surname in homes for n in names],
            bool,
        )

    @cached_property
    def is_household(self) -> np.ndarray:
        """An elder's formal name, and a namesake who goes by a given name."""
        goes_by_given = self._each(lambda group: bool(group.usual_name.given and not group.traits.title))
        return self.is_elder[self.short] & goes_by_given[self.full] & self.related

    @cached_property
    def told_share(self) -> np.ndarray:
        """The part of each group's mentions that is in the narration."""
        return self.tallies.own[Sign.NARRATED] / self.mentions

    @cached_property
    def wives(self) -> set[str]:
        """The surnames of the married women who have a part."""
        married = self.text.language.married_titles
        fewest = min(8, self.mentions.sum() / 100)
        return {
            word for group in self.groups if group.mentions >= fewest for word in group.titled_words(married)
        }

    def by_usual_names(self, hold: Callable[[Name, Name], bool]) -> np.ndarray:
        return self._each_pair(
            lambda a, b: hold(a.usual_name, b.usual_name) or hold(b.usual_name, a.usual_name)
        )

    def _each(self, measure: Callable[[Group], float], kind: type = bool) -> np.ndarray:
        return np.array([measure(group) for group in self.groups], kind)

    def _each_pair(self, holds: Callable[[Group, Group], bool]) -> np.ndarray:
        return np.array([holds(*pair) for pair in self.of_groups()], bool)

    def _timelines(self, names: np.ndarray) -> np.ndarray:
        lines = np.zeros((len(self.groups), self.text.timelines.shape[1]))
        np.add.at(lines, self._group_of[names], self.text.timelines[names])
        return lines

    def _by_words(self) -> Iterator[tuple[int, int]]:
        bearers = defaultdict(list)
        for number, group in enumerate(self.groups):
            for word in self.text.words_to_try(group):
                yield from ((other, number) for other in islice(bearers[word], _MOST_BEARERS))
                bearers[word].append(number)

    def _by_conduct(self) -> Iterator[tuple[int, int]]:
        """Each name with its closest companions, those who answer to it, and those whom the text equates."""
        tallies, mentions = self.tallies, self.mentions
        one, other = tallies.one, tallies.other
        closeness = tallies.mutual(Sign.NEAR) * self.may_pair / np.sqrt(mentions[other])
        chosen = (tallies.ranks(closeness) < _COMPANIONS) & (closeness > 0)
        chosen &= np.minimum(mentions[one], mentions[other]) >= _FEWEST_FOR_CONDUCT
        answers = (
            tallies.directed(Sign.ADDRESSED) + tallies.directed(Sign.SEEMS_ADDRESSED) / 2
        ) * self.may_pair
        chosen |= (tallies.ranks(answers) < 3) & (answers >= 1.5)
        chosen |= tallies.mutual(Sign.STATED, Sign.APPOSED, Sign.MISSPELT) > 0
        chosen &= one != other
        return zip(one[chosen].tolist(), other[chosen].tolist(), strict=True)

    def _find_brides(self) -> Iterator[tuple[tuple[int, int], tuple[float, float]]]:
        tallies, married, men = self.tallies, self.text.language.married_titles, defaultdict(list)
        is_mixed = self.genders[tallies.one] * self.genders[tallies.other] == Gender.MALE * Gender.FEMALE
        ties = [is_mixed * tallies.mutual(*signs) for signs in ([Sign.COUPLE], [Sign.NEAR])]
        # Each has the other's share of their dealings with the other sex, since a heroine is near everyone.
        totals = [tallies.total(counts) + spare for counts, spare in zip(ties, (3, 10), strict=True)]
        shares = np.array(
            [c / np.sqrt(t[tallies.one] * t[tallies.other]) for c, t in zip(ties, totals, strict=True)]
        )
        for number in np.flatnonzero(self.genders == Gender.MALE).tolist():
            traits = self.groups[number].traits
            for word in traits.surname | traits.lone or traits.given:
                men[word].append(number)
        for wife, group in enumerate(self.groups):
            words = group.titled_words(married) if group.traits.title & married else ()
            husbands = {man for word in words for man in men.get(word, ())}
            if group.traits.husband:
                husbands = {man for man in husbands if group.traits.husband & self.groups[man].traits.given}
            rows = [
                row
                for man in sorted(husbands)[:2]
                for row in range(*tallies.one.searchsorted([man, man + 1]))
            ]
            rows = sorted(
                (row for row in rows if is_mixed[row] and tallies.other[row] != wife),
                key=lambda row: -shares[:, row].sum(),
            )
            for row in reversed(rows[:_BRIDES]):
                yield (wife, int(tallies.other[row])), tuple(shares[:, row])
