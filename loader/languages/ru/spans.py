"""Where Russian names begin and end, and the nominative of each."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial, reduce
from itertools import pairwise
from math import log1p
from operator import and_
from typing import NamedTuple

from msgspec import structs

from ...records.mention import Form, Gender, Mention
from ...records.text import Text
from ...records.tokens import Feature, Pos, Role
from .. import language_for
from ..names.capitals import name_words
from .declension import (
    ANY_CASE,
    NOMINATIVE,
    PATRONYMIC,
    SURNAME,
    Inflection,
    analyser,
    cases_of,
    dictionary_tags,
    readings,
)
from .given_names import TITLES, full_names, is_short_form

_MASCULINE, _FEMININE = int(Feature.MASCULINE), int(Feature.FEMININE)
_CASES = [1 << bit for bit in range(ANY_CASE.bit_length()) if ANY_CASE >> bit & 1]
_SUFFIX = re.compile("(старш|младш)(?:ий|его|ему|им|ем|ая|ей|ую)")
_NUMBERED = re.compile(r"[^\W\d]+-?\d+")
_BEFORE_PATRONYMIC = re.compile(r"[ао](?= \w+[иы]ч\b)")
_SAME_STEM = 5
_AGREEMENT_WORTH = 3
_SURNAME_FIRST_WORTH = 0.5
_SUBJECT_REACH = 8
_LOOK_ALIKES = str.maketrans("aceëopxykABCEËHKMOPTXY", "асееорхукАВСЕЕНКМОРТХУ")
_CYRILLIC = re.compile("[а-яА-ЯёЁ]")
_PAST = int(Feature.PAST)


@lru_cache(maxsize=100_000)
def plain(word: str) -> str:
    """Lower case, with е for ё, and Cyrillic for the Latin look-alikes that scanning leaves in a word."""
    word = word.translate(_LOOK_ALIKES) if _CYRILLIC.search(word) else word
    return word.lower().replace("ё", "е")


@lru_cache(maxsize=100_000)
def title_of(word: str) -> str:
    if not word.isalpha() or word[:_SAME_STEM].lower().replace("ё", "е") not in _title_starts():
        return ""
    lemmas = (plain(parse.normal_form) for parse in analyser().parse(word) if "plur" not in parse.tag)
    return next((lemma for lemma in lemmas if lemma in TITLES), "")


@cache
def _title_starts() -> set[str]:
    """They spare most words the dictionary, which is slow."""
    forms = (form.word for title in TITLES for parse in analyser().parse(title) for form in parse.lexeme)
    return {plain(form)[:_SAME_STEM] for form in forms}


def gender_in(features: int) -> Gender:
    return Gender.MALE if features & _MASCULINE else Gender.FEMALE if features & _FEMININE else Gender.UNKNOWN


def find_names(text: Text) -> Iterator[Mention]:
    named = _named_tokens(text)
    runs = [[i for i in range(first, stop) if i in named] for first, stop in _runs(text, named)]
    doers = ((parts, _doer_gender(text, parts)) for parts in runs)
    subjects = Counter((plain(text.word[i]), gender) for parts, gender in doers for i in parts)
    support = _support(Counter(plain(text.word[i]) for i in named), subjects)
    agreeing = cache(partial(_agreeing, support))
    found = []
    for parts in runs:
        while parts:
            taken, choice = _longest_agreeing(text, parts, agreeing)
            found.append(_mention(text, parts[:taken], choice))
            parts = parts[taken:]
    return _with_written_nominatives(found)


def _with_written_nominatives(names: list[Mention]) -> Iterator[Mention]:
    """«Гаврила Ильича» is «Гаврило Ильич» or «Гаврила Ильич», whichever the book writes."""
    keys = Counter(name.key for name in names if name.key == plain(name.name))
    stem = partial(_BEFORE_PATRONYMIC.sub, "")
    usual = {stem(key): key for key, _ in reversed(keys.most_common())}
    for name in names:
        key = name.key if name.key in keys else usual.get(stem(name.key), name.key)
        yield name if key == name.key else structs.replace(name, key=key)


def _named_tokens(text: Text) -> set[int]:
    found = set(name_words(text, language_for("ru").naming.not_names, frozenset(), _SAME_STEM))
    word = text.word
    inner = {word[i] for i in found if not text.opens[i] and word[i - 1][-1:].isalpha()}
    found = {
        i for i in found if word[i] in inner or not _is_common_word(plain(word[i])) or word[i - 1] == ","
    }
    # The tagger takes some names that open a sentence for other words.
    for i in (text.tokens.opens > 0).nonzero()[0].tolist():
        if word[i].istitle() and not text.frequency.get(word[i].lower()) and full_names(plain(word[i])):
            found.add(i)
    initials = {i for i in found if len(word[i].rstrip(".")) == 1}
    # The tokenizer may leave punctuation on a word.
    found = {i for i in found if word[i].rstrip(".").replace("'", "").isalpha() or _is_numbered(text, i)}
    lone = {i for i in initials if not ({i + 1, i + 2, i - 1} & found or title_of(word[i - 1]))}
    titles = {i for i in found if title_of(word[i])}
    found = {i for i in found - lone - titles if "а" <= plain(word[i])[0] <= "я" or not text.opens[i]}
    # After its adjective, a title with a capital is the name itself: «Белая Королева».
    epithets = (i for i in found if word[i + 1].istitle() and not text.opens[i + 1] and title_of(word[i + 1]))
    return found | {i + 1 for i in epithets if _is_adjective(plain(word[i]))}


def _is_adjective(word: str) -> bool:
    return "ADJF" in dictionary_tags(word) and not SURNAME.fullmatch(word)


def _is_numbered(text: Text, i: int) -> bool:
    return bool(_NUMBERED.fullmatch(text.word[i])) and text.frequency[text.word[i]] > 1


@lru_cache(maxsize=100_000)
def _is_common_word(word: str) -> bool:
    tags = dictionary_tags(word)
    return (
        len(word) > 2 and bool(tags) and not tags & {"Name", "Surn", "Patr", "Geox"} and not full_names(word)
    )


def _runs(text: Text, named: set[int]) -> Iterator[tuple[int, int]]:
    word, stop = text.word, 0
    for first in sorted(named):
        if first < stop:
            continue
        stop = first + 1
        while text.opens[stop] < 2:
            is_link = (
                (word[stop] == "." and len(word[stop - 1]) == 1)
                or (word[stop] == "-" and text.glued(stop))
                or word[stop] in language_for("ru").naming.particles
            )
            if stop + is_link not in named or text.opens[stop + is_link] == 2:
                break
            stop += 1 + is_link
        yield first, stop


def _doer_gender(text: Text, parts: list[int]) -> Gender:
    """That of the verb beside a name, if the name alone can be its subject: «сказала Ярослава»."""
    first, stop, word = parts[0], parts[-1] + 1, text.word
    is_tag = word[first - 2] in ("—", "-") and text.pos[first - 1] == Pos.VERB
    verb = first - 1 if is_tag else stop
    if text.pos[verb] != Pos.VERB or not text.features[verb] & _PAST or text.pos[first - 1] == Pos.ADP:
        return Gender.UNKNOWN
    gender = gender_in(text.features[verb])
    has_rival = any(
        text.sentence[i] == text.sentence[verb]
        and not first <= i < stop
        and text.pos[i] in (Pos.NOUN, Pos.PROPN, Pos.PRON)
        and (i == first - 1 or (text.head[i] == verb and text.role[i] == Role.SUBJECT))
        and (text.pos[i] != Pos.NOUN or gender_in(text.features[i]) == gender)
        for i in range(max(first - _SUBJECT_REACH, 0), min(stop + _SUBJECT_REACH, len(text)))
    )
    return Gender.UNKNOWN if has_rival else gender


def _support(forms: Counter[str], subjects: Counter[tuple[str, Gender]]) -> dict[tuple[str, Gender], float]:
    """How well a book's other forms bear out each nominative: Орловым proves an Орлов, Орловой an Орлова."""
    seen: dict[tuple[str, Gender], float] = defaultdict(float)
    explained: dict[str, set[str]] = defaultdict(set)
    for form, count in forms.items():
        for reading in readings(form):
            if reading.known >= 0:
                explained[reading.lemma].add(form)
            is_nominative = reading.lemma == form and reading.known >= 0
            weight = 1.5 if is_nominative else 1 if reading.known >= 0 else 0.5
            seen[reading.lemma, reading.gender] += weight * log1p(count)
            if is_nominative:
                genders = [reading.gender] if reading.gender else [Gender.MALE, Gender.FEMALE]
                seen[form, reading.gender] += 2 * log1p(sum(subjects[form, gender] for gender in genders))
    # There is no Валентин in a book that never writes him so, if its Валентина has all his forms and more.
    needless = {
        lemma
        for lemma, own in explained.items()
        if lemma not in forms
        and any(r.lemma in forms and own < explained.get(r.lemma, own) for r in readings(min(own)))
    }
    return {lemma: log1p(weight) - (lemma[0] in needless) for lemma, weight in seen.items()}


