"""What a correction did, in words."""

from typing import TYPE_CHECKING

from ..common.progress import say

if TYPE_CHECKING:
    from ..loader.operations.correct import Outcome


def counted(outcome: "Outcome") -> str:
    pronouns = f" and {_plural(outcome.pronouns, 'pronoun')}" * bool(outcome.pronouns)
    return _plural(outcome.mentions, "mention") + pronouns


def tell(what: str) -> None:
    say(f"{what}. `castgraph undo` takes it back.")


def _plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
