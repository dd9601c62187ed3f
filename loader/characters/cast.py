"""The cast as users see it: every usage gathered under a character, place or group, with a name and an id."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ...cypher.keys import search_key
from ..languages.base import Language
from ..ledger import Ledger
from ..lexicons import Entry
from ..mention import Form, Gender, Kind
from .decisions import World
from .display import personal_name
from .labels import NARRATOR

IGNORED = -1


@dataclass(eq=False)
class Member:
    kind: Kind
    usages: list[int] = field(default_factory=list)
    authority: str = ""
    # Set by a lexicon or a correction; else `Cast.finish` chooses.
    name: str = ""
    # After a merge, the usages from which it chooses.
    named_after: set[int] = field(default_factory=set)
    id: str = ""
    mentions: int = 0
    pronouns: int = 0
    gender: Gender = Gender.UNKNOWN


class Cast:
    def __init__(self, ledger: Ledger, world: World, language: Language) -> None:
        self.ledger, self.language = ledger, language
        self.counts = [usage.mentions for usage in ledger.usages]
        self.reasons = [usage.reason or world.reasons.get(usage.referent, "") for usage in ledger.usages]
        self.member_of: list[Member | None] = []
        led: dict[int, Member] = {}
        for number, usage in enumerate(ledger.usages):
            first = world.leader[usage.referent]
            if first not in led:
                led[first] = Member(ledger.referents[first].kind, authority=ledger.referents[first].authority)
            led[first].usages.append(number)
            self.member_of.append(led[first])
        self.led = led
        self.members: list[Member] = []

    @cached_property
    def usages_called(self) -> dict[str, list[int]]:
        """By the search key of each way that a name is written."""
        found: dict[str, list[int]] = defaultdict(list)
        keys: dict[str, str] = {}
        for number, usage in enumerate(self.ledger.usages):
            names = [self.language.narrator] if usage.key == NARRATOR else [usage.key, *usage.written]
            for key in {keys.get(name) or keys.setdefault(name, search_key(name)) for name in names}:
                found[key].append(number)
        return found

    def bearers(self, usages: list[int]) -> list[Member]:
        """Those who have these usages, the one with most of their mentions first."""
        counts: Counter[Member] = Counter()
        for number in usages:
            if member := self.member_of[number]:
                counts[member] += self.counts[number]
        return [member for member, _ in counts.most_common()]

    def move(self, usages: list[int], member: Member | None, reason: str) -> None:
        moved = {number for number in usages if self.member_of[number] is not member}
        for former in self.bearers(list(moved)):
            former.usages = [number for number in former.usages if number not in moved]
        for number in sorted(moved):
            self.member_of[number] = member
            self.reasons[number] = reason
        if member:
            member.usages = sorted([*member.usages, *moved])

    def seed(self, entries: list[Entry], separate: bool) -> None:
        """Names under one id of a lexicon are one character, and those under two ids are two."""
        listed: dict[tuple[str, str, int], list[int]] = defaultdict(list)
        ids = Counter(key for key, _ in {(search_key(entry.name), entry.id) for entry in entries})
        for entry in entries:
            if entry.id and ids[search_key(entry.name)] == 1:
                for number in self.usages_called.get(search_key(entry.name), ()):
                    book = self.ledger.book_of(self.ledger.usages[number]) if separate else 0
                    listed[entry.kind, entry.id, book].append(number)
        for (kind, authority, _), usages in sorted(
            listed.items(), key=lambda item: -sum(self.counts[n] for n in item[1])
        ):
            free = [member for member in self.bearers(usages) if not member.authority]
            member = free[0] if free else Member(Kind.__members__.get(kind.upper(), Kind.OTHER))
            member.authority = authority
            self.move(usages, member, f"listed under {authority} in the lexicon")

    def finish(self) -> None:
        """Name, rank and number the members."""
        self.members = list(dict.fromkeys(member for member in self.member_of if member))
        usages, referents = self.ledger.usages, self.ledger.referents
        for member in self.members:
            member.name = member.name or self.name_of(member)
            member.mentions = sum(self.counts[number] for number in member.usages)
            member.pronouns = sum(usages[number].pronouns for number in member.usages)
            genders = ((self.counts[n], referents[usages[n].referent].traits.gender) for n in member.usages)
            member.gender = max((pair for pair in genders if pair[1]), default=(0, Gender.UNKNOWN))[1]
        self.members.sort(key=lambda member: (-member.mentions, member.name, member.usages[0]))
        taken: Counter[str] = Counter()
        for member in self.members:
            stem = f"{member.kind.name.lower()}:{search_key(member.name).replace(' ', '-')}"
            taken[stem] += 1
            member.id = stem if taken[stem] == 1 else f"{stem}:{taken[stem]}"
        number = {member: index for index, member in enumerate(self.members)}
        self.number_of = np.array(
            [number[member] if member else IGNORED for member in self.member_of], np.int32
        )

    def of_kind(self, kind: Kind) -> np.ndarray:
        """For each usage, its member's number if of this kind."""
        fits = np.array([member.kind == kind for member in self.members] + [False])
        return np.where(fits[self.number_of], self.number_of, IGNORED)

    def spellings(self, usages: list[int]) -> dict[str, Counter[str]]:
        written: dict[str, Counter[str]] = defaultdict(Counter)
        for number in usages:
            written[self.ledger.usages[number].key].update(self.ledger.usages[number].written)
        return {key: found for key, found in written.items() if found}

    def name_of(self, member: Member) -> str:
        numbers = [number for number in member.usages if number in member.named_after]
        numbers = numbers if self.spellings(numbers) else member.usages
        usages = [self.ledger.usages[number] for number in numbers]
        if not (written := self.spellings(numbers)):
            return self.language.narrator
        described = {usage.key for usage in usages if usage.form == Form.DESCRIPTION}
        if member.kind == Kind.PERSON and self.language.has_name_rules:
            return personal_name(written, described, self.language)
        full_names: Counter[str] = Counter()
        for usage in usages:
            full_names[self.ledger.referents[usage.referent].full_name] += usage.mentions
        key = min(written, key=lambda key: (-written[key].total(), key))
        return max(full_names, key=lambda name: (len(name) > 1, full_names[name])) or self.language.display(
            key, written[key]
        )
