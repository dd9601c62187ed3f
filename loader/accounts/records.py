"""What is kept of a book. Everything counts against a usage, so that corrections can regroup it."""

from enum import IntEnum

import numpy as np
from msgspec import Struct

from ..characters.traits import Traits, unpack_traits
from ..mention import Form, Kind


class Referent(Struct, array_like=True, gc=False):
    """A person, place or group as one book knows it."""

    kind: Kind
    # Packed, since a large corpus has a million and most are alike. The second lacks names used in passing.
    packed_traits: bytes = Traits().packed()
    packed_core: bytes = Traits().packed()
    # If not empty, it is the same referent in every book that has this.
    identity: str = ""
    authority: str = ""
    full_name: str = ""

    @property
    def traits(self) -> Traits:
        return unpack_traits(self.packed_traits)

    @property
    def core(self) -> Traits:
        return unpack_traits(self.packed_core)


class Usage(Struct, array_like=True, gc=False):
    """One name, as used for one referent in one book."""

    referent: int
    key: str
    form: Form
    reason: str
    # Its first passage.
    start: int
    end: int
    written: dict[str, int] = {}
    pronouns: int = 0

    @property
    def mentions(self) -> int:
        return sum(self.written.values())


class Channel(IntEnum):
    # The first does something to the second.
    ACTS_ON = 0
    # They do something together.
    ACTS_WITH = 1
    SPEAKS_TO = 2


class Account(Struct):
    referents: list[Referent]
    usages: list[Usage]
    verbs: list[str]
    chapter_starts: list[int]
    # The rows of `characters.evidence.gather`, between referents.
    evidence: np.ndarray
    # usage, usage, channel, verb, chapter, start, end
    contacts: np.ndarray
    # usage, verb, is patient, affirmed, negated, start, end
    actions: np.ndarray
    # usage, usage of the place, start, end
    visits: np.ndarray
    # usage, chapter, mentions
    presence: np.ndarray


class Placings(Struct):
    """Every mention that has a referent. Only exports and windows need so much."""

    names: list[str]
    # usage, form, name, token, chapter, start, end
    rows: np.ndarray
