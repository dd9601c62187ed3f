"""What a correction did, in words."""

from typing import TYPE_CHECKING

from ..common.progress import say

if TYPE_CHECKING:
    from ..loader.operations.correct import Outcome

_MOST_LISTED = 10


def counted(outcome: "Outcome") -> str:
    pronouns = f" and {plural(outcome.pronouns, 'pronoun')}" * bool(outcome.pronouns)
    return plural(outcome.mentions, "mention") + pronouns


def tell(what: str, outcome: "Outcome | None" = None) -> None:
    counts = ((outcome.quotes_decided, "quotation"), (outcome.pronouns_decided, "pronoun")) if outcome else ()
    moved = " and ".join(plural(count, noun) for count, noun in counts if count)
    decided = f" Deciding speakers and pronouns again moved {moved}." * bool(moved)
    say(f"{what}.{decided} `castgraph undo` takes it back.")
    changed = outcome.changed if outcome else []
    for own in changed[:_MOST_LISTED]:
        change = f"{own['was'] or 'nobody'} → {own['now'] or 'nobody'}"
        say(f"  {own['document']}, chapter {own['chapter']}, quote {own['quote']}: {change}: {own['words']}")
    if changed[_MOST_LISTED:]:
        say(f"  and {len(changed) - _MOST_LISTED:,} more")


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
