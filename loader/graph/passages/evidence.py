"""The passages that show a tie, a visit, a deed, a word or a name, and which to put before a reader."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ...builds.views import BookView
from ...records.book_facts import Channel, Passages, WordKind
from ...records.mention import NOBODY
from .context import paragraphs_of, with_context
from .quotes import Quotation, quotations

EVIDENCE_COLUMNS = [
    "about", "document", "chapter", "chapter_title", "start", "end", "text",
    "speaker", "hearer", "quote", "verb", "passages",
]  # fmt: skip
# In characters: how near a reply comes, and how long a speech is read at a glance.
_NEAR, _BRIEF = 300, 400
# In characters: overlapping passages are joined up to this length.
_LONGEST_JOINED = 1200
# What it adds to the sureness of a tie's passage, more than all else, if both people are named in it.
HOLDS_BOTH = 10


class Case(NamedTuple):
    """A passage that may be shown as evidence."""

    view: BookView
    about: str
    start: int
    end: int
    # For ranking only: how plainly the words show it.
    sureness: float
    verb: str | None = None
    quotation: Quotation | None = None
    hearer: int = NOBODY
    # The other's speech just before or after, which shows whom it is said to.
    reply: Quotation | None = None
    # Where the passage that is shown starts and ends, once that is settled.
    shown: tuple[int, int] | None = None

    @property
    def passage(self) -> tuple[int, int]:
        reply = self.reply and self.reply.start
        return self.shown or with_context(self.view.document, self.start, self.end, reply)

    @property
    def chapter(self) -> int:
        return int(self.view.chapters_at(self.start))


class Finder:
    """The cases in one book, within its chosen chapters."""

    def __init__(self, view: BookView) -> None:
        self.view, self.names = view, view.catalogue.names
        self._named: dict[int, list[int]] = {}

    def dealings(self, one: int, other: int) -> Iterator[Case]:
        view, about = self.view, f"{self.names[one]} and {self.names[other]}"
        contacts, visits = view.facts.contacts, view.facts.visits
        contacts = contacts.replaced(one=view.characters[contacts.one], other=view.characters[contacts.other])
        contacts = contacts[
            _is_pair(contacts.one, contacts.other, one, other) & view.is_chosen(contacts.chapter)
        ]
        for start, end, first, second, channel, verb, confidence in contacts.rows(
            "start", "end", "one", "other", "channel", "verb", "confidence"
        ):
            if channel == Channel.SPEAKS_TO:
                case = self._speech(Case(view, about, start, end, 0), first, second)
            else:
                sureness = (0.1 + 0.35 * self._count_named(start, end, one, other)) * confidence / 100
                case = Case(view, about, start, end, sureness, view.facts.verbs[verb])
            has_both = self._count_named(*(shown := case.passage), one, other) == 2
            yield case._replace(sureness=case.sureness + HOLDS_BOTH * has_both, shown=shown)
        visits = visits[_is_pair(view.characters[visits.who], view.characters[visits.place], one, other)]
        for start, end in dict.fromkeys(visits[self._is_chosen(visits)].rows("start", "end")):
            yield Case(view, about, start, end, HOLDS_BOTH * self._count_named(start, end, one, other) / 2)

    def deeds(self, character: int, lemma: str) -> Iterator[Case]:
        view, deeds = self.view, self.view.mentions.deeds
        verbs = [number for number, verb in enumerate(view.facts.verbs) if verb == lemma]
        deeds = deeds[(view.characters[deeds.who] == character) & np.isin(deeds.verb, verbs)]
        for start, end, is_patient, negated in deeds[self._is_chosen(deeds)].rows(
            "start", "end", "is_patient", "negated"
        ):
            sureness = self._count_named(start, end, character) - 2 * negated
            about = f"{'undergoes' if is_patient else 'does'} {lemma}" + ", negated" * negated
            yield Case(view, about, start, end, sureness, lemma)

    def attributes(self, character: int, lemma: str) -> Iterator[Case]:
        view, given = self.view, self.view.mentions.attributes
        words = [number for number, word in enumerate(view.facts.words) if word == lemma]
        given = given[(view.characters[given.who] == character) & np.isin(given.word, words)]
        for start, end, kind in given[self._is_chosen(given)].rows("start", "end", "kind"):
            about = f"{WordKind(kind).name.lower()}: {lemma}"
            yield Case(view, about, start, end, self._count_named(start, end, character))

    def uses(self, character: int) -> Iterator[tuple[str, Case]]:
        """Each mention of a name, under the name's key."""
        view, rows = self.view, self.view.mentions.rows
        rows = rows[
            (view.characters[rows.usage] == character) & (rows.is_own == 1) & view.is_chosen(rows.chapter)
        ]
        for usage, name, start, end in rows.rows("usage", "name", "start", "end"):
            if (used := view.facts.usages[usage]).written:
                yield used.key, Case(view, view.mentions.names[name], start, end, used.confidence or 0)

    def _speech(self, case: Case, speaker: int, hearer: int) -> Case:
        said, starts = self._quotations
        inside = range(max(bisect_right(starts, case.start) - 1, 0), bisect_left(starts, case.end))
        number = next((n for n in inside if said[n].speaker == speaker and said[n].end > case.start), None)
        if number is None:
            return case
        own = said[number]
        replies = [
            reply
            for reply in (*said[max(number - 1, 0) : number], *said[number + 1 : number + 2])
            if reply.speaker == hearer and max(reply.start - own.end, own.start - reply.end) < _NEAR
        ]
        reply = max(replies, key=lambda reply: (self._sureness(reply), -reply.words), default=None)
        # One who is named in the passage may be only talked about.
        is_named = self._count_named(own.start, case.end, hearer)
        is_heard = max(0.6 * is_named, self._sureness(reply) if reply else 0)
        sureness = self._sureness(own) * (1 + is_heard) / (1 + len(own.hearers))
        # A few words say little of a tie, and a page is too much to read.
        sureness *= min(own.words, 12) / 24 + 0.5 * (own.end - own.start < _BRIEF)
        return case._replace(sureness=sureness, quotation=own, hearer=hearer, reply=reply)

    def _sureness(self, quotation: Quotation) -> float:
        """The confidence in the speaker, lowered if no name beside the speech lets a reader check it."""
        ends = [start for start, *_ in quotation.pieces[1:]] + [quotation.end + 40]
        gaps = zip((end for _, end, _ in quotation.pieces), ends, strict=True)
        is_named = any(self._count_named(*gap, quotation.speaker) for gap in gaps)
        return (quotation.confidence or 0) * (1 if is_named else 0.6)

    @cached_property
    def _quotations(self) -> tuple[list[Quotation], list[int]]:
        said = quotations(self.view)
        return said, [quotation.start for quotation in said]

    def _count_named(self, start: int, end: int, *characters: int) -> int:
        """How many of them are named there, or narrate, and are not just traced from a pronoun."""
        rows = self.view.mentions.rows
        for character in set(characters) - self._named.keys():
            is_named = (self.view.characters[rows.usage] == character) & (rows.is_own == 1)
            self._named[character] = rows.start[is_named].tolist()
        return sum(bisect_left(self._named[c], start) < bisect_left(self._named[c], end) for c in characters)

    def _is_chosen(self, passages: Passages) -> np.ndarray:
        return self.view.is_chosen(self.view.chapters_at(passages.start))


