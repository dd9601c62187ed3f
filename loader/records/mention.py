"""A stretch of tokens that refers to someone or something."""

from enum import IntEnum

from msgspec import Struct

NOBODY = -1


class Form(IntEnum):
    NAME = 0
    DESCRIPTION = 1
    PRONOUN = 2


class Kind(IntEnum):
    OTHER = 0
    PERSON = 1
    PLACE = 2
    GROUP = 3


class Gender(IntEnum):
    """How the text refers to someone, which is all that a text can show."""

    UNKNOWN = 0
    MALE = 1
    FEMALE = 2


class Mention(Struct, frozen=True, array_like=True, gc=False):
    """`first`, `stop` and `head` are token numbers; `head` is the token that the rest hang under."""

    first: int
    stop: int
    head: int
    form: Form
    # As written, white space collapsed.
    name: str
    # The entity: lower-cased and uninflected.
    key: str
    kind: Kind = Kind.OTHER
    gender: Gender = Gender.UNKNOWN
    # Grammatical person: 1 for "I", 2 for "you".
    person: int = 3
    plural: bool = False
    # Follows "the", or is a noun of a language without articles.
    definite: bool = False
    # The key of a nickname set inside the name, which `key` leaves out: "badger" in Hugh "Badger" Marsh.
    nickname: str = ""
