"""Decide the corrected books again, and check that each correction has come true in them."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
from msgspec import structs

from ...common.errors import CastgraphError
from ..builds.build import Caption
from ..builds.results import Results
from ..corrections.applying import Corrector, Effect
from ..corrections.file import OF_KINSHIP, Correction
from ..graph.passages.context import opening_words
from ..graph.tables.relations import relatives
from ..pipeline import decide_again
from ..records.kin import bond
from ..records.mention import NOBODY


def decided_and_checked(results: Results, added: int = 0) -> Results:
    """Refuses the last so many corrections, if none of them is in force."""
    results = decide_again(results)
    corrector, check = results.corrector, _Check(results)
    rows = zip(corrector.anchored, corrector.effects, corrector.causes, strict=True)
    causes = [cause or check.cause(row, effect) if effect else cause for row, effect, cause in rows]
    if added and all(causes[-added:]):
        raise CastgraphError(causes[-1])
    results.build = structs.replace(results.build, causes=causes, captions=list(_captions(corrector)))
    return results


def _captions(corrector: Corrector) -> Iterator[Caption]:
    books = corrector.books
    for row, effect in zip(corrector.anchored, corrector.effects, strict=True):
        one, other = (
            (own and (own.name or corrector.people.heir(own).name)) or ""
            for own in ((effect.character, effect.other) if effect else (None, None))
        )
        if not (effect and effect.place):
            yield Caption(one, other)
            continue
        book, start, _ = effect.place
        if "chapter" in row.at:
            yield Caption(one, other, start, books.chapter_span(book, start)[0])
        else:
            words = opening_words(books.document(book), start)
            yield Caption(one, other, books.chapter_at(book, start), start, words)


class _Check:
    """Against what the user will be shown. What the cast alone can show, the corrector has checked."""

    def __init__(self, results: Results) -> None:
        self.cast, self.heir = results.cast, results.corrector.people.heir
        self.mentions = lru_cache(4)(results.book_mentions)
        self.bonds = cache(lambda: {relative.bond for relative in relatives(results)})

    def cause(self, correction: Correction, effect: Effect) -> str:
        cast, character = self.cast, effect.character and self.heir(effect.character)
        if character and effect.other and correction.action in OF_KINSHIP:
            relation, holds = OF_KINSHIP[correction.action]
            one, other = (int(cast.number_of[own.usages[0]]) for own in (character, self.heir(effect.other)))
            if (bond(one, relation, other) in self.bonds()) != holds:
                return "Another relation between them rules it out: `castgraph family` shows which."
        if effect.place and correction.action in ("hearer", "also hearer", "checked speech"):
            quotes, start = self.mentions(effect.place.book).quotes, effect.place.first
            return "" if ((quotes.start <= start) & (start < quotes.end)).any() else "No speech stands there."
        if not effect.place or correction.action not in ("speaker", "mention", "narrator"):
            return ""
        book, first, last = effect.place
        found, usages = self.mentions(book), cast.facts.usages_in(book)
        if correction.action == "speaker":
            shown = found.quotes.speaker[np.argsort(np.abs(found.quotes.start - first))[:1]]
        elif correction.action == "mention":
            shown = found.rows.usage[found.rows.start == first]
        else:
            shown = found.narrators.usage[
                (found.narrators.chapter >= first) & (found.narrators.chapter <= last)
            ]
        holders = [None if usage == NOBODY else cast.character_of[usages[usage]] for usage in shown.tolist()]
        if character in (holders or [None]):
            return ""
        return f"The {correction.action} at {correction.at} cannot be given to {correction.name}."