def _is_pair(ones: np.ndarray, others: np.ndarray, one: int, other: int) -> np.ndarray:
    return (((ones == one) & (others == other)) | ((ones == other) & (others == one))) & (one != other)


def distinct(cases: Iterable[Case]) -> list[Case]:
    """One book's cases in the text's order, with only the surest for each passage."""
    best = {(case.start, case.end): case for case in sorted(cases, key=lambda case: case.sureness)}
    return [best[place] for place in sorted(best)]


def joined(cases: list[Case]) -> list[Case]:
    """One book's cases in order, with no words shown twice. The surest stands for those that are joined."""
    found: list[Case] = []
    for case in cases:
        (start, end), (first, last) = case.passage, found[-1].passage if found else (0, 0)
        if start < last and (case.start < last or end - first <= _LONGEST_JOINED):
            end = end if end - first <= _LONGEST_JOINED else case.end
            found[-1] = max(found[-1], case, key=attrgetter("sureness"))._replace(
                shown=(first, max(end, last))
            )
        else:
            gap = case.view.document.text[last : case.start] if start < last else ""
            found.append(case._replace(shown=(max(start, last + len(gap) - len(gap.lstrip())), end)))
    return found


def surest(cases: list[Case], limit: int) -> list[Case]:
    """Cut the cases into `limit` equal runs and take the surest of each, so as to cover the story."""
    if not 0 < limit < len(cases):
        return cases
    # A stretch of the story goes without one, sooner than show a passage that lacks one of the two.
    ranked = sorted(case.sureness for case in cases)
    if ranked[-1] >= HOLDS_BOTH:
        cases = [case for case in cases if case.sureness >= min(ranked[-limit], HOLDS_BOTH)]
    bounds = [len(cases) * part // limit for part in range(limit + 1)]
    return [max(cases[first:stop], key=lambda case: case.sureness) for first, stop in pairwise(bounds)]


def evidence_row(case: Case, passages: int | None) -> dict:
    """Beside the columns it has the text as `paragraphs`, for printing."""
    view, names, said = case.view, case.view.catalogue.names, case.quotation
    chapter = case.chapter
    start, end = case.passage
    paragraphs = paragraphs_of(view.document, start, end)
    cells = (
        case.about, view.book.name, chapter, view.book.chapters[chapter - 1] if view.book.chapters else "",
        start, end, " ".join(paragraphs),
        said and names[said.speaker], said and names[case.hearer], said and said.number, case.verb, passages,
    )  # fmt: skip
    return dict(zip(EVIDENCE_COLUMNS, cells, strict=True)) | {"paragraphs": paragraphs}
