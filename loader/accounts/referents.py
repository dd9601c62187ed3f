"""Give each name in a book its referent."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..characters.book_cast import cast_of
from ..discourse.scene import NOBODY, Scene
from ..kinds import person_signs, place_signs
from ..languages.base import Language
from ..lexicons import Authority
from ..mention import Form, Kind, Mention
from ..parsing.tokens import Role
from ..text import Text
from .records import Referent

_MIXED = 6


@dataclass
class Naming:
    referents: list[Referent]
    # For each mention: its referent, and the key and reason of its usage.
    owner: list[int]
    usage: dict[int, tuple[str, Form, str]]


def mark_kinds(
    text: Text,
    mentions: list[Mention],
    kinds: Mapping[str, Kind],
    cues: Mapping[str, Counter[str]],
    language: Language,
) -> None:
    """Where a lord and his town share a name, each mention follows the nearest clear one."""
    mixed: dict[str, list[Mention]] = {
        key: []
        for key, signs in cues.items()
        if signs["speaks"] > 1 and _MIXED <= place_signs(signs) >= person_signs(signs) / 25 and kinds.get(key)
    }
    for mention in mentions:
        if mention.form == Form.NAME:
            mention.kind = kinds.get(mention.key, Kind.OTHER)
            if mention.key in mixed:
                mixed[mention.key].append(mention)
    for found in mixed.values():
        shown = [(m.first, Kind.PLACE) for m in found if language.is_located(text, m)]
        shown += (
            (m.first, Kind.PERSON) for m in found if text.role[m.head] in (Role.SUBJECT, Role.POSSESSOR)
        )
        places = np.array([first for first, _ in shown])
        for mention in found:
            mention.kind = shown[np.abs(places - mention.first).argmin()][1]


def name_by_rules(scene: Scene, kinds: Mapping[str, Kind], cues: Mapping[str, Counter[str]]) -> Naming:
    cast = cast_of(scene, cues)
    naming = Naming(
        [Referent(Kind.PERSON, person.traits.packed(), person.core.packed()) for person in cast.people],
        cast.owner,
        {},
    )
    for number, person in enumerate(cast.people):
        for label, reason in person.labels.items():
            form = Form.DESCRIPTION if label.is_description else Form.NAME
            for index in label.mentions:
                own = cast.owner[index] == number
                naming.usage[index] = (
                    label.key,
                    form,
                    reason if own else "the nearest bearer of a shared name",
                )

    numbers: dict[tuple[Kind, str], int] = {}
    for index, mention in enumerate(scene.mentions):
        if mention.form == Form.NAME and mention.kind != Kind.PERSON and mention.key in kinds:
            identity, reason = mention.key, ""
            stem, _, last = identity.rpartition(" ")
            if mention.kind == Kind.PLACE == kinds.get(stem) and last in scene.language.estate_words:
                identity, reason = stem, "the same place, named in full"
            if numbers.setdefault((mention.kind, identity), len(naming.referents)) == len(naming.referents):
                naming.referents.append(Referent(mention.kind, identity=identity))
            naming.owner[index] = numbers[mention.kind, identity]
            naming.usage[index] = mention.key, Form.NAME, reason
    return naming


def name_by_authority(scene: Scene, authority: Authority) -> Naming:
    from ..characters.authority import identify

    naming = Naming([], [NOBODY] * len(scene.mentions), {})
    numbers: dict[tuple[Kind, str], int] = {}
    full_names: dict[int, Counter[str]] = defaultdict(Counter)
    for index, found in enumerate(identify(scene.text.tokens, scene.mentions, authority)):
        mention = scene.mentions[index]
        if found:
            if numbers.setdefault((mention.kind, found.referent), len(numbers)) == len(naming.referents):
                naming.referents.append(
                    Referent(mention.kind, identity=found.referent, authority=found.authority)
                )
            naming.owner[index] = numbers[mention.kind, found.referent]
            naming.usage[index] = mention.key, Form.NAME, found.reason
            full_names[naming.owner[index]][found.full_name] += 1
    for number, counts in full_names.items():
        naming.referents[number].full_name = max(counts, key=lambda name: (len(name) > 1, counts[name]))
    return naming
