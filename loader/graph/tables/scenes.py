"""Scenes and quotations as nodes, with those who are present, speak and hear."""

from bisect import bisect_right
from collections.abc import Iterator

import pandas as pd

from ...builds.results import Results
from ...builds.views import BookView, book_views
from ...records.mention import NOBODY
from ...records.tidying import tidy
from ..passages.quotes import quotations
from ..passages.scenes import opening_of, scenes_of

_PLACED, _ENDS = ["id", "document", "chapter", "number", "start", "end", "text"], ["source", "target"]
# Nodes go first.
_COLUMNS = {
    "Scene": _PLACED,
    "Quote": [*_PLACED, "words", "confidence", "checked"],
    "PRESENT_IN": [*_ENDS, "confidence"],
} | dict.fromkeys(("SCENE_OF", "SET_AT", "TELLS", "SAYS", "SAID_TO", "SAID_IN", "QUOTED_IN"), _ENDS)
# So that a large corpus is never all in memory.
_ROWS_AT_ONCE = 50_000

_Rows = dict[str, list[tuple]]


def scene_tables(results: Results) -> Iterator[tuple[str, pd.DataFrame]]:
    rows: _Rows = {name: [] for name in _COLUMNS}
    for number, view in enumerate(book_views(results.corpus, results.build, results.catalogue), 1):
        _add_book(view, rows)
        if len(rows["Quote"]) >= _ROWS_AT_ONCE or number == len(results.build.books):
            yield from ((name, pd.DataFrame(own, columns=_COLUMNS[name])) for name, own in rows.items())
            rows = {name: [] for name in _COLUMNS}


def _add_book(view: BookView, rows: _Rows) -> None:
    ids, name, text, scenes = view.catalogue.ids, view.book.name, view.document.text, scenes_of(view)
    scene_ids = [f"scene:{view.book.key[:12]}:{own.start}" for own in scenes]
    for id, scene in zip(scene_ids, scenes, strict=True):
        rows["Scene"].append(
            (id, name, scene.chapter, scene.number, scene.start, scene.end, opening_of(text, scene))
        )
        rows["SCENE_OF"].append((id, f"document:{name}"))
        rows["PRESENT_IN"] += ((ids[who], id, confidence) for who, confidence in scene.present.items())
        rows["SET_AT"] += [(id, ids[scene.place])] if scene.place != NOBODY else []
        rows["TELLS"] += [(ids[scene.teller], id)] if scene.teller != NOBODY else []
    starts, said = [scene.start for scene in scenes], quotations(view)
    quote_ids = [f"quote:{view.book.key[:12]}:{own.start}" for own in said]
    for id, quote in zip(quote_ids, said, strict=True):
        words = " … ".join(tidy(text[start:end]) for start, end, _ in quote.pieces)
        place = name, quote.chapter, quote.number, quote.start, quote.end
        rows["Quote"].append((id, *place, words, quote.words, quote.confidence, quote.checked))
        if quote.speaker != NOBODY and ids[quote.speaker].startswith("person:"):
            rows["SAYS"].append((ids[quote.speaker], id))
        rows["SAID_TO"] += ((id, ids[who]) for who in quote.hearers if ids[who].startswith("person:"))
        rows["SAID_IN"] += [(id, scene_ids[bisect_right(starts, quote.start) - 1])] if scenes else []
        rows["QUOTED_IN"] += [(id, quote_ids[quote.within - 1])] if quote.within else []
