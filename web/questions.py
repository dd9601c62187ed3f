"""What the pages may ask. None of these takes a path or Cypher."""

import os
import tempfile
import threading
from pathlib import Path

from ..cypher.corpora import all_corpora
from ..cypher.database import connect
from ..cypher.read import lookups, profiles
from ..cypher.read.portrait import portrait
from ..cypher.server.state import running_server
from ..loader.operations import audit as audits
from ..loader.operations.lookups import precomputed
from ..loader.operations.reading.chapters import chapter_text, who_is
from ..loader.operations.reading.marked_passages import marked_passages
from ..loader.operations.reading.open_corpus import opened
from ..loader.operations.reading.search import search

_WORDS_SHOWN, _DOUBTS = 14, 200
# Matplotlib's settings are the whole process's.
_drawing = threading.Lock()


def corpora(start: bool = True) -> list[dict]:
    """A corpus has a new `revision` after each change. Without `start`, a stopped database stays so."""
    if not (start or os.environ.get("NEO4J_URI") or running_server()):
        return []
    with connect() as db:
        return [{key: own.get(key) for key in ("corpus", "revision", "documents")} for own in all_corpora(db)]


def books(corpus: str) -> list[dict]:
    return lookups.look_up(corpus, lookups.books)


def character(corpus: str, name: str) -> dict:
    sections = profiles.profile(name, corpus=corpus, limit=_WORDS_SHOWN)
    (about,) = sections["about"]
    change = profiles.change([about["id"]], corpus=corpus)[0] if about["kind"] == "person" else []
    return sections | {"portrait": portrait(sections) if change else [], "change": change}


def family_tree(corpus: str, name: str) -> str:
    """As SVG."""
    from ..pictures.family_tree import draw_family

    with _drawing, tempfile.TemporaryDirectory() as folder:
        draw_family(name, path := Path(folder, "tree.svg"), corpus=corpus)
        return path.read_text(encoding="utf-8")


def get_ready(corpus: str, book: str) -> None:
    """Read this book's tables ahead, so that a correction in it is quick."""
    from ..loader.annotate_books import prepare_again

    with opened(corpus) as found:
        results, (number,) = found.results, found.chosen(book)
    prepare_again(results, number)


def doubts(corpus: str) -> list[dict]:
    return precomputed.suggestions(corpus, limit=_DOUBTS)


def audit(corpus: str) -> list[dict]:
    return audits.audit(corpus).to_dict("records")


def corrections(corpus: str) -> list[dict]:
    return precomputed.corrections(corpus)


QUESTIONS = {
    own.__name__: own
    for own in (
        corpora,
        books,
        chapter_text,
        who_is,
        marked_passages,
        search,
        character,
        family_tree,
        get_ready,
        doubts,
        audit,
        audits.audit_sample,
        audits.judge,
        corrections,
    )
}
