"""The lookups for Python users, as pandas data frames. A limit of 0 means all rows."""

from typing import Any

from pandas import DataFrame

from . import lookups, profiles, querying


def cast(*, corpus: str | None = None, kind: str = "person", limit: int = 0) -> DataFrame:
    """The characters, or with `kind` the places or groups, by mentions."""
    return DataFrame(lookups.cast(corpus=corpus, kind=kind, limit=limit))


def aliases(
    name: str | None = None,
    *,
    corpus: str | None = None,
    resolution: float | str | None = None,
    limit: int = 0,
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


def family(name: str, other: str | None = None, *, corpus: str | None = None) -> DataFrame:
    """A character's relatives, and what each is to them; with `other`, the passages behind that relation."""
    if other is not None:
        return DataFrame(profiles.family_passages(name, other, corpus=corpus))
    return DataFrame(profiles.family(name, corpus=corpus), columns=profiles.FAMILY_COLUMNS)


def descriptions(
    name: str, *, kind: str | None = None, corpus: str | None = None, limit: int = 0
) -> DataFrame:
    """A character's words, the distinctive first. `kind` is adjective, role, possession or speech."""
    rows = profiles.descriptions(name, kind=kind, corpus=corpus, limit=limit)
    return DataFrame(rows, columns=profiles.WORD_COLUMNS)


def change(
    *names: str,
    ties: bool = False,
    book: str | None = None,
    top: int = profiles.LEADING,
    corpus: str | None = None,
) -> DataFrame:
    """Presence, speech and ties by chapter, of these characters or the `top` leading ones.

    With `ties`, the weight of the first one's tie to each of the others, or to their closest.
    """
    return DataFrame(profiles.change(names, ties=ties, book=book, top=top, corpus=corpus)[0])


def chapters(*, book: str | None = None, corpus: str | None = None) -> DataFrame:
    """The chapters of one book or of all, with the numbers that `network` takes."""
    return DataFrame(lookups.chapters(book=book, corpus=corpus))


def query(text: str, /, *, corpus: str | None = None, write: bool = False, **parameters: Any) -> DataFrame:
    """The rows of a shipped query or of Cypher. Nodes and relationships come as dicts."""
    return DataFrame(querying.plain(querying.query(text, parameters, corpus=corpus, write=write)))


def corpora() -> DataFrame:
    """The loaded corpora, the last loaded first."""
    return DataFrame(lookups.corpora())
