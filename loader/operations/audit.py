"""`audit`: how right this corpus's answers are, from a random sample that the user judges."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from itertools import accumulate
from random import Random
from typing import Literal

import pandas as pd

from ...common.errors import CastgraphError
from ...common.locks import corpus_lock
from ..builds.reviews import Audit, Case, audit_file, audit_reports, read_review, write_review
from ..corrections.file import FORMAT
from ..graph.passages.quotes import quotations
from ..graph.questions import asked_of
from ..records.mention import NOBODY, Form
from ..records.tidying import tidy
from .reading.open_corpus import OpenCorpus, opened

Audited = Literal["speeches", "pronouns", "relations"]
SIZE, LARGEST = 50, 1000
REPORT_COLUMNS = [
    "of",
    "judged",
    "right",
    "accuracy",
    "low",
    "high",
    "population",
    "seed",
    "after_corrections",
]
# In characters: so much of the text before and after a case is shown with it.
_BEFORE, _AFTER = 700, 300


def audit(corpus: str | None = None) -> pd.DataFrame:
    """For each sample that has been judged: the share that is right, from `low` to `high` at 95%."""
    with opened(corpus) as found:
        return pd.DataFrame(audit_reports(found.name, found.results.build), columns=REPORT_COLUMNS)


def audit_sample(
    of: Audited = "speeches", *, size: int = SIZE, seed: int = 1, corpus: str | None = None
) -> list[dict]:
    """Each case has a `number`, a `question`, a `passage` with the place in ⟦brackets⟧, and `right`.

    The same seed gives the same cases, and a larger size goes on from them.
    """
    if not 1 <= size <= LARGEST:
        raise CastgraphError(f"A sample has from 1 to {LARGEST:,} cases.")
    with opened(corpus) as found:
        numbers = {book.name: number for number, book in enumerate(found.books)}
        return [
            {"number": number, "document": own.document, "start": own.start, "end": own.end}
            | {"question": own.question, "right": own.right}
            | {"passage": _passage(found.view(numbers[own.document]).document.text, own)}
            for number, own in enumerate(_audit_of(found, of, seed).cases[:size], 1)
        ]


def judge(
    number: int, right: bool, *, of: Audited = "speeches", seed: int = 1, corpus: str | None = None
) -> None:
    """Record whether the answer in this case of `audit_sample` is right. It corrects nothing."""
    with opened(corpus) as found:
        drawn, path = _audit_of(found, of, seed), audit_file(found.name, found.results.build, of, seed)
    if not 1 <= number <= len(drawn.cases):
        raise CastgraphError(f"There is no case {number}: the sample has {len(drawn.cases):,}.")
    with corpus_lock(found.name):
        drawn = read_review(path, Audit)
        drawn.cases[number - 1].right = right
        write_review(path, drawn)


def _passage(text: str, case: Case) -> str:
    before, after = text[max(case.start - _BEFORE, 0) : case.start], text[case.end : case.end + _AFTER]
    return tidy(f"…{before}⟦{text[case.start : case.end]}⟧{after}…")


def _audit_of(found: OpenCorpus, of: str, seed: int) -> Audit:
    if of not in _CASES:
        raise CastgraphError(f"{of!r} cannot be audited: choose {', '.join(_CASES)}.")
    if (path := audit_file(found.name, found.results.build, of, seed)).exists():
        return read_review(path, Audit)
    # A book at a time, and twice, so that a large corpus is never all in memory.
    cases_in, books = _CASES[of], range(len(found.books))
    firsts = [0, *accumulate(sum(1 for _ in cases_in(found, book)) for book in books)]
    if not firsts[-1]:
        raise CastgraphError(f"{found.name!r} has no {of} to audit.")
    places, cases = Random(seed).sample(range(firsts[-1]), min(firsts[-1], LARGEST)), {}
    for book in {bisect_right(firsts, place) - 1 for place in places}:
        numbered = dict(enumerate(cases_in(found, book), firsts[book]))
        cases |= {place: numbered[place] for place in places if place in numbered}
    made = len(found.results.build.corrections)
    write_review(path, drawn := Audit(FORMAT, of, seed, firsts[-1], made, [cases[own] for own in places]))
    return drawn


def _speeches(found: OpenCorpus, book: int) -> Iterator[Case]:
    view = found.view(book)
    for said in quotations(view):
        who = "someone outside the cast" if said.speaker == NOBODY else view.catalogue.names[said.speaker]
        yield Case(view.book.name, said.start, said.end, f"Does {who} say this?")


def _pronouns(found: OpenCorpus, book: int) -> Iterator[Case]:
    view = found.view(book)
    rows, names = view.mentions.rows, view.catalogue.names
    for usage, word, start, end in rows[rows.form == Form.PRONOUN].rows("usage", "name", "start", "end"):
        if (who := view.characters[usage]) != NOBODY:
            yield Case(
                view.book.name, start, end, f"Does “{view.mentions.names[word]}” mean {names[who]} here?"
            )


def _relations(found: OpenCorpus, book: int) -> Iterator[Case]:
    for own in found.relatives:
        if own.passages and own.passages[0][0] == book:
            yield Case(found.books[book].name, *own.passages[0][1:], asked_of(found.cast, own.bond))


_CASES: dict[str, Callable[[OpenCorpus, int], Iterator[Case]]] = {
    "speeches": _speeches,
    "pronouns": _pronouns,
    "relations": _relations,
}
