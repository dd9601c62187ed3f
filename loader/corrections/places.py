"""Which speech, mention or chapters a correction is about."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import structs

from ...common.errors import CastgraphError
from ...cypher.read.books import choose_book, refuse_absent_chapter
from ..languages.name_keys import name_key
from ..migrations import corrections as former
from .anchors import AT, NOT, UNTIL, Anchors, Hit, Trace, heading, spread, traces, winners
from .books import Spot
from .file import OF_WORDS, Correction, chapters_at

# Which paragraphs, counted from each end, anchor a range of chapters.
_FROM_END = (0, 1, 2, 7, 20)
_OF_NEIGHBOUR = 3


class Place(NamedTuple):
    book: int
    # Where it starts, twice; but an added speech has its end, and chapters the first and last.
    first: int
    last: int


class Places:
    def __init__(self, anchors: Anchors) -> None:
        self.anchors, self.books = anchors, anchors.books

    def find(self, correction: Correction) -> tuple[Correction, Place]:
        """The correction comes back anchored, and saying where its place is now."""
        anchor, at, book = correction.other_anchor, correction.at, correction.other_book
        if former.is_anchor(anchor, at, book):
            return self._anchor(former.with_present_place(correction, self.books))
        if not anchor.startswith(heading(at, book)):
            return self._anchor(correction)
        if correction.action not in ("speaker", "mention", *OF_WORDS):
            return self._find_chapters(correction)
        hits = self._hits(correction, AT, self._passages(correction))
        if len(found := winners((hit, hit.votes) for hit in hits)) != 1:
            cause = "stand in several places now" if found else "are not in these books"
            raise CastgraphError(f"The words that it was made for {cause}.")
        book, start, number, _ = found[0]
        at = f"quote {number}" if correction.action == "speaker" else f"offset {start}"
        # Of a speech that the user adds, the end matters too.
        spots = self.books.wordings(book, correction.other) if correction.action == "speech" else []
        end = next((own.end for own in spots if own.start == start), start)
        return self._stated(correction, at, book), Place(book, start, end)

    def _find_chapters(self, correction: Correction) -> tuple[Correction, Place]:
        def chapters(hits: list[Hit]) -> list[tuple[int, int]]:
            return sorted(winners(((hit.book, hit.owner), hit.votes) for hit in hits))

        firsts, lasts = (
            chapters(self._hits(correction, role, self.books.paragraphs)) for role in (AT, UNTIL)
        )
        if correction.numbers is None and len(books := {book for book, _ in firsts + lasts}) == 1:
            place = Place(book := books.pop(), 1, self.books.chapter_count(book))
            return self._stated(correction, chapters_at(None), book), place
        if not (firsts and lasts):
            raise CastgraphError("The chapters that it was made for are not in these books.")
        first, last = firsts[0], lasts[-1]
        others = (
            chapter
            for trace in traces(correction.other_anchor, NOT)
            for chapter in chapters(self._sought(trace, self.books.paragraphs))
        )
        if first[0] != last[0] or first > last or any(first <= other <= last for other in others):
            raise CastgraphError("The chapters that it was made for are now mixed with others.")
        place = Place(*first, last[1])
        return self._stated(correction, chapters_at(place[1:]), place.book), place

    def _hits(self, correction: Correction, role: str, spots_in: Callable[[int], list[Spot]]) -> list[Hit]:
        own = traces(correction.other_anchor.partition(" ")[0], role)
        return self._sought(own[0], spots_in) if own else []

    def _sought(self, trace: Trace, spots_in: Callable[[int], list[Spot]]) -> list[Hit]:
        # A trace with a name is a person's, who is anchored beside the chapters.
        return [] if trace.name else self.anchors.find(trace, spots_in, lambda: range(len(self.books.names)))

    def _anchor(self, correction: Correction) -> tuple[Correction, Place]:
        """Tie it to the place that its `at` names in the books as they are."""
        names, (first, last) = self.books.names, correction.numbers or (1, None)
        book = choose_book([(name, "") for name in names], correction.other_book, "this corpus")
        if correction.action == "speaker":
            if not 1 <= first <= len(spots := self.books.speeches(book)):
                raise CastgraphError(
                    f"There is no quote {first}: {names[book]} has {len(spots):,}. "
                    "`castgraph quotes` lists them."
                )
            spot = spots[first - 1]
        elif correction.action == "mention":
            if not (found := [span for span in self.books.spans(book) if span[0] <= first < span[1]]):
                raise CastgraphError(
                    f"No name, pronoun or description stands at {first} in {names[book]}. "
                    "`castgraph concordance` shows where each starts."
                )
            spot, correction = Spot(*found[0][:2]), structs.replace(correction, other=found[0][2])
        elif correction.action in OF_WORDS:
            if not (
                spots := [own for own in self._passages(correction)(book) if own.start <= first < own.end]
            ):
                raise CastgraphError(
                    f"The words {correction.other!r} do not stand at {first} in {names[book]}."
                )
            spot = spots[0]
        else:
            refuse_absent_chapter(first, count := self.books.chapter_count(book))
            made = self._chapter_traces(book, max(first, 1), min(last or count, count))
            return self._find_chapters(self._stated(correction, correction.at, book, made))
        made = [self.anchors.trace(AT, book, [spot], self._passages(correction)(book))]
        return self.find(self._stated(correction, correction.at, book, made))

    def _chapter_traces(self, book: int, first: int, last: int) -> list[Trace]:
        """Of how they open and close, and of the chapters on either side."""
        paragraphs = self.books.paragraphs(book)
        if not (own := [spot for spot in paragraphs if first <= spot.owner <= last]):
            raise CastgraphError(f"{self.books.names[book]} has no text in {chapters_at((first, last))}.")
        made = []
        for role, inward in ((AT, own), (UNTIL, own[::-1])):
            chapter = [spot for spot in inward if spot.owner == inward[0].owner]
            chosen = [chapter[index] for index in _FROM_END if index < len(chapter)]
            made.append(self.anchors.trace(role, book, chosen, paragraphs))
        for neighbour in (first - 1, last + 1):
            if chosen := spread([spot for spot in paragraphs if spot.owner == neighbour], _OF_NEIGHBOUR):
                made.append(self.anchors.trace(NOT, book, chosen, paragraphs))
        return made

    def _passages(self, correction: Correction) -> Callable[[int], list[Spot]]:
        """For a book: its speeches, its mentions of the same word, or its places with the same words."""

        def mentions(book: int) -> list[Spot]:
            spans, key = self.books.spans(book), name_key(correction.other)
            words = {word for word in {word for *_, word in spans} if name_key(word) == key}
            return [Spot(start, end) for start, end, word in spans if word in words]

        if correction.action in OF_WORDS:
            return lambda book: self.books.wordings(book, correction.other)
        return self.books.speeches if correction.action == "speaker" else mentions

    def _stated(
        self, correction: Correction, at: str, book: int, made: list[Trace] | None = None
    ) -> Correction:
        name, anchor = self.books.names[book], correction.other_anchor
        rest = "".join(map(str, made)) if made else anchor[anchor.index("/") :]
        return structs.replace(correction, at=at, other_book=name, other_anchor=heading(at, name) + rest)
