"""What one document shows about each of its names, before anything is decided."""

from collections import Counter
from collections.abc import Container
from typing import ClassVar

import numpy as np
from msgspec import Struct

from ..languages.base import Language
from ..records.columns import MentionColumns, numbered
from ..records.mention import Form, Gender, Kind, Mention
from ..records.text import Text
from ..records.tokens import Feature, Guess, Pos, Role
from .company import Company, find_company
from .interactions import Interactions, find_interactions
from .markers import count_governors

_GUESSES = {Guess.PERSON: "guessed person", Guess.PLACE: "guessed place", Guess.GROUP: "guessed group"}
_GENDERS = {Gender.MALE: "he", Gender.FEMALE: "she"}
_MASCULINE, _FEMININE = int(Feature.MASCULINE), int(Feature.FEMININE)
_SUBJECT, _NAME, _PRONOUN = int(Role.SUBJECT), int(Form.NAME), int(Form.PRONOUN)
_PRONOUN_REACH, _SUBJECT_REACH, _FOLLOWING = 20, 45, 9
_QUOTES = frozenset({'"', "'", "«", "»", "—", "-"})
_CRY_ENDS = frozenset("!?")
_PAUSES = _CRY_ENDS | {",", ".", "...", "…"}

Cues = dict[str, dict[str, int]]


class BookNames(Struct, frozen=True):
    stored_as: ClassVar = "book-names"

    tokens: int
    # For each name, how often each sign of its kind or gender was seen.
    cues: Cues
    nouns: dict[str, int]
    governors: Cues
    interactions: Interactions
    company: Company
    # How often each noun is the subject of a verb of speech.
    speaking_nouns: dict[str, int]


class Mentions(Struct, frozen=True):
    stored_as: ClassVar = "mentions"

    mentions: list[Mention]


def count_names(text: Text, mentions: list[Mention], language: Language) -> BookNames:
    indexes = [index for index, mention in enumerate(mentions) if mention.form == _NAME]
    entities = [mention for mention in mentions if mention.form != _PRONOUN]
    names, nouns = [mentions[index] for index in indexes], [noun for noun in entities if noun.form != _NAME]
    keys, key = numbered([name.key for name in names])
    counted: Cues = {
        one: {"lower case": text.frequency.get(one, 0) * language.has_name_rules} for one in keys
    }
    for sign, shown in _kind_signs(text, names, language).items():
        for one, count in zip(keys, np.bincount(key[shown]).tolist(), strict=False):
            if count:
                counted[one][sign] = count
    for index, name in zip(indexes, names, strict=True):
        for sign in _gender_cues(text, name, mentions[index + 1 : index + _FOLLOWING], language):
            counted[name.key][sign] = counted[name.key].get(sign, 0) + 1
    interactions = find_interactions(text.tokens, entities)
    return BookNames(
        tokens=len(text),
        cues=counted,
        nouns=dict(Counter(noun.key for noun in nouns)),
        governors=count_governors(text.tokens, names),
        interactions=interactions,
        company=find_company(text, entities, interactions.entities),
        speaking_nouns=dict(Counter(noun.key for noun in nouns if _noun_speaks(text, noun, language))),
    )


def _noun_speaks(text: Text, noun: Mention, language: Language) -> bool:
    verbs = language.speech_verbs
    says = text.role[noun.head] == _SUBJECT and text.lemma[text.head[noun.head]] in verbs
    return noun.definite and not noun.plural and (says or text.lemma[noun.first - 2] in verbs)


