"""What is in doubt, kept so that `suggest` need not work out the cast."""

from typing import ClassVar

from msgspec import Struct

ACTIONS = ("merge", "split", "kind", "relation")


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
    # To be answered with yes or no; and the chance that the present answer is wrong.
    question: str = ""
    chance: float | None = None
    # What `name` may be to `other`; or for a kind, the present one.
    about: str = ""

    @property
    def now(self) -> str:
        """The present answer."""
        return (
            "yes"
            if self.action == "split" or self.about == "person" or self.about.startswith("not ")
            else "no"
        )


class Questions(Struct, frozen=True):
    stored_as: ClassVar = "questions"

    questions: list[Question]
