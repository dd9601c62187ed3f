"""`quotes`, `concordance` and `evidence` as plain rows. Nothing here imports pandas."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ...common.errors import CastgraphError
from ...cypher.corpora import find_corpus, read_consistently, reload_needed
from ...cypher.database import connect
from ...cypher.read import lookups
from ...cypher.read.names import KIND_OF_LABEL, find_character
from ..builds.build import Build, build_of, build_or_none, build_tables
from ..builds.views import BookView, Chapters, book_views
from ..graph.concordance import concordance_rows, mentions_of
from ..graph.evidence import EVIDENCE_COLUMNS, Case, Finder, distinct, evidence_row, surest
from ..graph.quotes import Quotation, quotations
from ..records.book_facts import Quotes
from ..records.catalogue import Catalogue
from ..records.mention import NOBODY, Form
from ..records.tidying import tidy

QUOTES_COLUMNS = [
    "document", "quote", "start", "end", "chapter", "speaker_id", "speaker", "addressee_ids", "addressees",
    "confidence", "words", "text",
]  # fmt: skip
PASSAGES_SHOWN = 5
# Characters on each side of a mention.
CONTEXT = 60


class Found(NamedTuple):
    rows: list[dict]
    # How many there are, whatever the limit, if that is known; and for quotations, their words.
    total: int | None
    words: int = 0


class _Chosen(NamedTuple):
    corpus: str
    build: Build
    catalogue: Catalogue
    # For each name asked about, its character's number.
    characters: list[int | None]

    def views(self, book: str | None, chapters: Chapters) -> Iterator[BookView]:
        """Of the books that have all of the characters."""
        views = book_views(self.corpus, self.build, self.catalogue, book, chapters)
        return (view for view in views if all(c is None or c in view.characters for c in self.characters))


def quotes(
    name: str | None = None,
    *,
    to: str | None = None,
    book: str | None = None,
    chapters: Chapters = None,
    corpus: str | None = None,
    limit: int = 0,
) -> Found:
    chosen, rows, total, words = _choose(corpus, [name, to], ("Character",)), [], 0, 0
    if not chosen.build.can_decide_again:
        raise reload_needed(chosen.corpus)
    speaker, hearer = chosen.characters
    for view in chosen.views(book, chapters):
        pieces = _pieces(view, speaker, hearer)
        turns = np.unique(pieces.turn)
        if wanted := set((turns[: limit - len(rows) if limit > 0 else None] + 1).tolist()):
            rows += (_quote_row(view, said) for said in quotations(view) if said.number in wanted)
        total, words = total + len(turns), words + int(pieces.words.sum())
    return Found(rows, total, words)


def _pieces(view: BookView, speaker: int | None, hearer: int | None) -> Quotes:
    """Of the quotations that one says and the other hears. Each goes by its first piece."""
    pieces, hearers = view.mentions.quotes, view.mentions.hearers
    firsts = pieces[pieces.group_starts("turn")]
    is_chosen, speakers = view.is_chosen(firsts.chapter), view.characters[firsts.speaker]
    if speaker is not None:
        is_chosen &= speakers == speaker
    if hearer is not None:
        heard = hearers.turn[view.characters[hearers.usage] == hearer]
        is_chosen &= (speakers != hearer) & np.isin(firsts.turn, heard)
    return pieces[np.isin(pieces.turn, firsts.turn[is_chosen])]


def _quote_row(view: BookView, said: Quotation) -> dict:
    ids, names, is_known = view.catalogue.ids, view.catalogue.names, said.speaker != NOBODY
    cells = (
        view.book.name, said.number, said.start, said.end, said.chapter,
        ids[said.speaker] if is_known else None, names[said.speaker] if is_known else None,
        [ids[hearer] for hearer in said.hearers], [names[hearer] for hearer in said.hearers],
        said.confidence, said.words, " … ".join(tidy(view.document.text[a:b]) for a, b, _ in said.pieces),
    )  # fmt: skip
    return dict(zip(QUOTES_COLUMNS, cells, strict=True))


def concordance(
    name: str,
    *,
    form: str | None = None,
    width: int = CONTEXT,
    book: str | None = None,
    chapters: Chapters = None,
    corpus: str | None = None,
    limit: int = 0,
) -> Found:
    if not (forms := [found for found in Form if form in (None, found.name.lower())]):
        raise CastgraphError(
            f"{form!r} is no form: choose {', '.join(found.name.lower() for found in Form)}."
        )
    chosen, rows, total = _choose(corpus, [name]), [], 0
    for view in chosen.views(book, chapters):
        found = mentions_of(view, chosen.characters[0] or 0, forms)
        rows += concordance_rows(view, found[: limit - len(rows) if limit else None], max(width, 0))
        total += len(found)
    return Found(rows, total)


def evidence(
    name: str,
    other: str | None = None,
    *,
    corpus: str | None = None,
    verb: str | None = None,
    word: str | None = None,
    book: str | None = None,
    chapters: Chapters = None,
    limit: int | None = None,
) -> Found:
    if sum(given is not None for given in (other, verb, word)) > 1:
        raise CastgraphError("Give only one of a second name, a verb and a word.")
    with connect() as db:
        properties = find_corpus(db, corpus)
    build = build_or_none(properties)
    if not (build and build.can_decide_again):
        # All that there is to show is the graph's own sample.
        if book or chapters or word:
            build_of(properties)
            raise reload_needed(properties["corpus"])
        rows = lookups.evidence(name, other, corpus=properties["corpus"], verb=verb)[: limit or None]
        return Found([dict.fromkeys(EVIDENCE_COLUMNS) | row for row in rows], None)
    chosen = _choose(properties["corpus"], [name, other])
    (one, second), finders = chosen.characters, map(Finder, chosen.views(book, chapters))
    assert one is not None
    if second is not None:
        cases = [case for finder in finders for case in distinct(finder.dealings(one, second))]
    elif verb is not None:
        cases = [case for finder in finders for case in distinct(finder.deeds(one, verb.lower()))]
    elif word is not None:
        cases = [case for finder in finders for case in distinct(finder.attributes(one, word.lower()))]
    else:
        return _names(finders, one, limit or 0)
    shown = surest(cases, PASSAGES_SHOWN if limit is None else limit)
    return Found([evidence_row(case, len(cases)) for case in shown], len(cases))


def _names(finders: Iterator[Finder], character: int, limit: int) -> Found:
    """A passage for each name, or for the commonest."""
    uses: dict[str, list[Case]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for finder in finders:
        for key, case, count in finder.first_uses(character):
            uses[key].append(case)
            counts[key] += count
    kept = dict(counts.most_common(limit or None))
    rows = [evidence_row(surest(cases, 1)[0], kept[key]) for key, cases in uses.items() if key in kept]
    return Found(rows, counts.total())


def _choose(
    corpus: str | None, names: list[str | None], labels: tuple[str, ...] = tuple(KIND_OF_LABEL)
) -> _Chosen:
    with connect() as db:

        def read(found: dict) -> _Chosen:
            corpus, build = found["corpus"], build_of(found)
            ids = [None if name is None else find_character(db, corpus, name, labels)["id"] for name in names]
            catalogue = _catalogue(corpus, build)
            if strangers := set(ids) - {None, *catalogue.ids}:
                raise CastgraphError(f"{strangers.pop()} was added to the graph, and is not in the books.")
            return _Chosen(
                corpus, build, catalogue, [None if id is None else catalogue.ids.index(id) for id in ids]
            )

        return read_consistently(db, corpus, read)


def _catalogue(corpus: str, build: Build) -> Catalogue:
    if build.can_decide_again:
        return build_tables(corpus).get(Catalogue, build.key)
    from ..builds.results import Results

    return Results(corpus, build).catalogue
