"""What is kept of a book. Everything counts against a usage, so that corrections can regroup it."""

from enum import IntEnum
from typing import ClassVar

import numpy as np
from msgspec import Struct, field

from .kin import LEAST_STATED, Kin
from .mention import NOBODY, Form, Kind
from .names import Traits, unpack_traits
from .table import Pairs, Table

NARRATOR = "(narrator)"
# In hundredths. A speaker who is less sure is more likely wrong than right.
LEAST_COUNTED = 50


class BookCharacter(Struct, frozen=True, array_like=True, gc=False):
    """A person, place or group as one book knows it."""

    kind: Kind
    # Packed, since a large corpus has a million and most are alike.
    packed_traits: bytes = Traits().packed()
    # Stored tables have this place.
    unused: bytes = b""
    # If not empty, it is the same character in every book that has this.
    identity: str = ""
    authority: str = ""
    full_name: str = ""

    @property
    def traits(self) -> Traits:
        return unpack_traits(self.packed_traits)


class Usage(Struct, frozen=True, array_like=True, gc=False):
    """One name, as used for one character in one book."""

    book_character: int
    key: str
    form: Form
    reason: str
    # Its first passage.
    start: int
    end: int
    written: dict[str, int]
    pronouns: int
    # How sure it is that the name is this character's.
    confidence: float | None = None
    # Of the label that a part of a play mostly speaks under: the name of that part.
    billing: str = ""
    # Of a description that is no name, and says nothing beyond its book: its words, such as "my aunt".
    phrase: str = ""

    @property
    def mentions(self) -> int:
        return sum(self.written.values())


class Doubt(Struct, frozen=True, array_like=True, gc=False):
    """Two usages that are apart and may be one character's, or together and may not."""

    one: int
    other: int
    # That they are one character's.
    probability: float
    reason: str


class Channel(IntEnum):
    # The first does something to the second.
    ACTS_ON = 0
    # They do something together.
    ACTS_WITH = 1
    SPEAKS_TO = 2


class Observations(Pairs, frozen=True):
    """How often each sort of `Observation` was made of two characters."""

    sort: np.ndarray = field(name="sign")


class Passages(Table, frozen=True):
    """Offsets in a book's text. `book` is 0 in a book's own tables."""

    book: np.ndarray
    start: np.ndarray
    end: np.ndarray


class Contacts(Passages, frozen=True):
    """Each time that two usages deal with each other. A speech has no verb."""

    one: np.ndarray
    other: np.ndarray
    channel: np.ndarray
    verb: np.ndarray
    chapter: np.ndarray
    # In hundredths.
    confidence: np.ndarray


class VerbCounts(Passages, frozen=True):
    """What a usage does or undergoes, with one passage."""

    who: np.ndarray
    verb: np.ndarray
    is_patient: np.ndarray
    affirmed: np.ndarray
    negated: np.ndarray


class Visits(Passages, frozen=True):
    """Each time that the usage of a person is at the usage of a place."""

    who: np.ndarray
    place: np.ndarray


class Presence(Table, frozen=True):
    """How often a usage stands in each chapter."""

    who: np.ndarray
    book: np.ndarray
    chapter: np.ndarray
    mentions: np.ndarray


class Talk(Table, frozen=True):
    """A row for each turn and hearer, or one if nobody is known to hear it. Both are usages, or NOBODY."""

    book: np.ndarray
    turn: np.ndarray
    words: np.ndarray
    speaker: np.ndarray
    hearer: np.ndarray


class Voices(Passages, frozen=True):
    """A row for each scene of a play and each usage that has a part in it, with its first speech there."""

    who: np.ndarray
    scene: np.ndarray
    chapter: np.ndarray


class SceneSpans(Passages, frozen=True):
    """Scenes count from 0 in each book. `place` and `teller`, whose tale it is in, are usages or NOBODY."""

    scene: np.ndarray
    chapter: np.ndarray
    place: np.ndarray
    teller: np.ndarray


