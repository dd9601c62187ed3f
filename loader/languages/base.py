"""What the rules ask of a language. As it stands, it serves those known only by a model."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import IntFlag, auto
from typing import Annotated, ClassVar

import numpy as np
from msgspec import Struct

from ..records.mention import Form, Gender, Kind, Mention
from ..records.names import Name
from ..records.text import Text
from ..records.tokens import Feature, Guess, Tokens
from .drama import DramaWords
from .kinship import KinshipWords
from .lists import Pattern, Words, by_gender
from .naming import NamingWords
from .parsing import ParsingWords
from .printing import PrintingWords
from .tagged_names import settle_names
from .vocabulary import DescribingWords, GrammarWords, NarrationWords, NounWords, ReferenceWords, SpeechWords

_KIND_OF_GUESS = {Guess.PERSON: Kind.PERSON, Guess.PLACE: Kind.PLACE, Guess.GROUP: Kind.GROUP}


class Shape(IntFlag):
    """What a name's own words show of its kind."""

    TITLED = auto()
    CIVIL_TITLE = auto()
    # "Messrs.", or the article of a family's name.
    PLURAL_TITLE = auto()
    GIVEN = auto()
    PET_FORM = auto()
    INITIAL = auto()
    # A patronymic, or a word that a list or dictionary has as a surname.
    FAMILY_NAME = auto()
    PARTICLE = auto()
    # It ends in a noun for a person or an animal.
    ANIMATE = auto()
    PLACE_WORD = auto()
    SURE_PLACE = auto()
    # A month, a nation or the like; and what is sworn by.
    NOT_CAST = auto()
    DIVINE = auto()
    BEGINS_NOT_CAST = auto()
    PLURAL_ENDING = auto()


def sum_of_shapes(**holds: object) -> int:
    return sum(_SHAPES[name] for name, value in holds.items() if value)


_SHAPES = {name: int(shape) for name, shape in Shape.__members__.items()}


@dataclass
class NameParts:
    """How often each word of a book's longer names stands as a given name and as a surname."""

    given: Counter[str] = field(default_factory=Counter)
    surname: Counter[str] = field(default_factory=Counter)


def _pronouns(table: dict[str, str]) -> dict[str, tuple[int, Gender]]:
    """The lists are `first` and `second`, and for the third person `male`, `female` and `either`."""
    persons = {"first": 1, "second": 2}
    third = by_gender({key: listed for key, listed in table.items() if key not in persons})
    return {word: (3, gender) for word, gender in third.items()} | {
        word: (person, Gender.UNKNOWN) for key, person in persons.items() for word in table[key].split()
    }