class Choice(NamedTuple):
    readings: list[Inflection]
    # How well the dictionary and the book bear these readings out.
    merit: float = float("-inf")


def _longest_agreeing(text: Text, parts: list[int], agreeing: Callable) -> tuple[int, Choice]:
    """The words of one name share their case and gender; the next name may follow with no comma."""
    for taken in range(min(len(parts), 5), 1, -1):
        joint = _best_readings(text, parts[:taken], agreeing)
        alone = sum(_best_readings(text, [i], agreeing).merit for i in parts[:taken])
        if _are_two_given_names(text, parts[:taken]):
            continue
        if joint.merit >= alone - _AGREEMENT_WORTH and not _starts_anew(joint.readings):
            return taken, joint
        # Two people may stand so too, so the book must favour no other reading of any word.
        if joint.merit >= alone - _SURNAME_FIRST_WORTH and _is_surname_first(text, parts, joint.readings):
            return taken, joint
    choice = _best_readings(text, parts[:1], agreeing)
    return 1, choice if choice.readings else Choice(
        [Inflection(plain(text.word[parts[0]]), Gender.UNKNOWN, ANY_CASE)]
    )


def _are_two_given_names(text: Text, parts: list[int]) -> bool:
    """One in the nominative and one not, as in «сказал Глеб Марине»."""
    words = [plain(text.word[i]) for i in parts[-2:]]
    givens = [_given_names(word) for word in words]
    return all(givens) and (words[0] in givens[0]) != (words[1] in givens[1])


