"""What a play's own form says: who is in it, who speaks which words, and in which scene."""

from msgspec import Struct

from .kin import Relation
from .mention import Gender

Span = tuple[int, int]


class Part(Struct, frozen=True):
    """Someone who speaks, or stands in the list of persons."""

    name: str
    # What the list of persons calls them, and what it says of them.
    listed_as: str = ""
    description: str = ""
    gender: Gender = Gender.UNKNOWN


class SpeakerLabel(Struct, frozen=True, array_like=True, gc=False):
    start: int
    end: int
    part: int


class Spoken(Struct, frozen=True, array_like=True):
    """One speech. Several labels speak it together; one with none is nobody's in particular."""

    labels: list[SpeakerLabel]
    # The words themselves, between the stage directions. A speech may be all gesture, and have none.
    pieces: list[Span]


class Script(Struct, frozen=True):
    """Whatever the paragraphs hold beside the speeches is stage direction."""

    # Those of the list of persons are first, in its order.
    parts: list[Part]
    speeches: list[Spoken]
    # As a rule they are the chapters. In TEI one may hold another.
    scenes: list[Span]
    # Between parts, as the markup gives them.
    bonds: list[tuple[int, Relation, int]] = []
    # The capitals that tell a parser nothing: of a line of verse, and within a name in capitals.
    idle_capitals: list[int] = []
    # If not, `scenes` are its acts, or the whole play.
    has_scenes: bool = True
