"""The distinct names and fixed descriptions of one book's people, and the persons that they gather into."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..discourse.scene import NOBODY, Scene
from ..kinds import gender_by_signs
from ..languages.base import Language, Name, NameParts
from ..mention import Form, Gender, Kind
from .traits import Traits

_BIN_TOKENS = 400
NARRATOR = "(narrator)"


@dataclass(eq=False)
class Label:
    number: int
    key: str
    name: Name
    mentions: list[int]
    # Mentions in each stretch of the book.
    presence: np.ndarray
    is_description: bool = False


@dataclass(eq=False)
class Person:
    # Each label, with the reason that it is here.
    labels: dict[Label, str] = field(default_factory=dict)
    traits: Traits = field(default_factory=Traits)
    presence: np.ndarray = field(default_factory=lambda: np.zeros(1))
    mentions: int = 0

    def add(self, label: Label, reason: str) -> None:
        self.labels[label] = reason
        self.traits.absorb(Traits.of(label.name))
        self.presence = self.presence + label.presence
        self.mentions += len(label.mentions)

    def remove(self, label: Label) -> None:
        kept = {other: reason for other, reason in self.labels.items() if other is not label}
        self.labels, self.traits, self.presence, self.mentions = {}, Traits(), np.zeros(1), 0
        for other, reason in kept.items():
            self.add(other, reason)

    @property
    def core(self) -> Traits:
        """Without the names used only in passing, which may be slips or someone else's."""
        usual = (label for label in self.labels if len(label.mentions) >= min(self.mentions / 20, 12))
        return Traits.sum([*(Traits.of(label.name) for label in usual), Traits(gender=self.traits.gender)])

    def absorb(self, other: "Person", reason: str) -> None:
        for label, own_reason in other.labels.items():
            self.add(label, own_reason or reason)
        other.labels, other.mentions = {}, 0


def find_labels(scene: Scene, cues: Mapping[str, Counter[str]]) -> list[Label]:
    language = scene.language
    names, nouns = defaultdict(list), defaultdict(list)
    vocatives = {index for turn in scene.turns for index in turn.vocatives}
    for index, mention in enumerate(scene.mentions):
        if mention.form == Form.NAME and mention.kind == Kind.PERSON:
            names[mention.key].append(index)
        elif (
            mention.form == Form.DESCRIPTION
            and not mention.plural
            and (mention.definite or index in vocatives)
        ):
            nouns[mention.key].append(index)
    parts = _name_parts({key: len(found) for key, found in names.items()}, language)
    speakers = Counter(scene.mentions[turn.tag].key for turn in scene.turns if turn.tag != NOBODY)
    titles = {language.parse_name(key, parts).title for key in names}
    for noun, found in nouns.items():
        is_fixed = noun in titles or noun in names or (speakers[noun] >= 3 and len(found) >= 10)
        if is_fixed and noun not in language.generic_nouns:
            names[noun] = sorted(names[noun] + found)
    if narrated := _narrators_words(scene):
        names[NARRATOR] = narrated

    parsed = {key: Name() if key == NARRATOR else language.parse_name(key, parts) for key in names}
    # What is known of one Ada's gender holds for all who are called Ada.
    by_given: dict[str, Counter[str]] = defaultdict(Counter)
    for key, name in parsed.items():
        by_given[name.given or key].update(cues.get(key, ()))

    labels = []
    for key in sorted(names):
        found = names[key]
        signs = cues.get(key, Counter())
        name = parsed[key]
        is_description = bool(key in nouns or signs["definite"] * 2 > signs["count"] or not name.words)
        if key in language.generic_nouns and signs["speaks"] < 3:
            continue
        if is_description and not name.title and key != NARRATOR:
            # "The Grey Heron" has no given name, yet may be cut to either word.
            *epithet, noun = key.replace("-", " ").split()
            name = Name(middle="".join(epithet[-1:]), lone=noun)
        gender = _gender(name, by_given[name.given or key], language) or scene.mentions[found[0]].gender
        bins = scene.heads[found] // _BIN_TOKENS
        presence = np.bincount(bins, minlength=len(scene.text) // _BIN_TOKENS + 1).astype(np.float32)
        labels.append(Label(len(labels), key, name._replace(gender=gender), found, presence, is_description))
    return labels


def owners(scene: Scene, groups: Mapping[Label, int]) -> list[int]:
    owner = [NOBODY] * len(scene.mentions)
    for label, group in groups.items():
        for index in label.mentions:
            owner[index] = group
    return owner


def affinity(label: Label, person: Person) -> float:
    """How far the two are found in the same stretches of the book, from 0 to 1."""
    one, other = (np.sqrt(np.convolve(presence, [1, 2, 1])) for presence in (label.presence, person.presence))
    return float(one @ other / np.sqrt((one @ one) * (other @ other)))


def _name_parts(counts: Mapping[str, int], language: Language) -> NameParts:
    parts, nothing_known = NameParts(), NameParts()
    names = [(language.parse_name(key, nothing_known), count) for key, count in counts.items()]
    for name, count in names:
        if name.given and (name.surname or name.middle):
            parts.given[name.given] += count
    for name, count in names:
        # "Mr. Frank" makes no surname of Frank, if the book has a Frank Marsh.
        if name.surname and (name.given or name.husband or (name.title and not parts.given[name.surname])):
            parts.surname[name.surname] += count
    return parts


def _gender(name: Name, signs: Counter[str], language: Language) -> Gender:
    shown = gender_by_signs(signs)
    overrules = not name.title and abs(signs["he"] - signs["she"]) >= 6
    return (
        shown
        if shown and (overrules or not name.gender)
        else name.gender or language.likely_gender(name.given)
    )


def _narrators_words(scene: Scene) -> list[int]:
    """The "I" of the narration, if it takes part in the story and does not merely comment on it."""
    spoken = sum(scene.mentions[turn.tag].person == 1 for turn in scene.turns if turn.tag != NOBODY)
    narrated = [i for i in (scene.turn_of == NOBODY).nonzero()[0].tolist() if scene.mentions[i].person == 1]
    tagged = sum(turn.tag != NOBODY for turn in scene.turns)
    is_pervasive = len(narrated) * 80 > len(scene.text)
    return narrated if is_pervasive or (spoken and spoken * 15 >= tagged) else []