@lru_cache(maxsize=100_000)
def _given_names(word: str) -> set[str]:
    """Those that the word is surely a form of, unless it may be a surname or a patronymic."""
    lemmas = {own.lemma for own in readings(word) if own.known >= 1}
    if any(SURNAME.fullmatch(own) or PATRONYMIC.fullmatch(own) for own in lemmas if not _is_listed(own)):
        return set()
    return set(filter(_is_listed, lemmas))


def _is_listed(lemma: str) -> bool:
    return bool(full_names(lemma)) or ("Name" in dictionary_tags(lemma) and not PATRONYMIC.fullmatch(lemma))


def _is_surname_first(text: Text, parts: list[int], chosen: list[Inflection]) -> bool:
    """As in a register: «Громова Анна Львовна», or in the nominative «Громова Анна»."""
    surname, given, *rest = (reading.lemma for reading in chosen)
    if not SURNAME.fullmatch(surname) or not full_names(given) or title_of(text.word[parts[0] - 1]):
        return False
    if rest:
        # A nominative may pass for the case of a word that does not decline.
        is_plain = [reading.lemma == plain(text.word[i]) for i, reading in zip(parts, chosen, strict=False)]
        return len(rest) == 1 and bool(PATRONYMIC.fullmatch(rest[0])) and len(set(is_plain)) == 1
    is_whole = len(parts) == 2 and not is_short_form(given)
    return is_whole and [surname, given] == [plain(text.word[i]) for i in parts]


