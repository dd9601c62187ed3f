"""One book that is being corrected in place: its speeches and scenes as they are shown, and the new rows."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property

from msgspec import structs

from ...common.errors import CastgraphError
from ...cypher.database import Database
from ...cypher.read.books import choose_books
from ..builds.results import Results
from ..builds.views import BookView
from ..corrections.books import Spot
from ..corrections.file import FORMAT, NO_ONE, SOMEONE_NEW, Correction
from ..corrections.people import Bearer
from ..graph.passages.context import opening_words
from ..graph.passages.quotes import Quotation, quotations
from ..languages.name_keys import name_key
from ..linking.cast import Character
from .correct import Outcome, add_rows, meant_by
from .publishing import editing, refuse_in_place

# Some words of the text, or an offset.
Where = str | int


class BookEditor:
    def __init__(self, db: Database, results: Results, book: str | None, note: str) -> None:
        refuse_in_place(results)
        listed = [(own.name, own.title) for own in results.build.books]
        if len(chosen := choose_books(listed, book, None, results.corpus)) > 1:
            raise CastgraphError(
                "Quotes, offsets and chapters are counted within a book: name it with --book."
            )
        self.db, self.results, self.note, self.number = db, results, note, chosen[0]
        self.books, self.name = results.corrector.books, listed[self.number][0]
        self.view = BookView(results.corpus, results.build, results.catalogue, self.number, None)
        self._rows: list[Correction] = []

    def add(self, action: str, name: str | None, other: str, at: str, new: bool = False) -> None:
        correction = Correction(action, name or NO_ONE, other, "", self.name, self.note, FORMAT, at=at)
        if name is not None and not name.strip():
            raise CastgraphError("The name is empty: give one, or --nobody.")
        if new:
            correction = structs.replace(correction, name=self._new_name(name), anchor=SOMEONE_NEW)
        one = None if new or name is None else self._meant(name)
        giver = self._meant(other) if action == "bearer of all" else None
        self._rows.append(self.results.corrector.anchor(correction, one, giver))

    def add_at(
        self, action: str, name: str | None, start: int, end: int | None = None, new: bool = False
    ) -> None:
        """Tied to the first words from `start`, or for a speech that is added, to all of them."""
        document = self.books.document(self.number)
        words = document.text[start:end] if action == "speech" else opening_words(document, start, end)
        if not any(map(str.isalnum, words)):
            raise CastgraphError(f"No word stands at {start} in {self.name}.")
        self.add(action, name, " ".join(words.split()), f"offset {start}", new)

    def publish(self) -> Outcome:
        return add_rows(self.db, self.results, self._rows)[0]

    @cached_property
    def quotations(self) -> list[Quotation]:
        return quotations(self.view)

    def quotation(self, number: int) -> Quotation:
        if not 1 <= number <= len(said := self.quotations):
            raise CastgraphError(
                f"There is no quote {number}: {self.name} has {len(said):,}. `castgraph quotes` lists them."
            )
        return said[number - 1]

    def spot(self, words: str, near: int | None = None) -> Spot:
        """Where the words stand. If they do so more than once, the first that ends after `near`."""
        found = [own for own in self.books.wordings(self.number, words.strip()) if own.end > (near or 0)]
        if not found:
            raise CastgraphError(f"The words {words!r} are not in {self.name}.")
        if near is None and found[1:]:
            raise CastgraphError(
                f"The words {words!r} stand {len(found):,} times in {self.name}: give more of them."
            )
        return found[0]

    def paragraph(self, where: Where) -> Spot:
        at = where if isinstance(where, int) else self.spot(where).end - 1
        if not (found := [own for own in self.books.paragraphs(self.number) if 0 <= at < own.end]):
            raise CastgraphError(f"{self.name} has no text at {at}.")
        return found[0]

    def _meant(self, name: str) -> Bearer:
        def is_in_book(character: Character) -> bool:
            return any(self.books.of_usage(usage) == self.number for usage in character.usages)

        return meant_by(self.db, self.results, name, is_in_book)

    def _new_name(self, name: str | None) -> str:
        if not (key := name_key(name or "")) or name in (None, NO_ONE):
            raise CastgraphError("A new character needs a name.")
        if any(name_key(character.name) == key for character in self.results.cast.characters):
            raise CastgraphError(f"A character is called {name!r} already: give the new one another name.")
        return str(name).strip()


@contextmanager
def editing_book(corpus: str | None, book: str | None, note: str = "") -> Iterator[BookEditor]:
    with editing(corpus) as (db, results):
        yield BookEditor(db, results, book, note)