class Attendance(Voices, frozen=True):
    """A row for each scene and each usage that is present in it, with the plainest sign of that."""

    # In hundredths.
    confidence: np.ndarray

    def as_voices(self) -> Voices:
        return Voices(self.book, self.start, self.end, self.who, self.scene, self.chapter)


class Activity(Table, frozen=True):
    """What a usage has in each chapter beside its names."""

    who: np.ndarray
    book: np.ndarray
    chapter: np.ndarray
    pronouns: np.ndarray
    quotes: np.ndarray
    words: np.ndarray


class WordKind(IntEnum):
    ADJECTIVE = 0
    ROLE = 1
    POSSESSION = 2
    # A word that they say far more than the book's other speakers do.
    SPEECH = 3


class Attributes(Passages, frozen=True):
    """The words that are given to a usage, with one passage."""

    who: np.ndarray
    word: np.ndarray
    kind: np.ndarray
    count: np.ndarray
    # Of speech, in hundredths: the count if they spoke as everyone does.
    expected: np.ndarray


class BookFacts(Struct, frozen=True):
    stored_as: ClassVar = "book-facts"

    book_characters: list[BookCharacter]
    usages: list[Usage]
    verbs: list[str]
    chapter_starts: list[int]
    observations: Observations = field(name="signs")
    contacts: Contacts
    actions: VerbCounts
    visits: Visits
    presence: Presence
    doubts: list[Doubt] = []
    talk: Talk = Talk.of([])
    # Set by a migration. Labels are worked out on each read, and must stay those that the graph has.
    label_rules: str = ""
    activity: Activity = Activity.of([])
    words: list[str] = []
    attributes: Attributes = Attributes.of([])
    kin: list[Kin] = []
    voices: Voices = Voices.of([])
    scenes: SceneSpans = SceneSpans.of([])
    attendance: Attendance = Attendance.of([])
    # A migration lowers it, since an earlier release stored only the relations that it stated.
    least_stated: float = LEAST_STATED


class MentionRows(Table, frozen=True):
    usage: np.ndarray
    form: np.ndarray
    # Indexes `BookMentions.names`.
    name: np.ndarray
    token: np.ndarray
    chapter: np.ndarray
    start: np.ndarray
    end: np.ndarray
    # Its number among all the mentions of the book.
    mention: np.ndarray
    # Whether it is the usage's name itself, or its narrator's "I", and was not just traced to it.
    is_own: np.ndarray


class Quotes(Table, frozen=True):
    """A row per unbroken piece of speech, sorted by turn. A speech within a tale lies inside the teller's."""

    turn: np.ndarray
    start: np.ndarray
    end: np.ndarray
    chapter: np.ndarray
    words: np.ndarray
    # A usage, or NOBODY; and how sure that is, in hundredths.
    speaker: np.ndarray
    confidence: np.ndarray
    # For a speech within a tale, the turn that quotes it. Else NOBODY.
    within: np.ndarray

    @property
    def counted_speaker(self) -> np.ndarray:
        """A guess counts for nobody."""
        return np.where(self.confidence >= LEAST_COUNTED, self.speaker, NOBODY)


class Hearers(Table, frozen=True):
    turn: np.ndarray
    usage: np.ndarray


class Narrators(Table, frozen=True):
    chapter: np.ndarray
    usage: np.ndarray


class BookMentions(Struct, frozen=True):
    """Every mention that has a character, and every speech. The graph does not need so much."""

    stored_as: ClassVar = "book-mentions"

    names: list[str]
    rows: MentionRows
    quotes: Quotes = Quotes.of([])
    hearers: Hearers = Hearers.of([])
    narrators: Narrators = Narrators.of([])
    # Each time that a usage does or undergoes something.
    deeds: VerbCounts = VerbCounts.of([])
    # For each of the rows, in hundredths. That of a name is its usage's.
    confidence: np.ndarray = np.zeros(0, np.int32)
    # Each time that it is given a word.
    attributes: Attributes = Attributes.of([])
    # The chapters that the user has checked, and the first character of each such speech.
    checked: Passages = Passages.of([])

    def is_checked(self, start: int, end: int) -> bool:
        return len(own := self.checked) > 0 and bool(((own.start <= start) & (own.end >= end)).any())
