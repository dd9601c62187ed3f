"""The distinct names and fixed descriptions of one book's people."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...languages.base import Language, NameParts
from ...mentions.kinds import gender_by_cues
from ...records.mention import NOBODY, Form, Gender, Kind
from ...records.names import Name
from ..discourse import Discourse

_PRONOUNS = {Gender.MALE: "he", Gender.FEMALE: "she", Gender.UNKNOWN: ""}
_OFTEN, _MOSTLY, _FAR_MORE = 10, 0.7, 4


@dataclass(frozen=True, eq=False)
class Alias:
    number: int
    key: str
    name: Name
    mentions: list[int]
    is_description: bool


def find_aliases(discourse: Discourse, cues: Mapping[str, Counter[str]]) -> list[Alias]:
    language = discourse.language
    own = discourse.columns
    names = _by_key(discourse, (own.form == Form.NAME) & (own.kind == Kind.PERSON))
    is_one = (own.plural == 0) & ((own.definite > 0) | discourse.is_vocative)
    nouns = _by_key(discourse, (own.form == Form.DESCRIPTION) & is_one)
    parts = _name_parts({key: len(found) for key, found in names.items()}, language)
    speakers = Counter(discourse.mentions[turn.tag].key for turn in discourse.turns if turn.tag != NOBODY)
    parse = cache(lambda key: language.parse_name(key, parts))
    titles = {parse(key).title for key in names}
    generic = language.generic_nouns - _kin_as_names(discourse, nouns)
    for noun, found in nouns.items():
        is_fixed = noun in titles or noun in names
        # In English, "the Colonel" would show by his capital that he is someone.
        if language.naming.nouns_have_capitals and language.naming.titles.of(noun):
            is_fixed |= speakers[noun] >= 2 or len(found) >= _OFTEN
        if is_fixed and noun not in generic:
            names[noun] = sorted(names[noun] + found)

    parsed = _family_names_first({key: parse(key) for key in names}, language)
    parsed = _with_epithets(parsed, parts, discourse.text.frequency, language)
    parsed = _with_husbands(_with_initial_titles(parsed, language), cues, language)
    # "La mère Perrin" is "madame Perrin mère".
    suffixed = {(name.suffix, name.surname) for name in parsed.values() if name.suffix}
    parsed |= {
        key: name._replace(suffix=name.title)
        for key, name in parsed.items()
        if (name.title, name.surname) in suffixed
    }
    # What is known of one Ada's gender holds for all who are called Ada.
    by_given: dict[str, Counter[str]] = defaultdict(Counter)
    for key, name in parsed.items():
        by_given[name.given or key].update(cues.get(key, ()))
    men = {name.surname for name in parsed.values() if name.gender == Gender.MALE}

    aliases = []
    for key in sorted(names):
        found = names[key]
        own_cues = cues.get(key, Counter())
        name = parsed[key]
        pooled = by_given[name.given or key]
        is_description = bool(key in nouns or own_cues["definite"] * 2 > own_cues["count"] or not name.words)
        if key in generic and own_cues["speaks"] < 3:
            continue
        if is_description and not name.title:
            # "The Grey Heron" has no given name, yet may be cut to either word.
            *epithet, noun = key.replace("-", " ").split()
            name = Name(middle="".join(epithet[-1:]), lone=noun)
        gender = _gender(name, pooled, language) or discourse.mentions[found[0]].gender
        if not gender and language.reference.gendered_articles:
            gender = gender_by_cues(Counter(_PRONOUNS[discourse.mentions[index].gender] for index in found))
        if not gender and key == name.surname and key in men and own_cues["she"] <= own_cues["he"]:
            # It is the men of a family who go by its bare name.
            gender = Gender.MALE
        aliases.append(Alias(len(aliases), key, name._replace(gender=gender), found, is_description))
    return aliases


def alias_numbers(discourse: Discourse, aliases: list[Alias]) -> np.ndarray:
    alias_of = np.full(len(discourse.mentions), NOBODY)
    for alias in aliases:
        alias_of[alias.mentions] = alias.number
    return alias_of


def _by_key(discourse: Discourse, chosen: np.ndarray) -> dict[str, list[int]]:
    found = defaultdict(list)
    for index in np.flatnonzero(chosen).tolist():
        found[discourse.mentions[index].key].append(index)
    return found


def _kin_as_names(discourse: Discourse, definite: Mapping[str, list[int]]) -> set[str]:
    """Where no capital can show it, "die Base" is a name if she is seldom anyone's in particular."""
    naming = discourse.language.naming
    if not naming.nouns_have_capitals:
        return set()
    uses = Counter(mention.key for mention in discourse.mentions)
    kin = naming.titles.familiar & definite.keys()
    return {noun for noun in kin if len(definite[noun]) >= max(_OFTEN, _MOSTLY * uses[noun])}


