"""The lookups for Python users, as pandas data frames. A limit of 0 means all rows."""

from typing import Any

from pandas import DataFrame

from . import lookups, profiles, querying


def cast(*, corpus: str | None = None, kind: str = "person", limit: int = 0) -> DataFrame:
    """The characters, or with `kind` the places or groups, by mentions."""
    return DataFrame(lookups.cast(corpus=corpus, kind=kind, limit=limit))


def aliases(
    name: str | None = None, *, corpus: str | None = None, resolution: float | None = None, limit: int = 0
) -> DataFrame:
    """The names of one character or of all, with reasons; with `resolution`, Louvain communities."""
    return DataFrame(lookups.aliases(name, corpus=corpus, resolution=resolution, limit=limit))


def similar(name: str, *, corpus: str | None = None, limit: int = 0) -> DataFrame:
    """The entities whose embeddings are nearest to this name's."""
    return DataFrame(lookups.similar(name, corpus=corpus, limit=limit))


def profile(name: str, *, corpus: str | None = None, limit: int = 0) -> dict[str, DataFrame]:
    """A frame for each section of a character's or place's profile."""
    sections = profiles.profile(name, corpus=corpus, limit=limit)
    return {section: DataFrame(rows) for section, rows in sections.items()}


def chapters(*, book: str | None = None, corpus: str | None = None) -> DataFrame:
    """The chapters of one book or of all, with the numbers that `network` takes."""
    return DataFrame(lookups.chapters(book=book, corpus=corpus))


def query(text: str, /, *, corpus: str | None = None, write: bool = False, **parameters: Any) -> DataFrame:
    """The rows of a shipped query or of Cypher. Nodes and relationships come as dicts."""
    return DataFrame(querying.plain(querying.query(text, parameters, corpus=corpus, write=write)))


def corpora() -> DataFrame:
    """The loaded corpora, the last loaded first."""
    return DataFrame(lookups.corpora())
