"""The parsed form of a text, the same for every language and parser.

Trees follow Universal Dependencies: a preposition hangs under its noun. The copula alone may stand
either under its predicate or, tagged AUX, over it.
"""

from dataclasses import dataclass, fields
from enum import IntEnum, IntFlag, auto
from typing import ClassVar, Self

import numpy as np


class Pos(IntEnum):
    X = 0
    ADJ = auto()
    ADP = auto()
    ADV = auto()
    AUX = auto()
    CCONJ = auto()
    DET = auto()
    INTJ = auto()
    NOUN = auto()
    NUM = auto()
    PART = auto()
    PRON = auto()
    PROPN = auto()
    PUNCT = auto()
    SCONJ = auto()
    SYM = auto()
    VERB = auto()


class Role(IntEnum):
    """What a token is to its head."""

    OTHER = 0
    ROOT = auto()
    SUBJECT = auto()
    PASSIVE_SUBJECT = auto()
    AGENT = auto()
    OBJECT = auto()
    INDIRECT_OBJECT = auto()
    OBLIQUE = auto()
    PREDICATE = auto()
    VOCATIVE = auto()
    APPOSITION = auto()
    POSSESSOR = auto()
    NOUN_MODIFIER = auto()
    ADJECTIVE = auto()
    DETERMINER = auto()
    NAME_PART = auto()
    CASE = auto()
    CONJUNCT = auto()
    COORDINATOR = auto()
    SERIAL = auto()
    PARATAXIS = auto()
    OPEN_COMPLEMENT = auto()
    CLAUSAL_COMPLEMENT = auto()
    CLAUSAL_SUBJECT = auto()
    ADVERBIAL_CLAUSE = auto()
    RELATIVE_CLAUSE = auto()
    NOUN_CLAUSE = auto()
    MARK = auto()
    AUXILIARY = auto()
    PASSIVE_AUXILIARY = auto()
    COPULA = auto()
    ADVERB = auto()
    PARTICLE = auto()
    PUNCTUATION = auto()


class Feature(IntFlag):
    MASCULINE = auto()
    FEMININE = auto()
    NEUTER = auto()
    PLURAL = auto()
    FIRST_PERSON = auto()
    SECOND_PERSON = auto()
    ANIMATE = auto()
    NOMINATIVE = auto()
    GENITIVE = auto()
    DATIVE = auto()
    ACCUSATIVE = auto()
    INSTRUMENTAL = auto()
    LOCATIVE = auto()
    NEGATIVE = auto()
    RELATIVE = auto()
    PASSIVE = auto()
    PARTICIPLE = auto()
    INFINITIVE = auto()
    CONVERB = auto()
    PAST = auto()
    IMPERATIVE = auto()
    MODAL = auto()
    # In a name that a tagger of news marked, which the book's other mentions may overrule.
    DOUBTFUL_NAME = auto()


class Opens(IntEnum):
    NOTHING = 0
    SENTENCE = 1
    PARAGRAPH = 2


class Guess(IntEnum):
    """What the name tagger takes a token for: the first word of a name of some kind, or a later word."""

    NONE = 0
    INSIDE = auto()
    PERSON = auto()
    PLACE = auto()
    GROUP = auto()
    OTHER = auto()


@dataclass
class Tokens:
    """One array per column. `word` and `lemma` index `strings`; a root is its own `head`."""

    stored_as: ClassVar = "tokens"

    strings: list[str]
    start: np.ndarray
    end: np.ndarray
    word: np.ndarray
    lemma: np.ndarray
    head: np.ndarray
    features: np.ndarray
    pos: np.ndarray
    role: np.ndarray
    opens: np.ndarray
    guess: np.ndarray

    def __len__(self) -> int:
        return len(self.start)

    @classmethod
    def of(cls, words: list[str], lemmas: list[str], **columns: list[int] | np.ndarray) -> Self:
        """Build a table from plain lists, one for each remaining column."""
        numbers: dict[str, int] = {}
        columns["word"] = [numbers.setdefault(word, len(numbers)) for word in words]
        columns["lemma"] = [numbers.setdefault(lemma, len(numbers)) for lemma in lemmas]
        return cls(list(numbers), **{name: np.asarray(columns[name], kind) for name, kind in DTYPES.items()})

    @classmethod
    def join(cls, parts: list[Self], offsets: list[int]) -> Self:
        """One table from those of consecutive pieces of a text, which begin at `offsets`."""
        numbers: dict[str, int] = {}
        columns = {name: [np.empty(0, kind)] for name, kind in DTYPES.items()}
        count = 0
        for part, offset in zip(parts, offsets, strict=True):
            renumber = np.array([numbers.setdefault(s, len(numbers)) for s in part.strings], np.int32)
            moved = {
                "start": part.start + offset,
                "end": part.end + offset,
                "head": part.head + count,
                "word": renumber[part.word],
                "lemma": renumber[part.lemma],
            }
            for name, column in columns.items():
                column.append(moved.get(name, getattr(part, name)))
            count += len(part)
        return cls(list(numbers), **{name: np.concatenate(column) for name, column in columns.items()})

    def sentence_numbers(self) -> np.ndarray:
        return np.cumsum(self.opens >= Opens.SENTENCE, dtype=np.int32) - 1

    def paragraph_numbers(self) -> np.ndarray:
        return np.cumsum(self.opens == Opens.PARAGRAPH, dtype=np.int32) - 1


_SMALL = {"pos", "role", "opens", "guess"}
DTYPES = {field.name: np.uint8 if field.name in _SMALL else np.int32 for field in fields(Tokens)[1:]}
