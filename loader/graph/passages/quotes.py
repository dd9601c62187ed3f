"""Each quotation with its speaker and hearers, and each chapter with its narrator."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...builds.views import BookView
from ...records.mention import NOBODY
from ...records.table import lists
from ...records.tidying import tidy

QUOTE_COLUMNS = [
    "document", "quote", "start", "end", "chapter", "speaker_id", "speaker", "addressee_ids", "confidence",
    "words", "text", "within", "checked",
]  # fmt: skip
CHAPTER_COLUMNS = ["document", "chapter", "title", "start", "end", "narrator_id", "checked"]


class Quotation(NamedTuple):
    """What one speaker says at one go. People are numbered as in the catalogue."""

    number: int
    chapter: int
    speaker: int
    hearers: list[int]
    confidence: float | None
    # Where each piece starts and ends, and its words.
    pieces: list[tuple[int, int, int]]
    # The number of the quotation that quotes it.
    within: int | None = None
    checked: bool = False

    @property
    def start(self) -> int:
        return self.pieces[0][0]

    @property
    def end(self) -> int:
        return self.pieces[-1][1]

    @property
    def words(self) -> int:
        return sum(words for *_, words in self.pieces)


def quotations(view: BookView) -> list[Quotation]:
    quotes, hearers = view.mentions.quotes, view.mentions.hearers
    heard: dict[int, dict[int, None]] = {}
    for turn, hearer in hearers.replaced(usage=view.characters[hearers.usage]).rows("turn", "usage"):
        heard.setdefault(turn, {})[hearer] = None
    starts = quotes.group_starts("turn")
    turns = quotes[starts].replaced(speaker=view.characters[quotes.speaker[starts]])
    return [
        Quotation(
            turn + 1,
            chapter,
            speaker,
            [hearer for hearer in heard.get(turn, ()) if hearer not in (NOBODY, speaker)],
            None if speaker == NOBODY else confidence / 100,
            pieces,
            within + 1 or None,
            view.mentions.is_checked(pieces[0][0], pieces[0][0] + 1),
        )
        for (turn, chapter, speaker, confidence, within), pieces in zip(
            turns.rows("turn", "chapter", "speaker", "confidence", "within"),
            lists(list(quotes.rows("start", "end", "words")), starts),
            strict=True,
        )
    ]


def quote_rows(views: Iterable[BookView]) -> Iterator[tuple]:
    for view in views:
        ids, names = view.catalogue.ids, view.catalogue.names
        for number, chapter, speaker, hearers, confidence, pieces, *rest in quotations(view):
            who = ("", "") if speaker == NOBODY else (ids[speaker], names[speaker])
            to = [ids[hearer] for hearer in hearers]
            for start, end, words in pieces:
                text = tidy(view.document.text[start:end])
                yield view.book.name, number, start, end, chapter, *who, to, confidence, words, text, *rest


def chapter_rows(views: Iterable[BookView]) -> Iterator[tuple]:
    """A book without headings is one chapter."""
    for view in views:
        document, narrators = view.document, dict(view.mentions.narrators.rows("chapter", "usage"))
        titles, checked = view.book.chapters or [""], view.mentions.checked
        starts = [chapter.start for chapter in document.chapters] or [0]
        if document.paragraphs:
            # What comes before the first heading counts with the first chapter.
            first, end = document.paragraphs[0][0], document.paragraphs[-1][1]
            starts[0] = min(starts[0], first) if document.chapters else first
        else:
            end = len(document.text)
        ends = [*starts[1:], max(end, starts[-1])]
        for number, place in enumerate(zip(titles, starts, ends, strict=True), 1):
            narrator = view.characters[narrators.get(number, NOBODY)]
            own = (
                [span for span in document.paragraphs if place[1] <= span[0] < place[2]]
                if len(checked)
                else []
            )
            is_checked = bool(own) and view.mentions.is_checked(own[0][0], own[-1][1])
            yield (
                view.book.name,
                number,
                *place,
                "" if narrator == NOBODY else view.catalogue.ids[narrator],
                is_checked,
            )