def _with_initial_titles(names: dict[str, Name], language: Language) -> dict[str, Name]:
    """ "M. Perrin" is Monsieur Perrin in a book that has the title, and no Marc Perrin."""
    titles, borne = language.naming.titles, {name.title for name in names.values()}
    spelled = {(name.given[0], name.surname) for name in names.values() if len(name.given) > 1}
    return names | {
        key: name._replace(title=title, given="", gender=titles.genders[title])
        for key, name in names.items()
        if (title := titles.initials.get(name.given))
        and not (name.title or name.middle or (name.given, name.surname) in spelled)
        and title in borne
    }


def _with_husbands(
    names: dict[str, Name], cues: Mapping[str, Counter[str]], language: Language
) -> dict[str, Name]:
    """ "Mrs. Orlo Thorne" bears her husband's name if the book's Orlo is a man."""
    wives = {
        key for key, name in names.items() if name.given and name.title in language.naming.titles.married
    }
    others: dict[str, Counter[str]] = defaultdict(Counter)
    for key in names.keys() - wives:
        others[names[key].given].update(cues.get(key, ()))
    return names | {
        key: names[key]._replace(given="", middle="", husband=names[key].given)
        for key in wives
        if gender_by_cues(others[names[key].given]) == Gender.MALE
    }


def _name_parts(counts: Mapping[str, int], language: Language) -> NameParts:
    parts, nothing_known = NameParts(), NameParts()
    names = [(language.parse_name(key, nothing_known), count) for key, count in counts.items()]
    for name, count in names:
        if (given := name.given or name.husband) and (name.surname or name.middle):
            parts.given[given] += count
    for name, count in names:
        # "Mr. Frank" and "Dapper Frank" make no surname of Frank, if the book has a Frank Marsh.
        is_dubbed = language.is_given_name(name.surname) and not language.is_given_name(name.given)
        is_full = name.husband or (name.given and not is_dubbed)
        if name.surname and (is_full or ((name.title or name.given) and not parts.given[name.surname])):
            parts.surname[name.surname] += count
    # Nor does a stray "Mr. Frank" in a book that mostly has plain "Frank".
    in_full = {name.surname for name, _ in names if name.husband or language.is_given_name(name.given)}
    for word, count in counts.items():
        if (
            count > _FAR_MORE * parts.surname[word] > 0
            and word not in in_full
            and _may_be_given(word, language)
        ):
            parts.given[word] = max(parts.given[word], parts.surname[word])
    return parts


def _may_be_given(word: str, language: Language) -> bool:
    is_listed = word in language.naming.given.genders or word in language.naming.given.pet_forms
    return is_listed and word not in language.naming.common_surnames


def _with_epithets(
    names: dict[str, Name], parts: NameParts, frequency: Mapping[str, int], language: Language
) -> dict[str, Name]:
    """ "Dapper Frank" has an everyday word before a given name, and no surname."""
    return names | {
        key: name._replace(given=name.surname, middle=name.given, surname="")
        for key, name in names.items()
        if name.surname
        and not name.middle
        and len(name.given) > 1
        and frequency.get(name.given)
        and not language.is_given_name(name.given)
        and parts.given[name.surname] > parts.surname[name.surname]
    }


def _family_names_first(names: dict[str, Name], language: Language) -> dict[str, Name]:
    """In "Lin Meiying", beside "Doctor Lin" and plain "Meiying", the first word is the surname."""
    seconds, titles = defaultdict(set), defaultdict(set)
    for name in names.values():
        if name.given and name.surname and not name.middle and not name.gender:
            seconds[name.given].add(name.surname)
        elif len(name.words) == 1:
            titles[min(name.words)].add(name.title)
    families = {
        first
        for first, found in seconds.items()
        if titles[first]
        and "" not in titles[first]
        and (len(found) > 1 or titles[first] - language.naming.titles_of_given_names)
        and not any(titles[second] - {""} for second in found)
    }
    givens = {second for first in families for second in seconds[first]}
    return {
        key: name._replace(given=name.surname, surname=name.given)
        if name.given in families or name.words <= givens
        else name
        for key, name in names.items()
    }


def _gender(name: Name, own_cues: Counter[str], language: Language) -> Gender:
    shown, listed = gender_by_cues(own_cues), language.naming.given
    in_full = {listed.genders.get(full) for full in listed.pet_forms.get(min(name.words or {""}), ())}
    if not (shown or name.gender) and len(name.words) == len(in_full) == 1:
        shown = in_full.pop() or shown
    is_bare_surname = name.words == {name.surname} and not name.title and own_cues["count"] > 2
    if language.naming.people_take_articles and is_bare_surname:
        # A woman's bare surname has the article, which would have shown her.
        return shown or language.likely_gender(name.surname) or Gender.MALE
    overrules = not name.title and abs(own_cues["he"] - own_cues["she"]) >= 6
    # Where pronouns show less than in English, even a word that may be a surname is worth a guess.
    given = name.given or name.lone * (
        language.naming.people_take_articles or not language.possessives_show_gender
    )
    return shown if shown and (overrules or not name.gender) else name.gender or language.likely_gender(given)
