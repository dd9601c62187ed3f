"""How two people are related."""

from enum import IntEnum
from typing import NamedTuple

from msgspec import Struct

# A relation with a lower chance is not stated, but asked about.
LEAST_STATED = 0.9


class Relation(IntEnum):
    """What the first of two people is to the second."""

    PARENT = 0
    SPOUSE = 1
    SIBLING = 2
    GRANDPARENT = 3
    AUNT = 4
    UNCLE = 5
    COUSIN = 6
    GUARDIAN = 7
    SERVANT = 8
    BETROTHED = 9
    STEPPARENT = 10

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def is_mutual(self) -> bool:
        return self in (Relation.SPOUSE, Relation.SIBLING, Relation.COUSIN, Relation.BETROTHED)


# Two people and what the first is to the second. Of a mutual relation, the first has the lower number.
Bond = tuple[int, Relation, int]


def bond(one: int, relation: Relation, other: int) -> Bond:
    return (other, relation, one) if relation.is_mutual and other < one else (one, relation, other)


class Kin(Struct, frozen=True, array_like=True, gc=False):
    """A bond that one book gives evidence of, be it weak."""

    one: int
    relation: Relation
    other: int
    probability: float
    reason: str
    # How many passages speak for it, and the offsets of the plainest.
    count: int
    passages: list[tuple[int, int]]


class RuledBond(NamedTuple):
    """What a correction says of two usages or people."""

    one: int
    relation: Relation
    other: int
    holds: bool
