"""`marked_passages`: all the passages behind anything, a page at a time, with their names and speakers."""

from collections.abc import Iterator
from typing import Literal

from ....common.errors import CastgraphError
from ...builds.views import BookView, Chapters
from ...graph.passages.evidence import Case, Finder, distinct, joined, surest
from ...graph.passages.quotes import quotations
from ...languages.name_keys import name_key
from .open_corpus import OpenCorpus, opened

Subject = Literal["mentions", "names", "speeches", "tie", "conversation", "verbs", "relation", "word", "verb"]


def marked_passages(
    name: str,
    of: Subject = "mentions",
    other: str | None = None,
    *,
    book: str | None = None,
    chapters: Chapters = None,
    skip: int = 0,
    limit: int = 20,
    spread: bool = False,
    corpus: str | None = None,
) -> dict:
    """The `total`, and `limit` of the `passages` in the story's order, or with `spread` from all through it.

    `other` is the second character of a tie or relation, the word or verb, or the one name that is wanted.
    `conversation` and `verbs` are the two parts of a tie.
    """
    if other is None and of not in ("mentions", "names", "speeches"):
        raise CastgraphError(f"The passages of {of!r} need a second name or a word.")
    with opened(corpus) as found:
        who, cases, numbers = found.number(name), [], {}
        for number in sorted(set(found.books_of(who)) & set(found.chosen(book))):
            numbers[(view := found.view(number)).book.name] = number
            own = distinct(_cases(found, number, view, who, of, other or ""))
            own = own if of in ("mentions", "names", "speeches") else joined(own)
            cases += (
                own
                if chapters is None
                else (case for case in own if chapters[0] <= case.chapter <= chapters[1])
            )
        passages = [
            found.marker(numbers[case.view.book.name]).marked(*case.passage)
            | {"focus": [case.start, case.end]}
            for case in (surest(cases, limit) if spread else cases[skip : skip + limit])
        ]
        return {"total": len(cases), "passages": passages}


def _cases(found: OpenCorpus, book: int, view: BookView, who: int, of: Subject, other: str) -> Iterator[Case]:
    finder = Finder(view)
    match of:
        case "mentions":
            rows = view.mentions.rows[view.characters[view.mentions.rows.usage] == who]
            yield from (Case(view, "", start, end, 0) for start, end in rows.rows("start", "end"))
        case "names":
            wanted = name_key(other)
            uses = finder.uses(who)
            yield from (
                case for key, case in uses if not wanted or wanted in map(name_key, (key, case.about))
            )
        case "speeches":
            yield from (
                Case(view, "", own.start, own.end, 0) for own in quotations(view) if own.speaker == who
            )
        case "tie" | "conversation" | "verbs":
            dealings = finder.dealings(who, found.number(other))
            yield from (
                case for case in dealings if of == "tie" or (case.verb is None) == (of == "conversation")
            )
        case "relation":
            pair = {who, found.number(other)}
            for relative in (own for own in found.relatives if {own.bond[0], own.bond[2]} == pair):
                yield from (
                    Case(view, "", start, end, 0) for at, start, end in relative.passages if at == book
                )
        case "word":
            yield from finder.attributes(who, other)
        case "verb":
            yield from finder.deeds(who, other)
        case _:
            raise CastgraphError(f"There are no passages of {of!r}.")
