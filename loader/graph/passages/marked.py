"""A passage of a book, cut wherever a mention or a speech begins or ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any

from ...builds.views import BookView
from ...readers.plays.lines import is_verse
from ...records.document import Document
from ...records.mention import NOBODY, Form
from ...records.tidying import tidy
from .quotes import Quotation, quotations

# Where it starts and ends, and what is known of it.
Span = tuple[int, int, Any]
# A fixed description is a name, and a narrator's "I" is corrected as one is.
_OWN_FORMS = {Form.NAME: "name", Form.DESCRIPTION: "name", Form.PRONOUN: "narrator"}


class Marker:
    """`sureness` is that of each of the book's usages; `undecided` are the mentions that have nobody."""

    def __init__(
        self, view: BookView, sureness: Sequence[float | None] = (), undecided: Sequence[Span] = ()
    ) -> None:
        self.view, self.sureness, self.undecided = view, sureness, undecided

    def marked(self, start: int, end: int) -> dict:
        """Its `paragraphs` are lists of runs: a `text`, its `start`, and perhaps a `mention` and a `quote`.

        `quotes` has the speaker and hearers of each, and `people` the name of each id.
        """
        view, document = self.view, self.view.document
        mentions = sorted(
            [*self._mentions(start, end), *_within(self.undecided, start, end)], key=lambda span: span[0]
        )
        pieces = _within(self._pieces, start, end)
        paragraphs = [
            runs
            for first, stop, _ in _within(self._paragraphs, start, end)
            if (runs := list(_runs(document, max(first, start), min(stop, end), mentions, pieces)))
        ]
        ids, said = [*view.catalogue.ids, None], [self._quotations[number - 1] for *_, number in pieces]
        people = {who for own in said for who in (own.speaker, *own.hearers)}
        people.update(view.characters[self._rows(start, end).usage].tolist())
        chapter = int(view.chapters_at(start))
        return {
            "document": view.book.name,
            "title": view.book.shown_title,
            "chapter": chapter,
            "chapter_title": view.book.chapters[chapter - 1] if view.book.chapters else "",
            "is_play": document.script is not None,
            "start": start,
            "end": end,
            "paragraphs": paragraphs,
            "quotes": {
                own.number: {
                    "speaker": ids[own.speaker],
                    "hearers": [ids[hearer] for hearer in own.hearers],
                    "confidence": own.confidence,
                    "checked": own.checked,
                }
                for own in said
            },
            "people": {ids[who]: view.catalogue.names[who] for who in sorted(people - {NOBODY})},
        }

    def _rows(self, start: int, end: int) -> Any:
        return self.view.mentions.rows[slice(*self.view.mentions.rows.start.searchsorted([start, end]))]

    def _mentions(self, start: int, end: int) -> Iterator[Span]:
        view, found = self.view, self.view.mentions
        first = int(found.rows.start.searchsorted(start))
        for row, (at, stop, usage, form, is_own) in enumerate(
            self._rows(start, end).rows("start", "end", "usage", "form", "is_own"), first
        ):
            if is_own:
                confidence = self.sureness[usage] if self.sureness else None
            else:
                confidence = int(found.confidence[row]) / 100 if len(found.confidence) else None
            who = view.characters[usage]
            yield at, stop, {
                "who": None if who == NOBODY else view.catalogue.ids[who],
                "form": _OWN_FORMS[form] if is_own else Form(form).name.lower(),
                "confidence": confidence and round(confidence, 2),
            }  # fmt: skip

    @cached_property
    def _quotations(self) -> list[Quotation]:
        return quotations(self.view)

    @cached_property
    def _pieces(self) -> list[Span]:
        """In order. A teller's piece is cut where a speech within it stands."""
        pieces = sorted((start, end, own.number) for own in self._quotations for start, end, _ in own.pieces)
        found: list[Span] = []
        for start, end, number in pieces:
            rest = []
            if found and found[-1][1] > start:
                first, stop, teller = found.pop()
                found.append((first, start, teller))
                rest = [(end, stop, teller)] * (stop > end)
            found += [(start, end, number), *rest]
        return found

    @cached_property
    def _paragraphs(self) -> list[Span]:
        return [(start, end, None) for start, end in self.view.document.paragraphs]


def _within(spans: Sequence[Span], start: int, end: int) -> Sequence[Span]:
    """Of spans in order, those that overlap the range."""
    return spans[
        bisect_right(spans, start, key=lambda span: span[1]) : bisect_left(
            spans, end, key=lambda span: span[0]
        )
    ]


def _runs(
    document: Document, start: int, end: int, mentions: Sequence[Span], pieces: Sequence[Span]
) -> Iterator[dict]:
    mentions, pieces = _within(mentions, start, end), _within(pieces, start, end)
    # A mention stays whole, though a speech begins inside it.
    cuts = {edge for span in pieces for edge in span[:2] if not _within(mentions, edge, edge)}
    cuts.update(edge for span in mentions for edge in span[:2])
    text = document.text
    keeps_lines = document.script is not None and is_verse(text[start:end].splitlines())
    for first, stop in pairwise(sorted({start, end, *(cut for cut in cuts if start < cut < end)})):
        # A letter stands in on each side, so that tidying keeps the spaces there.
        padded = f"0{text[first:stop]}0"
        lines = filter(None, map(tidy, padded.splitlines() if keeps_lines else [padded]))
        run: dict = {"text": "\n".join(lines)[1:-1], "start": first}
        for key, spans in (("mention", mentions), ("quote", pieces)):
            if found := _within(spans, first, stop):
                run[key] = found[0][2]
        if run["text"]:
            yield run
