"""The merges and splits in doubt, kept so that `suggest` need not work out the cast."""

from typing import ClassVar

from msgspec import Struct


class Question(Struct, frozen=True, array_like=True, gc=False):
    name: str
    other: str
    mentions: int
    other_mentions: int
    reason: str
    # The book, start and end.
    passage: tuple[int, int, int]
    id: str
    # Empty in a split, where `other` is one of the character's names.
    other_id: str
    action: str


class Questions(Struct, frozen=True):
    stored_as: ClassVar = "questions"

    questions: list[Question]
