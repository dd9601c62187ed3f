"""The rules for a language that writes its names with capitals. Its folder gives them their words."""

import unicodedata
from collections import Counter
from collections.abc import Iterator

import numpy as np
from msgspec import structs

from ..records.mention import Form, Gender, Mention
from ..records.names import Name
from ..records.text import Text
from ..records.tokens import Feature, Guess, Pos, Role
from . import ready_languages
from .base import Language, NameParts, sum_of_shapes
from .names.capitals import everyday_words, name_words, without_nouns
from .names.parts import parse_name
from .names.spans import Spans

_PLURAL = int(Feature.PLURAL)
_SHORTEST_STEM = 3
_AFTER_SPEECH = frozenset("\"'»«")


class CapitalisedLanguage(Language):
    has_name_rules = True

    def find_names(self, text: Text) -> Iterator[Mention]:
        if not self.parsing.finds_own_names and _has_trusted_marks(text):
            return super().find_names(text)
        found = Spans(text, self.name_tokens(text), self.naming, self.speech.possessive_words).mentions()
        return (self._with_articles_gender(text, mention) for mention in found)

    def _with_articles_gender(self, text: Text, name: Mention) -> Mention:
        is_definite = (
            text.pos[name.first - 1] == Pos.DET
            and text.lemma[name.first - 1] in self.naming.definite_articles
        )
        if name.gender or not is_definite or text.pos[name.stop] == Pos.NOUN:
            return name
        gender = self.gender_shown(text, name.first - 1)
        return structs.replace(name, gender=gender) if gender else name

    def name_tokens(self, text: Text) -> set[int]:
        naming = self.naming
        abbreviations, possessives = naming.titles.abbreviations, self.speech.possessive_words
        found = set(name_words(text, naming.not_names, abbreviations, possessives=possessives))
        if naming.nouns_have_capitals:
            return without_nouns(text, found, naming, self.nouns)
        return found | everyday_words(text, found, naming, self.pronouns)

    def find_nouns(self, text: Text) -> Iterator[Mention]:
        tokens, nouns, tail = text.tokens, self.nouns, list(self.nouns.tail)
        genders = {lemma: nouns.gender_of(lemma) for lemma in tokens.strings}
        genders |= {noun: Gender.UNKNOWN for noun in self._speaking_nouns(text) if genders[noun] is None}
        animate = np.array([genders[lemma] is not None for lemma in tokens.strings], bool)[tokens.lemma]
        titles = self._declined_titles()
        if titles:
            genders |= {title: nouns.genders[title] for title in titles.values()}
            animate |= np.array([word in titles for word in tokens.strings], bool)[tokens.word]
        is_noun = np.isin(tokens.pos, [Pos.NOUN, Pos.PROPN]) & (tokens.role != Role.NAME_PART)
        for i in np.flatnonzero(animate & is_noun).tolist():
            noun = lemma = titles.get(text.word[i]) or text.lemma[i]
            # "Herr Major" is one mention, and as definite as "der Major".
            is_addressed = self.naming.nouns_have_capitals and not self.is_someone(text, i - 1)
            first, stop = i - is_addressed, i + 1
            before = first - 1
            while text.role[before] == Role.ADJECTIVE and before > 0:
                before -= 1
            if tail and text.word[stop : stop + len(tail)] == tail:
                noun, stop = noun + "".join(tail), stop + len(tail)
            if self.is_someone(text, i):
                written = text.word[i] if stop == first + 1 else text.written(first, stop)
                articles = (text.lemma[before], text.word[before].lower())
                yield Mention(
                    first, stop, i, Form.DESCRIPTION, written, noun,
                    gender=genders[lemma] or self.gender_shown(text, before),
                    plural=bool(text.features[i] & _PLURAL),
                    definite=is_addressed or not self.naming.definite_articles.isdisjoint(articles),
                )  # fmt: skip

    def _speaking_nouns(self, text: Text) -> set[str]:
        """No list has every noun for a person, but "said the lama" after a speech shows one."""
        word, pos, found = text.word, text.pos, set()
        saying = np.array([lemma in self.speech_verbs for lemma in text.tokens.strings], bool)
        for verb in np.flatnonzero(saying[text.tokens.lemma]).tolist():
            is_inverted = text.lemma[verb + 1] in self.speech.articles and word[verb - 1] in _AFTER_SPEECH
            noun, mark = (verb + 2, verb - 1) if is_inverted else (verb - 1, verb - 3)
            while is_inverted and pos[noun] in (Pos.ADJ, Pos.NOUN) and pos[noun + 1] in (Pos.ADJ, Pos.NOUN):
                noun += 1
            if mark > 0 and word[mark] in _AFTER_SPEECH and word[mark - 1] in ",?!" and pos[noun] == Pos.NOUN:
                is_owner = word[noun + 1] in self.speech.possessive_words
                if (is_inverted or word[noun - 1] in self.speech.articles) and not is_owner:
                    found.add(text.lemma[noun])
        return found - self.speech.speech_nouns - self.speech.no_speakers

    def _declined_titles(self) -> dict[str, str]:
        """The parser often leaves the ending on "Freiherrn"."""
        spellings = self.naming.titles.spellings if self.naming.case_endings else {}
        return {word.title(): title for word, title in spellings.items() if title in self.nouns.genders}

    def is_someone(self, text: Text, noun: int) -> bool:
        """Not the first noun of "Herr Major" or "madame la comtesse"."""
        titles, after = self.naming.titles, noun + 1
        if not (self.naming.nouns_have_capitals or titles.in_lower_case):
            return True
        after += titles.in_lower_case and text.lemma[after] in self.naming.definite_articles
        if not titles.is_addressed_so(text.word[noun]):
            return True
        return self.nouns.genders.keys().isdisjoint((text.lemma[after], titles.of(text.word[after])))

    def gender_shown(self, text: Text, article: int) -> Gender:
        """By the word before a noun that serves for men and women."""
        return self.reference.gendered_articles.get(text.word[article].lower(), Gender.UNKNOWN)

    def is_located(self, text: Text, mention: Mention) -> bool:
        places, role = self.naming.places, text.role[mention.head]
        if text.word[mention.stop] in self.speech.possessive_words or role in (
            Role.NAME_PART,
            Role.ADJECTIVE,
        ):
            return False
        has_article = self.naming.people_take_articles and text.pos[mention.first - 1] == Pos.DET
        before = mention.first - 1 - (mention.definite or has_article)
        preposition, governor = text.lemma[before], text.lemma[text.head[mention.head]]
        if preposition in places.placing:
            return not {governor, text.lemma[before - 1]} & places.aiming_verbs
        if preposition in places.leading:
            is_guessed = preposition in places.marking and text.guess[mention.first] == Guess.PLACE
            return governor in places.motion_verbs or is_guessed
        return preposition in places.reaching_verbs and role == Role.OBJECT

    def shape_of(self, key: str) -> int:
        naming, titles, places, words = self.naming, self.naming.titles, self.naming.places, key.split()
        first, last, is_longer = words[0], words[-1], len(words) > 1
        title, singular = titles.of(first), self.family_of(key)
        own = words[bool(title) and is_longer].partition("-")[0]
        # "Mrs. Street" is no street.
        may_be_place = not (title in self.civil_titles and len(words) == 2)
        return sum_of_shapes(
            TITLED=title,
            CIVIL_TITLE=title in self.civil_titles,
            PLURAL_TITLE=title in titles.plural or (is_longer and first in naming.family_articles[:1]),
            GIVEN=self.is_given_name(own),
            PET_FORM=self.full_names(own),
            INITIAL=own.endswith(".") and own[:-1] not in naming.kept_particles,
            FAMILY_NAME=last in naming.common_surnames or self.patronymic(last),
            PARTICLE=is_longer and any(word.rstrip(".") in naming.particles for word in words),
            ANIMATE=last in self.nouns.genders,
            PLACE_WORD=may_be_place and last in places.last,
            SURE_PLACE=(is_longer and may_be_place and (last in places.sure or first in places.first))
            or key.endswith(places.endings)
            or key in places.well_known,
            NOT_CAST=key in naming.not_cast or singular in naming.not_cast,
            BEGINS_NOT_CAST=is_longer and first in naming.not_cast and not title,
            DIVINE=first in naming.divine or last in naming.divine,
            PLURAL_ENDING=singular != key,
        )

    def is_given_name(self, word: str) -> bool:
        return word in self.naming.given.genders

    def is_common_name(self, word: str) -> bool:
        naming = self.naming
        lists = naming.given.genders, naming.common_surnames, naming.not_cast, naming.titles.genders
        return any(word in listed for listed in (*lists, naming.places.last, self.nouns.genders))

    def parse_name(self, key: str, parts: NameParts) -> Name:
        return parse_name(key, parts, self.naming, self.patronymic)

    def patronymic(self, word: str) -> tuple[str, Gender] | None:
        """The father's name, and the bearer's gender."""
        return None

    def takes_article(self, key: str, name: Name) -> bool:
        is_full = name.given in self.naming.given.genders and bool(name.surname)
        return not (is_full or self.naming.titles.is_addressed_so(key.split()[0]))

    def name_families(self, given: str) -> set[str]:
        return {_unaccented(given)[:_SHORTEST_STEM], given, *self.naming.given.pet_forms.get(given, ())}

    def is_pet_name(self, short: str, given: str) -> bool:
        names = self.naming.given
        if given in names.pet_forms.get(short, ()):
            return True
        # A listed name is one in its own right: Henriette is no Henri.
        if short == given or short in names.genders:
            return False
        stems = (_unaccented(short.removesuffix(end)) for end in names.pet_endings if short.endswith(end))
        return any(len(stem) >= _SHORTEST_STEM and _unaccented(given).startswith(stem) for stem in stems)

    def likely_gender(self, given: str) -> Gender:
        """It may be a foreign name, or a double one: "Jean-Paul"."""
        word = given.partition("-")[0]
        lists = (language.naming.given.genders for language in (self, *ready_languages()))
        by_ending = Gender.FEMALE if word.endswith(self.naming.given.feminine_endings) else Gender.UNKNOWN
        return next((genders[word] for genders in lists if word in genders), by_ending)

    def titles_agree(self, one: str, other: str) -> bool:
        return self.naming.titles.agree(one, other)

    def family_of(self, key: str) -> str:
        article, _, surname = key.partition(" ")
        is_family = surname and article in self.naming.family_articles[:1]
        return (surname if is_family else key).removesuffix(self.naming.family_ending)

    def display(self, key: str, written: Counter[str]) -> str:
        """Without a case ending, if the book ever has it so."""
        last = key.rpartition(" ")[2]
        plain = Counter({name: count for name, count in written.items() if name.lower().endswith(last)})
        return super().display(key, plain if self.naming.case_endings and plain else written)


def _has_trusted_marks(text: Text) -> bool:
    """Those of a model that the user trained, or of an annotated file."""
    return bool(text.tokens.guess.any()) and not (text.tokens.features & Feature.DOUBTFUL_NAME).any()


def _unaccented(word: str) -> str:
    return "".join(letter for letter in unicodedata.normalize("NFD", word) if letter.isalpha())
