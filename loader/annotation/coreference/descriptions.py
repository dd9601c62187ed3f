"""What the whole book says of a description: whom it usually means, and whose names and family fit it."""

from collections import defaultdict

import numpy as np

from ...grammar.tree import join
from ...learning.features import Features, scaled
from ...records.mention import NOBODY
from ..first_reading.chains import Beliefs
from .people import People

# A surname that more people bear says too little, and would make too many candidates.
_LARGEST_FAMILY = 12


class Descriptions:
    def __init__(self, people: People) -> None:
        table, chains, hints = people.table, people.chains, people.hints
        self.people, self.table, self.chains, self.hints = people, table, chains, hints
        likeliest, sure = np.full(table.size + 1, NOBODY), chains.people.chance > 0.5
        likeliest[chains.people.mention[sure]] = chains.people.person[sure]
        self.owner = likeliest[table.possessor]
        self.group = self._groups()
        self.uses = np.bincount(self.group)[self.group]
        told = np.flatnonzero(hints.person != NOBODY)
        self.told = self._pooled(Beliefs(table.size, told, hints.person[told], hints.confidence[told]))
        self.linked, self.later = self._pooled(chains.people), self._pooled(chains.named_later)
        self._read_names()
        self.candidates = people.candidates(table.is_description, self._suggested())

    def _groups(self) -> np.ndarray:
        """Uses of one noun with one possessor, such as "her father" where she is Ada."""
        table = self.table
        is_usual = table.is_description & table.is_third & ~table.is_vocative
        is_usual &= ~table.features["introduced"] & ~table.features["quantified"]
        is_usual &= (self.owner != NOBODY) | ~table.is_possessed
        codes = np.where(
            is_usual, table.key * (table.people + 1) + self.owner + 1, -1 - np.arange(table.size)
        )
        return np.unique(codes, return_inverse=True)[1]

    def _pooled(self, beliefs: Beliefs) -> Beliefs:
        nouns = self.table.is_description[beliefs.mention]
        groups = self.group[beliefs.mention[nouns]]
        return Beliefs(self.table.size, groups, beliefs.person[nouns], beliefs.chance[nouns])

    def _read_names(self) -> None:
        table, language = self.table, self.table.discourse.language
        names = np.flatnonzero(table.is_name & (table.named != NOBODY))
        counts = Beliefs(len(table.keys), table.key[names], table.named[names], np.ones(len(names)))
        numbers = {key: number for number, key in enumerate(table.keys)}
        titled, families = set(), defaultdict(set)
        self.is_wife, self.bare_names = np.zeros(table.people + 1, bool), np.zeros(table.people + 1)
        for key, person, count in zip(counts.mention, counts.person.tolist(), counts.chance, strict=True):
            first, *rest = table.keys[key].replace(".", "").split() or [""]
            nouns = (language.reference.spelled_out.get(word, word) for word in (first, *rest))
            titled.update((numbers[noun], person) for noun in nouns if noun in numbers)
            self.is_wife[person] |= first in language.married_titles
            self.bare_names[person] += count * (not rest)
            if rest:
                families[rest[-1].removesuffix(language.reference.feminine_ending)].add(person)
        self.bare_names /= np.bincount(table.named[names], minlength=table.people + 1).clip(1)
        self.titled = _pairs(len(table.keys), titled)
        small = (family for family in families.values() if len(family) <= _LARGEST_FAMILY)
        self.family = _pairs(table.people, {(a, b) for own in small for a in own for b in own if a != b})

    def _suggested(self) -> list[tuple[np.ndarray, np.ndarray]]:
        table, sizes = self.table, np.bincount(self.group)
        nouns = np.flatnonzero(table.is_description & table.is_third)
        kin = nouns[table.features["kin"][nouns]]
        found = []
        for own, keys, beliefs, least in (
            (nouns, self.group, self.linked, 0.1 * sizes[self.linked.mention]),
            (nouns, self.group, self.later, 0.1 * sizes[self.later.mention]),
            (nouns, self.group, self.told, 0.02 * sizes[self.told.mention]),
            (nouns, table.key, self.titled, 0),
            (kin, self.owner, self.family, 0),
        ):
            often = np.flatnonzero(beliefs.chance > least)
            noun, row = join(keys[own], beliefs.mention[often])
            found.append((own[noun], beliefs.person[often[row]]))
        return found

    def features(self) -> Features:
        mention, person = self.candidates
        table, words = self.table, self.table.discourse.language.reference
        group, uses, owner = self.group[mention], self.uses[mention], self.owner[mention]
        told = self.hints.confidence[mention]
        found = {
            **self.people.features(self.candidates),
            "uses": scaled(uses.clip(max=10)),
            "possessor is known": owner != NOBODY,
        }
        for name, pooled, own in (
            ("linked", self.linked, self.chains.people.of(mention, person)),
            ("named later", self.later, self.chains.named_later.of(mention, person)),
            ("told", self.told, told * (self.hints.person[mention] == person)),
        ):
            elsewhere = (pooled.of(group, person) - own).clip(0)
            others = np.bincount(pooled.mention, pooled.chance, table.size)[group] - elsewhere - own
            found[f"usually {name}"] = elsewhere / uses
            found[f"{name} more than others"] = elsewhere / (elsewhere + others + 0.5)
            found[f"others are {name}"] = others / (elsewhere + others + 0.5)
        is_family = self.family.of(owner, person) * table.features["kin"][mention]
        titles = np.bincount(self.titled.mention, minlength=len(table.keys))[table.key[mention]]
        found |= {
            "noun in a name": self.titled.of(table.key[mention], person) / titles.clip(1),
            "noun in any name": titles > 0,
            "same surname": is_family,
            "is a wife": self.is_wife[person],
            "goes by one word": self.bare_names[person],
        }
        for name, nouns in (("elder", words.elders), ("spouse", words.spouses), ("child", words.children)):
            found[name] = table.keyed(nouns)[mention]
            found[f"{name} of the surname"] = found[name] * is_family * (1 - self.bare_names[person])
        return found


def _pairs(size: int, pairs: set[tuple[int, int]]) -> Beliefs:
    key, person = np.array(list(pairs), int).reshape(-1, 2).T
    return Beliefs(size, key, person, np.ones(len(key)))
