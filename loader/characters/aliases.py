"""The distinct names and fixed descriptions of one book's people, and the persons that they gather into."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from ..dialogue.discourse import Discourse
from ..languages.base import Language, NameParts
from ..mentions.kinds import gender_by_signs
from ..records.mention import NOBODY, Form, Gender, Kind
from ..records.names import Name, Traits

_BIN_TOKENS = 400


@dataclass(eq=False)
class Alias:
    number: int
    key: str
    name: Name
    mentions: list[int]
    # Mentions in each stretch of the book.
    presence: np.ndarray
    is_description: bool = False


@dataclass(eq=False)
class AliasGroup:
    # Each label, with the reason that it is here.
    aliases: dict[Alias, str] = field(default_factory=dict)
    traits: Traits = field(default_factory=Traits)
    presence: np.ndarray = field(default_factory=lambda: np.zeros(1))
    mentions: int = 0

    def add(self, alias: Alias, reason: str) -> None:
        self.aliases[alias] = reason
        self.traits.absorb(Traits.of(alias.name))
        self.presence = self.presence + alias.presence
        self.mentions += len(alias.mentions)

    def remove(self, alias: Alias) -> None:
        kept = {other: reason for other, reason in self.aliases.items() if other is not alias}
        self.aliases, self.traits, self.presence, self.mentions = {}, Traits(), np.zeros(1), 0
        for other, reason in kept.items():
            self.add(other, reason)

    @property
    def core(self) -> Traits:
        """Without the names used only in passing, which may be slips or someone else's."""
        usual = (alias for alias in self.aliases if len(alias.mentions) >= min(self.mentions / 20, 12))
        return Traits.sum([*(Traits.of(alias.name) for alias in usual), Traits(gender=self.traits.gender)])

    def absorb(self, other: "AliasGroup", reason: str) -> None:
        for alias, own_reason in other.aliases.items():
            self.add(alias, own_reason or reason)
        other.aliases, other.mentions = {}, 0


def find_aliases(discourse: Discourse, cues: Mapping[str, Counter[str]]) -> list[Alias]:
    language = discourse.language
    names, nouns = defaultdict(list), defaultdict(list)
    vocatives = {index for turn in discourse.turns for index in turn.vocatives}
    for index, mention in enumerate(discourse.mentions):
        if mention.form == Form.NAME and mention.kind == Kind.PERSON:
            names[mention.key].append(index)
        elif (
            mention.form == Form.DESCRIPTION
            and not mention.plural
            and (mention.definite or index in vocatives)
        ):
            nouns[mention.key].append(index)
    parts = _name_parts({key: len(found) for key, found in names.items()}, language)
    speakers = Counter(discourse.mentions[turn.tag].key for turn in discourse.turns if turn.tag != NOBODY)
    titles = {language.parse_name(key, parts).title for key in names}
    for noun, found in nouns.items():
        is_fixed = noun in titles or noun in names or (speakers[noun] >= 3 and len(found) >= 10)
        if is_fixed and noun not in language.generic_nouns:
            names[noun] = sorted(names[noun] + found)

    parsed = {key: language.parse_name(key, parts) for key in names}
    # What is known of one Ada's gender holds for all who are called Ada.
    by_given: dict[str, Counter[str]] = defaultdict(Counter)
    for key, name in parsed.items():
        by_given[name.given or key].update(cues.get(key, ()))

    aliases = []
    for key in sorted(names):
        found = names[key]
        signs = cues.get(key, Counter())
        name = parsed[key]
        is_description = bool(key in nouns or signs["definite"] * 2 > signs["count"] or not name.words)
        if key in language.generic_nouns and signs["speaks"] < 3:
            continue
        if is_description and not name.title:
            # "The Grey Heron" has no given name, yet may be cut to either word.
            *epithet, noun = key.replace("-", " ").split()
            name = Name(middle="".join(epithet[-1:]), lone=noun)
        gender = _gender(name, by_given[name.given or key], language) or discourse.mentions[found[0]].gender
        bins = discourse.heads[found] // _BIN_TOKENS
        presence = np.bincount(bins, minlength=len(discourse.text) // _BIN_TOKENS + 1).astype(np.float32)
        aliases.append(
            Alias(len(aliases), key, name._replace(gender=gender), found, presence, is_description)
        )
    return aliases


def owners(discourse: Discourse, groups: Mapping[Alias, int]) -> list[int]:
    owner = [NOBODY] * len(discourse.mentions)
    for alias, group in groups.items():
        for index in alias.mentions:
            owner[index] = group
    return owner


def affinity(alias: Alias, person: AliasGroup) -> float:
    """How far the two are found in the same stretches of the book, from 0 to 1."""
    one, other = (np.sqrt(np.convolve(presence, [1, 2, 1])) for presence in (alias.presence, person.presence))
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
