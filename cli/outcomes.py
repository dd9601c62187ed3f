"""What a correction did, in words."""

from typing import TYPE_CHECKING

from ..common.progress import say

if TYPE_CHECKING:
    from ..loader.operations.correct import Outcome


def counted(outcome: "Outcome") -> str:
    pronouns = f" and {plural(outcome.pronouns, 'pronoun')}" * bool(outcome.pronouns)
    return plural(outcome.mentions, "mention") + pronouns


def tell(what: str, outcome: "Outcome | None" = None) -> None:
    counts = ((outcome.quotes_decided, "quotation"), (outcome.pronouns_decided, "pronoun")) if outcome else ()
    changed = " and ".join(plural(count, noun) for count, noun in counts if count)
    decided = f" Deciding speakers and pronouns again moved {changed}." * bool(changed)
    say(f"{what}.{decided} `castgraph undo` takes it back.")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
