"""What one document shows about each of its names, before anything is decided."""

from collections import Counter, defaultdict
from typing import ClassVar

from msgspec import Struct

from ..languages.base import Language
from ..records.mention import Form, Gender, Kind, Mention
from ..records.text import Text
from ..records.tokens import Feature, Guess, Pos, Role
from .company import Company, find_company
from .interactions import Interactions, find_interactions
from .markers import count_governors

_GUESSES = {Guess.PERSON: "guessed person", Guess.PLACE: "guessed place", Guess.GROUP: "guessed group"}
_GENDERS = {Gender.MALE: "he", Gender.FEMALE: "she"}
_MASCULINE, _FEMININE = int(Feature.MASCULINE), int(Feature.FEMININE)
_MODIFIERS = (Role.NAME_PART, Role.ADJECTIVE)
_SUBJECT, _VERB = int(Role.SUBJECT), int(Pos.VERB)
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
    seen: dict[str, list[str]] = defaultdict(list)
    for index, mention in enumerate(mentions):
        if mention.form == Form.NAME:
            cues = seen[mention.key]
            cues += _kind_cues(text, mention, language)
            cues += _gender_cues(text, mention, mentions[index + 1 : index + _FOLLOWING], language)
    counted = {key: dict(Counter(cues)) for key, cues in seen.items()}
    for key, cues in counted.items():
        cues["lower case"] = text.frequency.get(key, 0) * language.has_name_rules
    nouns = [mention for mention in mentions if mention.form == Form.DESCRIPTION]
    interactions = find_interactions(text.tokens, mentions)
    return BookNames(
        tokens=len(text),
        cues=counted,
        nouns=dict(Counter(noun.key for noun in nouns)),
        governors=count_governors(text.tokens, mentions),
        interactions=interactions,
        company=find_company(text, mentions, interactions.entities),
        speaking_nouns=dict(Counter(noun.key for noun in nouns if _noun_speaks(text, noun, language))),
    )


def _noun_speaks(text: Text, noun: Mention, language: Language) -> bool:
    verbs = language.speech_verbs
    says = text.role[noun.head] == _SUBJECT and text.lemma[text.head[noun.head]] in verbs
    return noun.definite and not noun.plural and (says or text.lemma[noun.first - 2] in verbs)


def _kind_cues(text: Text, mention: Mention, language: Language) -> list[str]:
    if not language.has_name_rules:
        return ["count", f"tagged {Kind(mention.kind).name}"]
    word, first, stop = text.word, mention.first, mention.stop
    role, governor = text.role[mention.head], text.head[mention.head]
    before = first - 1 - mention.definite
    after_speech = text.lemma[before] in language.speech_verbs and not word[before - 1][-1:].isalpha()
    # The parser takes the cry in `"Nonsense!" said Ada` for a subject.
    is_subject = role == _SUBJECT and word[stop] not in _CRY_ENDS
    if is_subject and word[stop] == ",":
        is_subject = word[stop + 1] not in _QUOTES and word[first - 1] not in _QUOTES
    says = is_subject and text.lemma[governor] in language.speech_verbs
    signs = {
        "count": True,
        "speaks": after_speech or says,
        "quoted": (after_speech and word[before - 1] in _QUOTES)
        or (says and (word[before] in _QUOTES or not _QUOTES.isdisjoint(word[governor : governor + 3]))),
        "acts": is_subject and text.pos[governor] == _VERB,
        "cried": word[stop] in _PAUSES and not (word[first - 1][-1:].isalpha() or word[first - 1] == ","),
        "owns": word[stop] in language.speech.possessive_words or _is_genitive(text, mention, language),
        "addressed": word[first - 1] in ',"«—'
        and word[stop] in ",!?"
        and word[first - 1] + word[stop] != ",,",
        "who": word[stop] == "," and word[stop + 1] in language.naming.personal_relatives,
        "located": language.is_located(text, mention),
        "definite": mention.definite,
        "indefinite": word[first - 1] in language.naming.indefinite_articles,
        "modifies": role in _MODIFIERS,
        "plural": mention.plural,
    }
    cues = [sign for sign, shown in signs.items() if shown]
    if guess := max(text.guess[first:stop]):
        cues.append(_GUESSES.get(Guess(guess), "guessed other"))
    return cues


def _is_genitive(text: Text, mention: Mention, language: Language) -> bool:
    is_declined = bool(language.naming.case_endings) and not mention.key.endswith(mention.name[-2:].lower())
    return is_declined and text.pos[mention.stop] in (Pos.NOUN, Pos.ADJ)


def _next_subject(text: Text, mention: Mention, following: list[Mention]) -> list[str]:
    """The gender of a pronoun that goes on from this subject, unless one of that gender has come between."""
    between = set()
    for other in following:
        if (
            other.first - mention.stop > _SUBJECT_REACH
            or text.paragraph[other.first] != text.paragraph[mention.first]
        ):
            break
        if other.person == 3 and other.form == Form.PRONOUN and text.role[other.head] == _SUBJECT:
            return [_GENDERS[other.gender]] if other.gender and other.gender not in between else []
        if other.form == Form.NAME:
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
            return [_GENDERS[other.gender]] if other.form == Form.PRONOUN and points_back else []
    return []
