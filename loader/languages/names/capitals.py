"""Tell the capital of a name from that of a sentence's first word, or of a German noun."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Set

import numpy as np

from ...records.text import Text
from ...records.tokens import Guess, Opens, Pos, Role
from ..naming import NamingWords
from ..vocabulary import NounWords

_OPENERS = {'"', "'", "«", "„", "(", "[", "--", "—", "-", ":", "!", "?", ".", "...", "…", ";", "»"}
_OPENERS |= {"''", "‹", "›", "¿", "¡"}
_NOMINAL = {Pos.PROPN, Pos.NOUN, Pos.ADJ, Pos.X}
_NAMING = {*_NOMINAL, Pos.NUM}
_RECURRING = 3
_NUMERAL = re.compile(r"[IVXLC]{2,}\.*")
# A particle written as one word with the name: "d'Arcy".
_PREFIX = re.compile(r"[a-zа-я]{1,4}'(?=\w{2})")
_BEFORE_NOUNS = (int(Pos.DET), int(Pos.ADJ), int(Pos.NUM))
_LEAST_EVIDENCE, _DOUBT_OF_RARE, _ACTING, _MOSTLY, _SELDOM = 0.45, 0.8, 6, 0.75, 50


def name_words(
    text: Text, never: Set[str], abbreviations: Set[str], stem: int = 0, possessives: Set[str] = frozenset()
) -> list[int]:
    """The tokens that belong to names. Words that share `stem` first letters vouch for each other."""
    strings = text.tokens.strings
    capitalised = text.where(np.array([_is_capitalised(s) and s.lower() not in never for s in strings], bool))
    word, opens, pos, frequency = text.word, text.opens, text.pos, text.frequency
    inner = {
        i
        for i in capitalised
        if not word[i].isupper()
        and (
            (not opens[i] and word[i - 1] not in _OPENERS)
            or word[i][0].islower()
            or (word[i - 2] if word[i - 1] == "." else word[i - 1].rstrip(".")).lower() in abbreviations
        )
    }
    inside_sentences = Counter(word[i] for i in inner)
    stems = {name[:stem] for name in inside_sentences if stem and not frequency.get(name.lower())}
    # As of text messages: "Ada: on my way".
    labels = Counter(word[i] for i in capitalised if opens[i] == Opens.PARAGRAPH and word[i + 1] == ":")

    def is_name(i: int) -> bool:
        written = word[i]
        lower = written.lower()
        if len(written.rstrip(".")) == 1:
            return (
                written.endswith(".")
                or word[i + 1] == "."
                or word[i - 1].lower().rstrip(".") in abbreviations
            )
        vouched, common = (
            inside_sentences[written.title()] or inside_sentences[written],
            frequency.get(lower, 0),
        )
        if lower.rstrip(".") in abbreviations or (labels[written] > 1 and not common):
            return True
        if pos[i] == Pos.AUX and pos[i + 1] in (Pos.PRON, Pos.DET, Pos.PROPN):
            return False
        if written.isupper():
            return vouched > common or (not common and frequency.get(written.title(), 0) > 0)
        if not common and (pos[i] == Pos.PROPN or vouched > 1 or (vouched and pos[i] in _NOMINAL)):
            return True
        if vouched:
            before_verb = pos[i + 1] in (Pos.VERB, Pos.AUX) or word[i + 1] in possessives
            sure = pos[i] == Pos.PROPN and vouched * 10 > common
            return sure or (vouched > common and (pos[i] in _NOMINAL or before_verb))
        return not common and pos[i] in _NOMINAL and written[:stem] in stems

    return [i for i in capitalised if i in inner or is_name(i)]


def _is_capitalised(word: str) -> bool:
    if "'" in word and (prefix := _PREFIX.match(word)):
        return word[prefix.end()].isupper()
    return word[0].isupper() and not _NUMERAL.fullmatch(word)


def everyday_words(text: Text, named: Set[int], naming: NamingWords, pronouns: Iterable[str]) -> set[int]:
    """Those of `not_names` that this book makes names of: "Mrs. Dear", "Three Toes", "Du Val"."""
    word, titles = text.word, naming.titles
    everyday = naming.not_names - (set(pronouns) - naming.particles)
    listed = [len(s) > 1 and s.istitle() and s.lower() in everyday for s in text.tokens.strings]
    places: dict[tuple[str, ...], list[int]] = defaultdict(list)
    uses: Counter[tuple[str, ...]] = Counter()
    for i in text.where(np.array(listed, bool)):
        before = i - 1 - (word[i - 1] == "." and word[i - 2].lower() in titles.abbreviations)
        leads = i + 1 in named and text.opens[i + 1] < 2
        is_proper, is_particle = text.pos[i] == Pos.PROPN, leads and word[i].lower() in naming.particles
        is_inner = word[before].isalpha() or word[before].lower().rstrip(".") in titles.abbreviations
        is_inner = (is_inner or (is_particle and word[before] == ",")) and text.opens[i] < 2
        follows = is_inner and before in named and not is_particle
        if not (is_proper or is_particle or (text.pos[i] in _NAMING and (follows or leads))):
            continue
        name = (word[i], word[i + 1]) if leads and not follows else (word[i],)
        places[name].append(i)
        if is_inner and (is_particle or (is_proper and follows and titles.is_addressed_so(word[before]))):
            uses[name] += _RECURRING
        uses[name] += is_inner and (follows or leads or text.role[i] == Role.SUBJECT)
    return {i for name, found in places.items() if uses[name] >= _RECURRING for i in found}


def without_nouns(text: Text, capitalised: Set[int], naming: NamingWords, nouns: NounWords) -> set[int]:
    """Where all nouns have capitals, each word is judged by all the places where it stands."""
    word, pos, titles, givens = text.word, text.pos, naming.titles, naming.given.genders
    places: dict[str, list[int]] = defaultdict(list)
    for i in capitalised:
        places[word[i].title()].append(i)
    leads = {s for s in text.tokens.strings if s[0].isupper() and (titles.of(s) or s.lower() in givens)}

    def is_announced(i: int) -> bool:
        """After a title or a given name."""
        before = i - 1 - (word[i - 1] in naming.particles or word[i - 1] == ".")
        return word[before] in leads and not text.opens[i] and word[i - 1] != "."

    def has_article(i: int) -> bool:
        """It may be one word with a preposition: "im"."""
        is_contracted = pos[i - 1] == Pos.ADP and word[i - 1].lower() != text.lemma[i - 1]
        return pos[i - 1] in _BEFORE_NOUNS or is_contracted

    names, named = set(), set()
    for written, found in places.items():
        lower, count = written.lower(), len(found)
        if titles.of(lower) or len(lower.rstrip(".")) == 1:
            named.update(found)
            continue
        if lower.partition("'")[0] in naming.not_names or lower in naming.places.endings:
            continue
        announced, bare = [i for i in found if is_announced(i)], [i for i in found if not has_article(i)]
        proper = sum(pos[i] == Pos.PROPN for i in found) / count
        marked = sum(Guess.PLACE >= text.guess[i] > Guess.NONE for i in found) / count
        if any(pos[i] == Pos.PROPN for i in announced):
            # "Die Vogt" is tagged as a noun, and marked as a name of any kind.
            marked = 2 * sum(text.guess[i] > Guess.NONE for i in found) / count
        # A common noun that acts has an article.
        acts = sum(text.role[i] == Role.SUBJECT and pos[text.head[i]] == Pos.VERB for i in bare)
        most_announced = max(Counter(word[i - 1] for i in announced).values(), default=0)
        is_noun = nouns.gender_of(lower) is not None or nouns.gender_of(lower[:-1]) is not None
        evidence = proper + marked / 2 + 2 * len(announced) / (count + 1) - (1 - len(bare) / count) / 2
        evidence += (lower in givens) + lower.endswith(naming.places.endings) * marked - is_noun
        evidence += min(_ACTING * max(acts - 1, 0) / count, 1) * (len(bare) > _MOSTLY * count)
        evidence += most_announced > 1 + count / _SELDOM
        # The rarer the word, the less a stray tag may decide.
        if evidence > _LEAST_EVIDENCE + _DOUBT_OF_RARE / (count + 1):
            names.add(written)
        else:
            named.update(i for i in announced if pos[i] == Pos.PROPN)
    endings = naming.case_endings
    declined = {name + end for name in names for end in endings if end[-1] == "s" or name.lower() in givens}
    return named.union(*(places[name] for name in names | (declined & places.keys())))