def _kind_signs(text: Text, names: list[Mention], language: Language) -> dict[str, np.ndarray]:
    """For each sign, the names that show it."""
    own, each = MentionColumns.read(names), np.ones(len(names), bool)
    if not language.has_name_rules:
        return {"count": each} | {f"tagged {kind.name}": own.kind == kind for kind in Kind}

    def among(listed: Container[str], tokens: np.ndarray, column: list[str] = text.word) -> np.ndarray:
        return np.array([column[i] in listed for i in tokens.clip(-1, len(text)).tolist()], bool)

    def are_words(tokens: np.ndarray) -> np.ndarray:
        return np.array([text.word[i][-1:].isalpha() for i in tokens.clip(-1).tolist()], bool)

    first, stop, tokens = own.first, own.stop, text.tokens
    role, governor, before = tokens.role[own.head], tokens.head[own.head], first - 1 - own.definite
    after_comma, before_comma = among({","}, first - 1), among({","}, stop)
    after_speech = among(language.speech_verbs, before, text.lemma) & ~are_words(before - 1)
    # The parser takes the cry in `"Nonsense!" said Ada` for a subject.
    is_subject = (role == _SUBJECT) & ~among(_CRY_ENDS, stop)
    is_subject &= ~(before_comma & (among(_QUOTES, stop + 1) | among(_QUOTES, first - 1)))
    says = is_subject & among(language.speech_verbs, governor, text.lemma)
    is_quoted = after_speech & among(_QUOTES, before - 1)
    for near in (before, governor + 1, governor + 2):
        is_quoted[says] |= among(_QUOTES, near[says])
    guess = np.maximum.reduceat(np.asarray(text.guess), np.column_stack([first, stop]).ravel())[::2]
    return {
        "count": each,
        "speaks": after_speech | says,
        "quoted": is_quoted,
        "acts": is_subject & (tokens.pos[governor] == Pos.VERB),
        "cried": among(_PAUSES, stop) & ~are_words(first - 1) & ~after_comma,
        "owns": among(language.speech.possessive_words, stop) | _are_genitives(text, names, language),
        "addressed": among(',"«—', first - 1) & among(",!?", stop) & ~(after_comma & before_comma),
        "who": before_comma & among(language.naming.personal_relatives, stop + 1),
        "located": np.array([language.is_located(text, name) for name in names], bool),
        "definite": own.definite > 0,
        "indefinite": among(language.naming.indefinite_articles, first - 1),
        "modifies": np.isin(role, (Role.NAME_PART, Role.ADJECTIVE)),
        "plural": own.plural > 0,
        "guessed other": np.isin(guess, (Guess.INSIDE, Guess.OTHER)),
        **{sign: guess == guessed for guessed, sign in _GUESSES.items()},
    }


def _are_genitives(text: Text, names: list[Mention], language: Language) -> np.ndarray:
    if not language.naming.case_endings:
        return np.zeros(len(names), bool)
    is_declined = np.array([not name.key.endswith(name.name[-2:].lower()) for name in names], bool)
    return is_declined & np.isin([text.pos[name.stop] for name in names], (Pos.NOUN, Pos.ADJ))


def _next_subject(text: Text, mention: Mention, following: list[Mention]) -> list[str]:
    """The gender of a pronoun that goes on from this subject, unless one of that gender has come between."""
    between = set()
    for other in following:
        if (
            other.first - mention.stop > _SUBJECT_REACH
            or text.paragraph[other.first] != text.paragraph[mention.first]
        ):
            break
        if other.person == 3 and other.form == _PRONOUN and text.role[other.head] == _SUBJECT:
            return [_GENDERS[other.gender]] if other.gender and other.gender not in between else []
        if other.form == _NAME:
            break
        if other.form == Form.DESCRIPTION:
            between.add(other.gender)
    return []


def _gender_cues(text: Text, mention: Mention, following: list[Mention], language: Language) -> list[str]:
    if mention.gender:
        return [_GENDERS[mention.gender]] * 2
    if text.role[mention.head] != _SUBJECT:
        return []
    if agreement := text.features[text.head[mention.head]] & (_MASCULINE | _FEMININE):
        return ["he" if agreement == _MASCULINE else "she"] * 2
    if not language.possessives_show_gender:
        return _next_subject(text, mention, following)
    for other in following[:3]:
        if (
            other.first - mention.stop > _PRONOUN_REACH
            or text.paragraph[other.first] != text.paragraph[mention.first]
        ):
            break
        if language.speech.comma_outside_marks and not _QUOTES.isdisjoint(
            text.word[mention.stop : other.first]
        ):
            # «, sagte Vogt, »sie
            break
        if other.person == 3:
            # "Ada saw him" says nothing of Ada; "Ada took her hat" and "Ada knew she" mostly do.
            points_back = text.role[other.head] in (Role.POSSESSOR, Role.SUBJECT)
            points_back |= other.key in language.reflexive_pronouns
            return [_GENDERS[other.gender]] if other.form == _PRONOUN and points_back else []
    return []
