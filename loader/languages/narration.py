"""The words that show who is telling the story. Each language has a file of this name."""

from collections.abc import Sequence, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class NarrationWords:
    """All in lower case."""

    # Patterns of a heading that says whose words follow. The group `name` holds the teller.
    headings: Sequence[str] = ()
    # A pattern of what numbers a heading, and says nothing: "chapter two".
    numbering: str = r"\d+"
    # A pattern of what may follow a teller's name in a heading: "continued".
    afterword: str = ""
    # The words just before the name by which a speaker introduces themselves, token by token.
    introductions: Sequence[str] = ()
    # The lemmas by which a frame ascribes a tale that has no quotation marks: "continued Ruth".
    resuming_verbs: Set[str] = frozenset()
    # The pronouns by which tellers count themselves among others.
    we: Set[str] = frozenset()
    # One of these stands among the first words of a letter.
    greetings: Set[str] = frozenset()
    # One of these stands in the line that closes a letter.
    farewells: Set[str] = frozenset()
    # How a postscript begins, without spaces.
    postscripts: tuple[str, ...] = ("p.s", "p.p.s")
    # Called out like names, but to nobody who is there.
    oaths: Set[str] = frozenset()
