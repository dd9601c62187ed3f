"""The names that a reader has met, up to a place in a book."""

from collections import Counter, defaultdict

import numpy as np

from ...builds.views import BookView
from ...languages import language_for
from ...records.book_facts import NARRATOR
from ...records.mention import NOBODY
from .open_corpus import OpenCorpus


def names_so_far(found: OpenCorpus, book: int, until: int) -> dict[int, Counter[str]]:
    """By character, in the earlier books too."""
    names = defaultdict(Counter)
    for view in map(found.view, range(book + 1)):
        for who, name, count in _names(view, until if view is found.view(book) else np.inf):
            names[who][name] += count
    return names


def known_as(found: OpenCorpus, view: BookView, until: int, is_strict: bool = False) -> dict[int, str]:
    """The name that the book has used most for each character so far.

    Unless that is strictly wanted, namesakes and those whom the user has named go by their labels.
    """
    rows = sorted(_names(view, until), key=lambda row: (row[1] != found.cast.language.narrator, row[2]))
    names = {who: name for who, name, _ in rows if is_strict or name != found.cast.language.narrator}
    bearers = Counter(names.values())
    return {
        who: name
        for who, name in names.items()
        if not found.cast.characters[who].given_name and (is_strict or bearers[name] == 1)
    }


def _names(view: BookView, until: float) -> list[tuple[int, str, int]]:
    rows = view.mentions.rows
    counts = np.bincount(rows.usage[(rows.is_own == 1) & (rows.start < until)])
    return [
        (int(view.characters[usage]), shown_name(view, usage), int(counts[usage]))
        for usage in np.flatnonzero(counts)[::-1].tolist()
        if view.characters[usage] != NOBODY
    ]


def shown_name(view: BookView, usage: int) -> str:
    used, language = view.facts.usages[usage], language_for(view.book.language)
    if used.key == NARRATOR:
        return language.narrator
    return used.billing or used.phrase or language.display(used.key, Counter(used.written))
