"""The words that show how speech is marked and brought in. Each language has a file of this name."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class SpeechWords:
    # Whether "said she" may stand between dashes inside the quotation marks.
    tags_within_marks: bool = True
    # Whether it may stand inside a speech with only commas round it.
    tags_between_commas: bool = False
    # For such a language: the ending of a verb in the tense that only narration has.
    narrative_tense: str = "(?!)"
    # And the words with which a tag goes on after a comma.
    narrating: Set[str] = frozenset()
    # Whether the comma before a tag stands outside the closing mark.
    comma_outside_marks: bool = False
    # Whether a new speaker often goes on in the same paragraph.
    shares_paragraphs: bool = False
    # Where the parser often loses a name as subject: the words after one that show it to open its clause.
    resuming: Set[str] = frozenset()
    articles: Set[str] = frozenset()
    # The tokens that may follow a possessor, and those of them that can be nothing else.
    possessive_endings: Set[str] = frozenset()
    possessive_words: Set[str] = frozenset()
    # Verbs of a speaker who goes on, and of one who answers another.
    continuing_verbs: Set[str] = frozenset()
    answering_verbs: Set[str] = frozenset()
    # Nouns that make their owner the speaker: "was Ada's reply".
    speech_nouns: Set[str] = frozenset()
    # Nouns for someone of the same family, and those of them for someone who has married.
    kin_nouns: Set[str] = frozenset()
    elder_nouns: Set[str] = frozenset()
    # What in a tag shows that nobody else is meant to hear.
    asides: Set[str] = frozenset()
