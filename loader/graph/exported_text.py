"""The tables of an export that go through the text. They need no cast, so a worker can make them."""

from contextlib import ExitStack
from pathlib import Path

import numpy as np

from ...common.csvfile import Written, in_blocks, open_csv, write_blocks
from ..builds.build import Build
from ..builds.views import BookView, book_views
from ..records.catalogue import Catalogue
from ..records.mention import NOBODY, Form
from .passages.quotes import CHAPTER_COLUMNS, QUOTE_COLUMNS, chapter_rows, quote_rows
from .passages.scenes import SCENE_COLUMNS, scene_rows

_MENTION_COLUMNS = ["document", "start", "end", "name", "form", "kind", "character_id", "chapter"]
_FORMS = [form.name.lower() for form in Form]

TEXT_TABLES = {
    "quotes": QUOTE_COLUMNS,
    "mentions": _MENTION_COLUMNS,
    "chapters": CHAPTER_COLUMNS,
    "scenes": SCENE_COLUMNS,
}


def write_text_tables(paths: dict[str, Path], corpus: str, build: Build, catalogue: Catalogue) -> None:
    """Side by side, so that each book is read once."""
    with ExitStack() as opened:
        files = {name: opened.enter_context(open_csv(path)) for name, path in paths.items()}
        for name, file in files.items():
            write_blocks([], TEXT_TABLES[name], file)
        for view in book_views(corpus, build, catalogue):
            files["mentions"].write(_mention_lines(view))
            for name, rows in (("quotes", quote_rows), ("chapters", chapter_rows), ("scenes", scene_rows)):
                blocks = in_blocks(rows([view]))
                files[name].writelines("\n".join([*Written.of(block), ""]) for block in blocks)


def _mention_lines(view: BookView) -> str:
    """The book's lines of mentions.csv. For speed, each distinct name is made into a template once."""
    rows = view.mentions.rows[view.characters[view.mentions.rows.usage] != NOBODY]
    code = (rows.usage.astype(int) * len(view.mentions.names) + rows.name) * len(_FORMS) + rows.form
    _, first, way = np.unique(code, return_index=True, return_inverse=True)
    ids = [view.catalogue.ids[number] for number in view.characters[rows.usage[first]].tolist()]
    ways = [
        [view.mentions.names[name] for name in rows.name[first].tolist()],
        [_FORMS[form] for form in rows.form[first].tolist()],
        # An id begins with its kind.
        [own.partition(":")[0] for own in ids],
        ids,
    ]
    book, *written = (own.replace("%", "%%") for own in Written.of([[view.book.name]]) + Written.of(ways))
    blanks = np.array([f"{book},%d,%d,{own},%d\n" for own in written], object)
    numbers = np.column_stack([rows.start, rows.end, rows.chapter])
    return "".join(blanks[way].tolist()) % tuple(numbers.ravel().tolist())
