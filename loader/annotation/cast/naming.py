"""Give each name in a book its character."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
from msgspec import structs

from ...languages.base import Language
from ...mentions.kinds import person_cues, place_cues
from ...records.book_facts import BookCharacter, Doubt, Observations
from ...records.lexicon import Lexicon
from ...records.mention import NOBODY, Form, Gender, Kind, Mention
from ...records.names import Traits
from ...records.text import Text
from ...records.tokens import Role
from ..discourse import Discourse
from ..roster import Roster
from .aliases import Alias
from .book_cast import BookCast

_MIXED = 6
_BEYOND_DOUBT = 0.95


@dataclass
class Naming:
    book_characters: list[BookCharacter]
    # For each mention: its character, and the key and reason of its usage.
    owner: list[int]
    usage: dict[int, tuple[str, Form, str]]
    # By character and key, where it is short of certain.
    confidence: dict[tuple[int, str], float] = field(default_factory=dict)
    # Between mentions, which stand for their usages.
    doubts: list[Doubt] = field(default_factory=list)
    # By character and key, for a play's chief labels: the name of the part.
    billing: dict[tuple[int, str], str] = field(default_factory=dict)
    # By character and key, for a description that is no name: its words.
    phrases: dict[tuple[int, str], str] = field(default_factory=dict)
    # Between mentions, which stand for their names.
    observations: Observations = field(default_factory=lambda: Observations.of([]))

    def observed_of_people(self) -> Observations:
        person, own = self.roster().person, self.observations
        own = own.replaced(one=person[own.one], other=person[own.other])
        return own[(own.one != NOBODY) & (own.other != NOBODY)].grouped(
            "sort", "one", "other", sums=["count"]
        )

    def roster(self) -> Roster:
        owner = np.array(self.owner, int)
        is_person = np.array([found.kind == Kind.PERSON for found in self.book_characters] + [False])
        genders = np.array([found.traits.gender for found in self.book_characters], int)
        return Roster(np.where(is_person[owner], owner, NOBODY), genders)


def with_kinds(
    text: Text,
    mentions: list[Mention],
    kinds: Mapping[str, Kind],
    cues: Mapping[str, Counter[str]],
    language: Language,
) -> list[Mention]:
    """Where a lord and his town share a name, each mention follows the nearest clear one."""
    people = [key for key, kind in kinds.items() if kind == Kind.PERSON]
    borne = {key.rpartition(" ")[2] for key in people}
    mixed: dict[str, list[int]] = {
        key: []
        for key, shown in cues.items()
        if shown["speaks"] > 1
        and _MIXED <= place_cues(shown) >= person_cues(shown) / 25
        and (
            kinds.get(key) == Kind.PERSON
            or (kinds.get(key) == Kind.PLACE and key in borne and shown["quoted"] > 1)
        )
    }
    # An enum's member is slow to look up.
    name, other = Form.NAME, Kind.OTHER
    decided = {i: kinds.get(m.key, other) for i, m in enumerate(mentions) if m.form == name}
    for index in decided:
        if mentions[index].key in mixed:
            mixed[mentions[index].key].append(index)
    for indexes in mixed.values():
        found = [mentions[index] for index in indexes]
        shown = [(m.first, Kind.PLACE) for m in found if language.is_located(text, m)]
        shown += (
            (m.first, Kind.PERSON) for m in found if text.role[m.head] in (Role.SUBJECT, Role.POSSESSOR)
        )
        places = np.array([first for first, _ in shown])
        for index in indexes:
            decided[index] = shown[np.abs(places - mentions[index].first).argmin()][1]
    return [structs.replace(m, kind=decided[i]) if i in decided else m for i, m in enumerate(mentions)]


def name_people(aliases: list[Alias], cast: BookCast) -> Naming:
    person_of, sureness = cast.person_of.tolist(), [1.0] * len(aliases)
    for number, link in cast.links.items():
        sureness[number] = min(sureness[link.one], link.probability)
    owner, usage, moved, stays = cast.owner.tolist(), {}, defaultdict(list), {}
    members, confidence = defaultdict(list), {}
    for alias in (alias for alias in aliases if person_of[alias.number] != NOBODY):
        members[person := person_of[alias.number]].append(alias)
        form = Form.DESCRIPTION if alias.is_description else Form.NAME
        confidence[person, alias.key] = sureness[alias.number]
        reason = cast.links[alias.number].reason if alias.number in cast.links else ""
        usage |= dict.fromkeys(alias.mentions, (alias.key, form, reason))
        stays[alias.number] = next((index for index in alias.mentions if owner[index] == person), NOBODY)
        for index in filter(cast.moved.__contains__, alias.mentions):
            usage[index] = alias.key, form, "a shared name, and this bearer is in the scene"
            moved[owner[index], alias.key].append(cast.moved[index])
    confidence |= {place: sum(chances) / len(chances) for place, chances in moved.items()}
    doubtful = [(link, link.objection) for link in cast.links.values() if link.probability < _BEYOND_DOUBT]
    doubts = [
        Doubt(one, other, link.probability, reason)
        for link, reason in (*doubtful, *((link, link.reason) for link in cast.refused))
        if (one := stays.get(link.one, NOBODY)) != NOBODY
        and (other := stays.get(link.other, NOBODY)) != NOBODY
    ]
    observed, stands_for = (
        cast.groups.evidence.observed(),
        np.array([stays.get(n, NOBODY) for n in range(len(aliases))], int),
    )
    observed = observed.replaced(one=stands_for[observed.one], other=stands_for[observed.other])
    observed = observed[(observed.one != NOBODY) & (observed.other != NOBODY)]
    characters = [_character(members[person]) for person in sorted(members)]
    return Naming(characters, owner, usage, confidence, doubts, observations=observed)


def _character(aliases: list[Alias]) -> BookCharacter:
    genders: Counter[Gender] = Counter()
    for alias in aliases:
        genders[alias.name.gender] += len(alias.mentions) * bool(alias.name.gender)
    traits = Traits.sum(Traits.of(alias.name) for alias in aliases)
    traits.gender = max(genders, key=genders.__getitem__)
    return BookCharacter(Kind.PERSON, traits.packed())


def with_other_names(naming: Naming, discourse: Discourse, kinds: Mapping[str, Kind]) -> Naming:
    """Places, groups and things, each of which has one name."""
    naming = replace(
        naming, book_characters=[*naming.book_characters], owner=[*naming.owner], usage={**naming.usage}
    )
    numbers: dict[tuple[Kind, str], int] = {}
    own = discourse.columns
    for index in np.flatnonzero((own.form == Form.NAME) & (own.kind != Kind.PERSON)).tolist():
        if (mention := discourse.mentions[index]).key in kinds:
            identity, reason = mention.key, ""
            stem, _, last = identity.rpartition(" ")
            if (
                mention.kind == Kind.PLACE == kinds.get(stem)
                and last in discourse.language.naming.places.estates
            ):
                identity, reason = stem, "the same place, named in full"
            if numbers.setdefault((mention.kind, identity), len(naming.book_characters)) == len(
                naming.book_characters
            ):
                naming.book_characters.append(BookCharacter(mention.kind, identity=identity))
            naming.owner[index] = numbers[mention.kind, identity]
            naming.usage[index] = mention.key, Form.NAME, reason
    return naming


def name_by_authority(discourse: Discourse, authority: Lexicon) -> Naming:
    from .authority import identify

    naming = Naming([], [NOBODY] * len(discourse.mentions), {})
    numbers: dict[tuple[Kind, str], int] = {}
    full_names: dict[int, Counter[str]] = defaultdict(Counter)
    for index, found in enumerate(identify(discourse.text.tokens, discourse.mentions, authority)):
        mention = discourse.mentions[index]
        if found:
            if numbers.setdefault((mention.kind, found.key), len(numbers)) == len(naming.book_characters):
                naming.book_characters.append(
                    BookCharacter(mention.kind, identity=found.key, authority=found.authority)
                )
            naming.owner[index] = numbers[mention.kind, found.key]
            naming.usage[index] = mention.key, Form.NAME, found.reason
            full_names[naming.owner[index]][found.full_name] += 1
    for number, counts in full_names.items():
        full_name = max(counts, key=lambda name: (len(name) > 1, counts[name]))
        naming.book_characters[number] = structs.replace(naming.book_characters[number], full_name=full_name)
    return naming
