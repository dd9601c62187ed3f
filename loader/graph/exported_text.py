"""The tables of an export that go through the text. They need no cast, so a worker can make them."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

import numpy as np

from ...common.csvfile import Block, Written, in_blocks, open_csv, write_blocks
from ..builds.build import Build
from ..builds.views import BookView, book_views
from ..records.catalogue import Catalogue
from ..records.mention import NOBODY, Form
from .quotes import CHAPTER_COLUMNS, QUOTE_COLUMNS, chapter_rows, quote_rows

_MENTION_COLUMNS = ["document", "start", "end", "name", "form", "kind", "character_id", "chapter"]


def _mentions(views: Iterable[BookView]) -> Iterator[Block]:
    forms = [form.name.lower() for form in Form]
    for view in views:
        rows = view.mentions.rows[view.characters[view.mentions.rows.usage] != NOBODY]
        # A book has few different ways of mentioning anyone, and each is written out once.
        code = (rows.usage.astype(int) * len(view.mentions.names) + rows.name) * len(forms) + rows.form
        _, first, way = np.unique(code, return_index=True, return_inverse=True)
        ids = [view.catalogue.ids[number] for number in view.characters[rows.usage[first]].tolist()]
        ways = [
            [view.mentions.names[name] for name in rows.name[first].tolist()],
            [forms[form] for form in rows.form[first].tolist()],
            # An id begins with its kind.
            [own.partition(":")[0] for own in ids],
            ids,
        ]
        yield [
            Written(Written.of([[view.book.name]]) * len(rows)),
            *(Written(map(str, offsets.tolist())) for offsets in (rows.start, rows.end)),
            Written.of(ways).at(way.tolist()),
            rows.chapter.tolist(),
        ]


TEXT_TABLES: dict[str, tuple[list[str], Callable[[Iterable[BookView]], Iterable[Block]]]] = {
    "quotes": (QUOTE_COLUMNS, lambda views: in_blocks(quote_rows(views))),
    "mentions": (_MENTION_COLUMNS, _mentions),
    "chapters": (CHAPTER_COLUMNS, lambda views: in_blocks(chapter_rows(views))),
}


def write_text_table(name: str, path: Path, corpus: str, build: Build, catalogue: Catalogue) -> str:
    columns, blocks = TEXT_TABLES[name]
    return write_table(path, columns, blocks(book_views(corpus, build, catalogue)))


def write_table(path: Path, columns: list[str], blocks: Iterable[Block]) -> str:
    """Returns its checksum."""
    with open_csv(path) as file:
        write_blocks(blocks, columns, file)
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
