"""The cast as users see it: every usage gathered under a character, place or group, with a name and an id."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from msgspec import structs

from ..languages.base import Language
from ..languages.name_keys import name_key
from ..migrations.labels import FORMER_LABEL_RULES
from ..records.book_facts import NARRATOR, Usage
from ..records.corpus_facts import CorpusFacts
from ..records.lexicon import Entry
from ..records.mention import Form, Gender, Kind
from .decisions import Grouping, Links
from .display import personal_name

IGNORED = -1


@dataclass(eq=False)
class Character:
    kind: Kind
    usages: list[int] = field(default_factory=list)
    authority: str = ""
    # The name that is shown. Until the cast is finished, `Cast.label` has it.
    name: str = ""
    # What corrections say of that name: it itself, or the usages and the kind that it is chosen by.
    given_name: str = ""
    named_after: set[int] = field(default_factory=set)
    named_as: Kind | None = None
    # The number of the correction that gave them their name or kind. Earlier namesakes keep their ids.
    named_by: int = 0
    id: str = ""
    mentions: int = 0
    pronouns: int = 0
    gender: Gender = Gender.UNKNOWN


class Cast:
    def __init__(
        self,
        facts: CorpusFacts,
        links: Links,
        grouping: Grouping,
        language: Language,
        entries: Sequence[Entry] = (),
        separate: bool = False,
    ) -> None:
        """Each book's characters, joined between books, and then regrouped as a lexicon lists them."""
        self.facts, self.language = facts.to_correct(), language
        self.counts = [usage.mentions for usage in facts.usages]
        self.reasons = [
            usage.reason or grouping.reasons.get(usage.book_character, "") for usage in facts.usages
        ]
        self.confidences = [
            usage.confidence and min(usage.confidence, grouping.confidences.get(usage.book_character, 1))
            for usage in facts.usages
        ]
        self.character_of: list[Character | None] = []
        led: dict[int, Character] = {}
        for number, usage in enumerate(facts.usages):
            first = grouping.leader[usage.book_character]
            if first not in led:
                led[first] = Character(
                    facts.book_characters[first].kind, authority=facts.book_characters[first].authority
                )
            led[first].usages.append(number)
            self.character_of.append(led[first])
        self.led = led
        self.characters: list[Character] = []
        for usage, bearer in links.misplaced.items():
            self.move([usage], led[grouping.leader[bearer]], "the rest of the series knows them by this name")
            # No model has weighed this.
            self.confidences[usage] = 0
        self._follow_lexicon(entries, separate)
        for character, name in zip(led.values(), grouping.names, strict=False):
            character.name = name

    @cached_property
    def usages_called(self) -> dict[str, list[int]]:
        """By the search key of each way that a name is written."""
        found: dict[str, list[int]] = defaultdict(list)
        keys: dict[str, str] = {}
        for number, usage in enumerate(self.facts.usages):
            names = self._names(usage)
            for key in {keys.get(name) or keys.setdefault(name, name_key(name)) for name in names}:
                found[key].append(number)
        return found

    def bearers(self, usages: list[int]) -> list[Character]:
        """Those who have these usages, the one with most of their mentions first."""
        counts: Counter[Character] = Counter()
        for number in usages:
            if character := self.character_of[number]:
                counts[character] += self.counts[number]
        return [character for character, _ in counts.most_common()]

    def commonest(self, usages: list[int]) -> int:
        return max(usages, key=self.counts.__getitem__)

    def gender_shown(self, usages: list[int]) -> Gender:
        """That of the commonest usage which shows one."""
        facts = self.facts
        shown = (
            (self.counts[n], facts.book_characters[facts.usages[n].book_character].traits.gender)
            for n in usages
        )
        return max((pair for pair in shown if pair[1]), default=(0, Gender.UNKNOWN))[1]

    def move(self, usages: list[int], character: Character | None, reason: str) -> None:
        moved = {number for number in usages if self.character_of[number] is not character}
        for former in self.bearers(list(moved)):
            former.usages, former.name = [number for number in former.usages if number not in moved], ""
        for number in sorted(moved):
            self.character_of[number] = character
            self.reasons[number], self.confidences[number] = reason, 1.0
        if character and moved:
            character.usages, character.name = sorted([*character.usages, *moved]), ""

    def add(self, usage: Usage) -> int:
        """A usage that is nobody's until it is moved."""
        called, number = self.usages_called, self.facts.add(usage)
        self.counts.append(usage.mentions)
        self.reasons.append("")
        self.confidences.append(1.0)
        self.character_of.append(None)
        for key in set(map(name_key, self._names(usage))) - {""}:
            called[key].append(number)
        return number

    def take_mentions(self, number: int, taken: Counter[str]) -> int:
        """Part these spellings from a usage, as one of their own."""
        usage = self.facts.usages[number]
        parted = self.add(structs.replace(usage, written=dict(taken), pronouns=0, confidence=1.0))
        self.facts.usages[number] = structs.replace(usage, written=dict(Counter(usage.written) - taken))
        self.counts[number] -= taken.total()
        if character := self.character_of[number]:
            character.name = ""
        return parted

    def _names(self, usage: Usage) -> list[str]:
        return [self.language.narrator] if usage.key == NARRATOR else [usage.key, *usage.written]

    def _follow_lexicon(self, entries: Sequence[Entry], separate: bool) -> None:
        """Names under one id of a lexicon are one character, and those under two ids are two."""
        listed: dict[tuple[str, str, int], list[int]] = defaultdict(list)
        ids = Counter(key for key, _ in {(name_key(entry.name), entry.id) for entry in entries})
        for entry in entries:
            if entry.id and ids[name_key(entry.name)] == 1:
                for number in self.usages_called.get(name_key(entry.name), ()):
                    book = self.facts.book_of(self.facts.usages[number]) if separate else 0
                    listed[entry.kind, entry.id, book].append(number)
        for (kind, authority, _), usages in sorted(
            listed.items(), key=lambda item: -sum(self.counts[n] for n in item[1])
        ):
            free = [character for character in self.bearers(usages) if not character.authority]
            character = free[0] if free else Character(Kind.__members__.get(kind.upper(), Kind.OTHER))
            character.authority = authority
            self.move(usages, character, f"listed under {authority} in the lexicon")

    def finish(self) -> None:
        """Name, rank and number the characters."""
        self.characters = list(dict.fromkeys(character for character in self.character_of if character))
        usages = self.facts.usages
        for character in self.characters:
            character.name = self.label(character)
            character.mentions = sum(self.counts[number] for number in character.usages)
            character.pronouns = sum(usages[number].pronouns for number in character.usages)
            character.gender = character.gender or self.gender_shown(character.usages)
        self.characters.sort(key=lambda character: (-character.mentions, character.name, character.usages[0]))
        taken: Counter[str] = Counter()
        for character in sorted(self.characters, key=lambda character: character.named_by):
            stem = f"{character.kind.name.lower()}:{name_key(character.name).replace(' ', '-')}"
            taken[stem] += 1
            character.id = stem if taken[stem] == 1 else f"{stem}:{taken[stem]}"
        number = {character: index for index, character in enumerate(self.characters)}
        self.number_of = np.array(
            [number[character] if character else IGNORED for character in self.character_of], np.int32
        )

    def of_kind(self, kind: Kind) -> np.ndarray:
        """For each usage, its character's number if of this kind."""
        fits = np.array([character.kind == kind for character in self.characters] + [False])
        return np.where(fits[self.number_of], self.number_of, IGNORED)

    def spellings(self, usages: list[int]) -> dict[str, Counter[str]]:
        written: dict[str, Counter[str]] = defaultdict(Counter)
        for number in usages:
            written[self.facts.usages[number].key].update(self.facts.usages[number].written)
        return {key: found for key, found in written.items() if found}

    def label(self, character: Character) -> str:
        character.name = character.given_name or character.name or self.name_of(character)
        return character.name

    def name_of(self, character: Character) -> str:
        numbers = [number for number in character.usages if number in character.named_after]
        numbers = numbers if self.spellings(numbers) else character.usages
        named = [number for number in numbers if not self.facts.usages[number].phrase]
        if len(named) < len(numbers) and not self.spellings(named):
            return self.facts.usages[self.commonest(numbers)].phrase
        numbers, usages = named, [self.facts.usages[number] for number in named]
        if billed := [usage for usage in usages if usage.billing]:
            return max(billed, key=lambda usage: usage.mentions).billing
        if not (written := self.spellings(numbers)):
            # A narrator may be named only in a heading.
            headed = (self.facts.book_characters[usage.book_character].full_name for usage in usages)
            return next(filter(None, headed), self.language.narrator)
        kind = character.kind if character.named_as is None else character.named_as
        if kind == Kind.PERSON and self.language.has_name_rules:
            described: Counter[str] = Counter()
            for usage in usages:
                if usage.form == Form.DESCRIPTION:
                    described[usage.key] += usage.mentions
            choose = FORMER_LABEL_RULES.get(self.facts.label_rules, personal_name)
            if name := choose(written, described, self.language):
                return name
        full_names: Counter[str] = Counter()
        for usage in usages:
            full_names[self.facts.book_characters[usage.book_character].full_name] += usage.mentions
        key = min(written, key=lambda key: (-written[key].total(), key))
        return max(full_names, key=lambda name: (len(name) > 1, full_names[name])) or self.language.display(
            key, written[key]
        )