def _starts_anew(chosen: list[Inflection]) -> bool:
    """Whether a given name comes after a surname or a patronymic, as it hardly does in fiction."""
    return any(
        (
            full_names(later.lemma)
            and not full_names(earlier.lemma)
            and (SURNAME.fullmatch(earlier.lemma) or PATRONYMIC.fullmatch(earlier.lemma))
        )
        or (
            earlier.lemma[:6] == later.lemma[:6]
            and not PATRONYMIC.fullmatch(later.lemma)
            and len(later.lemma) > 1
        )
        for earlier, later in pairwise(chosen)
    )


def _best_readings(text: Text, parts: list[int], agreeing: Callable) -> Choice:
    head = text.head_of(parts[0], parts[-1] + 1)
    tagged_case, tagged_gender = text.features[head] & ANY_CASE, gender_in(text.features[head])
    # Between two names, a verb is more often the first one's, whatever the parser says.
    is_second = text.head[head] == parts[0] - 1 and text.pos[parts[0] - 2] == Pos.PROPN
    is_subject = text.role[head] == Role.SUBJECT and not is_second
    verb_gender = gender_in(text.features[text.head[head]]) if is_subject else _doer_gender(text, parts)
    title_gender = TITLES.get(title_of(text.word[parts[0] - 1]), 0)
    after_preposition = text.pos[parts[0] - 1] == Pos.ADP
    best, best_score = Choice([]), float("-inf")
    for gender, case, choice in agreeing(*(text.word[i] for i in parts)):
        score = 0.5 * (gender == tagged_gender) + 2 * (gender == title_gender) + 0.6 * (case == tagged_case)
        if case == NOMINATIVE:
            score += 1.5 * (gender == verb_gender) - 3 * after_preposition
        if score + choice.merit > best_score:
            best, best_score = choice, score + choice.merit
    return best


def _agreeing(support: dict, *words: str) -> list[tuple[Gender, int, Choice]]:
    """The best readings of the words in each gender and case that fits them all."""
    options, found = [readings(plain(word).rstrip(".")) for word in words], []
    for number, word in enumerate(map(plain, words)):
        # «Глебу» is no foreign name that does not decline.
        if word[-1] in "ую" and _given_names(word) - {word}:
            options[number] = tuple(own for own in options[number] if own.lemma != word)
    for gender in (Gender.MALE, Gender.FEMALE):
        fitting = [[r for r in option if r.gender in (gender, Gender.UNKNOWN)] for option in options]
        for case in _CASES:
            chosen, merit = [], 0
            for option in fitting:
                ranked = [
                    (r.known + 2 * support.get((r.lemma, r.gender), 0), r) for r in option if r.cases & case
                ]
                if not ranked:
                    break
                gain, reading = max(ranked)
                merit += gain
                chosen.append(reading)
            if len(chosen) == len(words):
                found.append((gender, case, Choice(chosen, merit)))
    return found


def _mention(text: Text, parts: list[int], choice: Choice) -> Mention:
    chosen = choice.readings
    first, stop, word = parts[0], parts[-1] + 1, text.word
    key = ""
    for i, reading in zip(parts, chosen, strict=True):
        joint = "-" if word[i - 1] == "-" and key else " " * bool(key)
        key += joint + reading.lemma + "." * (len(reading.lemma) == 1)
    gender = next((r.gender for r in reversed(chosen) if r.gender and _shows_gender(r.lemma)), Gender.UNKNOWN)
    title = title_of(word[first - 1])
    cases = reduce(and_, (reading.cases for reading in chosen))
    if title and not text.opens[first] and gender in (0, TITLES[title]) and cases & cases_of(word[first - 1]):
        first, key, gender = first - 1, f"{title} {key}", TITLES[title]
    if word[stop] == "-" and (suffix := _SUFFIX.fullmatch(word[stop + 1])):
        stop, key = stop + 2, f"{key} {suffix[1]}ий"
    name = text.written(first, stop)
    return Mention(
        first, stop, text.head_of(first, stop), Form.NAME, name, key, gender=gender, plural=chosen[-1].plural
    )


@lru_cache(maxsize=100_000)
def _shows_gender(lemma: str) -> bool:
    is_given = "Name" in dictionary_tags(lemma) and lemma[-1] not in "ая"
    return bool(full_names(lemma) or PATRONYMIC.fullmatch(lemma) or SURNAME.fullmatch(lemma) or is_given)