class Language(Struct, eq=False):
    """The fields are filled in from the TOML files in the language's folder."""

    has_name_rules: ClassVar[bool] = False
    code: str
    describing: DescribingWords = DescribingWords()
    drama: DramaWords = DramaWords()
    grammar: GrammarWords = GrammarWords()
    kinship: KinshipWords = KinshipWords()
    naming: NamingWords = NamingWords()
    narration: NarrationWords = NarrationWords()
    nouns: NounWords = NounWords()
    parsing: ParsingWords = ParsingWords()
    printing: PrintingWords = PrintingWords()
    reference: ReferenceWords = ReferenceWords()
    speech: SpeechWords = SpeechWords()
    # Whether an oblique needs no preposition.
    has_cases: bool = True
    # Word -> grammatical person and gender.
    pronouns: Annotated[Mapping[str, tuple[int, Gender]], _pronouns] = {}
    subject_pronouns: Words = frozenset()
    reflexive_pronouns: Words = frozenset()
    # Whether "his" may mean the subject, as in English; Russian has «свой» for that.
    possessives_reflect: bool = False
    # French "sa" shows the gender of what is owned instead.
    possessives_show_gender: bool = True
    coordinators: Words = frozenset()
    # Verbs that may have two names of one person under them: "call", "become".
    naming_verbs: Words = frozenset()
    speech_verbs: Words = frozenset()
    thought_verbs: Words = frozenset()
    # Verbs and prepositions whose object need not be there: "remembered", "about".
    absent_verbs: Words = frozenset()
    absent_prepositions: Words = frozenset()
    company_prepositions: Words = frozenset()
    addressing_prepositions: Words = frozenset()
    # Words that may stand between a comma and the name of the one addressed.
    endearments: Words = frozenset()
    # Nouns that fit anyone ("man") or only relate someone to another ("mother").
    generic_nouns: Words = frozenset()
    marriage_words: Words = frozenset()
    married_titles: Words = frozenset()
    maiden_titles: Words = frozenset()
    civil_titles: Words = frozenset()
    # Those that a lord's children put before their given names.
    noble_titles: Words = frozenset()
    junior_suffixes: Words = frozenset()
    # What stands between a name and another that the text gives to the same person.
    also_called: Pattern = re.compile("(?!)")
    narrator: str = "Narrator"
    # Shown before a description that serves as a name.
    article: str = ""

    @staticmethod
    def mend(tokens: Tokens) -> None:
        """Put right, in place, what the language's spaCy pipelines often get wrong."""

    def adjective_form(self, lemma: str) -> str:
        """The dictionary form, for a language whose parser leaves adjectives as they are written."""
        return lemma

    def find_names(self, text: Text) -> Iterator[Mention]:
        """The spans that the model's name tagger marked, made consistent if they are doubtful."""
        marked = self._marked_names(text)
        if (text.tokens.features & Feature.DOUBTFUL_NAME).any():
            return settle_names(text, list(marked))
        return marked

    def _marked_names(self, text: Text) -> Iterator[Mention]:
        for first in (text.tokens.guess > Guess.INSIDE).nonzero()[0].tolist():
            stop, key = first + 1, text.lemma[first]
            while text.guess[stop] == Guess.INSIDE:
                key += " " * (not text.glued(stop)) + text.lemma[stop]
                stop += 1
            kind = _KIND_OF_GUESS.get(Guess(text.guess[first]), Kind.OTHER)
            name = text.written(first, stop)
            yield Mention(first, stop, text.head_of(first, stop), Form.NAME, name, key.lower(), kind)

    def find_nouns(self, text: Text) -> Iterator[Mention]:
        """Common nouns for people and animals."""
        return iter(())

    def find_pronouns(self, text: Text) -> Iterator[Mention]:
        for i in text.where(
            np.array([string.lower() in self.pronouns for string in text.tokens.strings], bool)
        ):
            if pronoun := self.pronoun_at(text, i):
                # Without the hyphens of "-t-il".
                (person, gender), key = pronoun, text.word[i].lower().removeprefix("-t-").lstrip("-")
                yield Mention(i, i + 1, i, Form.PRONOUN, text.word[i], key, gender=gender, person=person)
        # A tokenizer takes the end of "said I." for an initial.
        stopped = [own[1:] == "." and own[0].lower() in self.pronouns for own in text.tokens.strings]
        for i in text.where(np.array(stopped, bool)):
            if i and text.lemma[i - 1] in self.speech_verbs:
                yield Mention(i, i + 1, i, Form.PRONOUN, text.word[i][0], text.word[i][0].lower(), person=1)

    def is_subject_pronoun(self, text: Text, mention: Mention) -> bool:
        return mention.key in self.subject_pronouns

    def is_declined(self, name: Mention) -> bool:
        """Whether its ending shows that it is no subject, whatever the parser says."""
        return False

    def pronoun_at(self, text: Text, token: int) -> tuple[int, Gender] | None:
        """The person and gender of a word that is spelled as a pronoun, if here it may mean one human."""
        word = text.word[token].lower()
        is_plural = word in self.reference.also_plural and text.features[token] & Feature.PLURAL
        return None if is_plural else self.pronouns[word]

    def is_located(self, text: Text, mention: Mention) -> bool:
        """Whether the words round a name treat it as a place."""
        return False

    def shape_of(self, key: str) -> int:
        """The sum of its `Shape`s."""
        return 0

    def full_names(self, pet: str) -> Set[str]:
        """The given names that a word is listed as a pet form of."""
        return self.naming.given.pet_forms.get(pet, frozenset())

    def is_given_name(self, word: str) -> bool:
        return False

    def is_common_name(self, word: str) -> bool:
        """Whether strangers often share this given name or surname."""
        return False

    def parse_name(self, key: str, parts: NameParts) -> Name:
        return Name(lone=key)

    def name_families(self, given: str) -> set[str]:
        """Keys such that a name and any pet form of it share one, so that not every pair need be tried."""
        return set()

    def is_pet_name(self, short: str, given: str) -> bool:
        return False

    def likely_gender(self, given: str) -> Gender:
        """For a given name that the language's list lacks, and no pronoun shows."""
        return Gender.UNKNOWN

    def pet_stems(self, word: str) -> set[str]:
        """The surnames that a word may be a pet form of."""
        return set()

    def titles_agree(self, one: str, other: str) -> bool:
        return True

    def family_of(self, key: str) -> str:
        """The surname in a family's name."""
        return key

    def takes_article(self, key: str, name: Name) -> bool:
        """Whether a reader would say "the" before a name that the book uses as a description."""
        return True

    def display(self, key: str, written: Counter[str]) -> str:
        """The form of a name to show, given how often each spelling stands in the text."""
        return min(written, key=lambda name: (name.isupper(), name.islower(), -written[name], name))
