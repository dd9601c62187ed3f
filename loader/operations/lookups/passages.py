"""`quotes`, `scenes`, `concordance` and `evidence` as plain rows. Nothing here imports pandas."""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

import numpy as np

from ....common.errors import CastgraphError
from ....cypher.corpora import find_corpus, read_consistently, reload_needed
from ....cypher.database import ask, connect
from ....cypher.model import MEMBER_LABELS
from ....cypher.read import lookups
from ....cypher.read.books import titles_to_cite
from ....cypher.read.names import find_character
from ...builds.build import Build, build_of, build_or_none, build_tables
from ...builds.views import BookView, Chapters, choose_part
from ...graph.passages.concordance import concordance_rows, mentions_of
from ...graph.passages.evidence import EVIDENCE_COLUMNS, Case, Finder, distinct, evidence_row, joined, surest
from ...graph.passages.quotes import Quotation, quotations
from ...graph.passages.scenes import Scene, opening_of, scenes_of
from ...records.book_facts import Quotes
from ...records.catalogue import Catalogue
from ...records.mention import NOBODY, Form
from ...records.tidying import tidy

QUOTES_COLUMNS = [
    "document", "quote", "start", "end", "chapter", "speaker_id", "speaker", "addressee_ids", "addressees",
    "confidence", "words", "text", "within", "checked",
]  # fmt: skip
SCENES_COLUMNS = [
    "document", "scene", "chapter", "start", "end", "character_ids", "characters", "place", "teller",
    "opening",
]  # fmt: skip
PASSAGES_SHOWN = 5
# Characters on each side of a mention.
CONTEXT = 60
# In more books than this, counting what is not shown would take longer than all the rest of a lookup.
_MOST_COUNTED = 200
# In such a corpus, evidence is sought in this many books, evenly spread.
_SAMPLED = 30


class Found(NamedTuple):
    rows: list[dict]
    # How to cite each book, by its name.
    titles: dict[str, str]
    # How many there are in all. None if they were not counted, and 0 if only the graph's sample is known.
    total: int | None
    # For quotations: the words in all of them.
    words: int = 0


class _Chosen(NamedTuple):
    corpus: str
    build: Build
    catalogue: Catalogue
    # For each name asked about, its character's number.
    characters: list[int | None]
    # Those of the books asked about that have all of these characters.
    books: list[int]
    chapters: Chapters

    def view(self, book: int) -> BookView:
        return BookView(self.corpus, self.build, self.catalogue, book, self.chapters)

    def views(self) -> Iterator[BookView]:
        return map(self.view, self.books)

    def has_enough(self, rows: list, limit: int) -> bool:
        """Whether the other books are to be left unread, and the total unknown."""
        return 0 < limit <= len(rows) and len(self.books) > _MOST_COUNTED

    def found(self, rows: list[dict], total: int | None, words: int = 0) -> Found:
        return Found(rows, titles_to_cite([(own.name, own.title) for own in self.build.books]), total, words)


def quotes(
    name: str | None = None,
    *,
    to: str | None = None,
    book: str | None = None,
    chapters: Chapters = None,
    corpus: str | None = None,
    limit: int = 0,
) -> Found:
    """The quotations of one speaker or of all, and with `to` only those that this character hears."""
    chosen, rows, total, words = _choose(corpus, [name, to], book, chapters, ("Character",)), [], 0, 0
    if not chosen.build.has_annotations:
        raise reload_needed(chosen.corpus)
    speaker, hearer = chosen.characters
    for view in chosen.views():
        pieces = _pieces(view, speaker, hearer)
        turns = pieces.turn[pieces.group_starts("turn")]
        if wanted := set((turns[: limit - len(rows) if limit > 0 else None] + 1).tolist()):
            rows += (_quote_row(view, said) for said in quotations(view) if said.number in wanted)
        total, words = total + len(turns), words + int(pieces.words.sum())
        if chosen.has_enough(rows, limit):
            return chosen.found(rows, None)
    return chosen.found(rows, total, words)


def _pieces(view: BookView, speaker: int | None, hearer: int | None) -> Quotes:
    """The pieces of the quotations with this speaker and hearer, judged by each one's first piece."""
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
        said.within, said.checked,
    )  # fmt: skip
    return dict(zip(QUOTES_COLUMNS, cells, strict=True))


def scenes(
    name: str | None = None,
    other: str | None = None,
    *,
    book: str | None = None,
    chapters: Chapters = None,
    corpus: str | None = None,
    limit: int = 0,
) -> Found:
    """All the scenes, or those that have one character or two. A place may stand for a character."""
    chosen, rows, total = _choose(corpus, [name, other], book, chapters, ("Character", "Place")), [], 0
    wanted = set(chosen.characters) - {None}
    for view in chosen.views():
        if view.facts.usages and not len(view.facts.scenes):
            raise reload_needed(chosen.corpus)
        found = [own for own in scenes_of(view) if wanted <= {*own.present, own.place}]
        found = [own for own in found if view.first_chapter <= own.chapter <= view.last_chapter]
        rows += (_scene_row(view, own) for own in found[: limit - len(rows) if limit > 0 else None])
        total += len(found)
        if chosen.has_enough(rows, limit):
            return chosen.found(rows, None)
    return chosen.found(rows, total)


def _scene_row(view: BookView, scene: Scene) -> dict:
    ids, names = view.catalogue.ids, view.catalogue.names
    cells = (
        view.book.name, *scene[:4],
        [ids[who] for who in scene.present], [names[who] for who in scene.present],
        *(None if own == NOBODY else names[own] for own in (scene.place, scene.teller)),
        opening_of(view.document.text, scene),
    )  # fmt: skip
    return dict(zip(SCENES_COLUMNS, cells, strict=True))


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
    """Each mention, with `width` characters on either side. `form` is name, description or pronoun."""
    if not (forms := [found for found in Form if form in (None, found.name.lower())]):
        raise CastgraphError(
            f"{form!r} is no form: choose {', '.join(found.name.lower() for found in Form)}."
        )
    chosen, rows, total = _choose(corpus, [name], book, chapters), [], 0
    for view in chosen.views():
        found = mentions_of(view, chosen.characters[0] or 0, forms)
        rows += concordance_rows(view, found[: limit - len(rows) if limit > 0 else None], max(width, 0))
        total += len(found)
        if chosen.has_enough(rows, limit):
            return chosen.found(rows, None)
    return chosen.found(rows, total)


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
    """The surest passages behind the tie of two; for one, those behind their names, a verb or a word."""
    if sum(given is not None for given in (other, verb, word)) > 1:
        raise CastgraphError("Give only one of a second name, a verb and a word.")
    with connect() as db:
        properties = find_corpus(db, corpus)
    build = build_or_none(properties)
    if not (build and build.has_annotations):
        # All that there is to show is the graph's own sample.
        if book or chapters or word:
            build_of(properties)
            raise reload_needed(properties["corpus"])
        rows = lookups.evidence(name, other, corpus=properties["corpus"], verb=verb)
        rows = [dict.fromkeys(EVIDENCE_COLUMNS) | row for row in rows]
        return Found(rows[: limit or None], lookups.titles(properties["corpus"]), 0)
    chosen = _choose(properties["corpus"], [name, other], book, chapters)
    one, second = chosen.characters
    assert one is not None
    shown = PASSAGES_SHOWN if limit is None else limit
    if second is not None:
        return _surest(chosen, lambda finder: finder.dealings(one, second), shown)
    if verb is not None:
        return _surest(chosen, lambda finder: finder.deeds(one, verb.lower()), shown)
    if word is not None:
        return _surest(chosen, lambda finder: finder.attributes(one, word.lower()), shown)
    return _names(chosen, one, limit or 0)


def _surest(chosen: _Chosen, find: Callable[[Finder], Iterable[Case]], limit: int) -> Found:
    def cases_in(books: list[int]) -> list[Case]:
        return [case for book in books for case in joined(distinct(find(Finder(chosen.view(book)))))]

    is_large = limit > 0 and len(chosen.books) > _MOST_COUNTED
    cases, total = cases_in(chosen.books[:: len(chosen.books) // _SAMPLED] if is_large else []), None
    if not chosen.has_enough(cases, limit):
        total = len(cases := cases_in(chosen.books))
    return chosen.found([evidence_row(case, total) for case in surest(cases, limit)], total)


def _names(chosen: _Chosen, character: int, limit: int) -> Found:
    """A passage for each name, or for the commonest."""
    uses = (_uses_in_graph if len(chosen.books) > 1 else _uses_in_text)(chosen, character)
    commonest = sorted(range(len(uses)), key=lambda n: -uses[n][1])[: limit or None]
    return chosen.found([evidence_row(*uses[n]) for n in sorted(commonest)], sum(count for _, count in uses))


def _uses_in_text(chosen: _Chosen, character: int) -> list[tuple[Case, int]]:
    by_name: dict[str, list[Case]] = {}
    for view in chosen.views():
        for key, case in Finder(view).uses(character):
            by_name.setdefault(key, []).append(case)
    return [(surest(cases, 1)[0], len(cases)) for cases in by_name.values()]


def _uses_in_graph(chosen: _Chosen, character: int) -> list[tuple[Case, int]]:
    """The graph has each name's count and a passage, which spares reading every book."""
    who = chosen.catalogue.ids[character]
    names, passages = lookups.look_up(
        chosen.corpus,
        lambda db, corpus: [ask(db, query, corpus, who=who) for query in ("aliases", "passages")],
    )
    counts = {row["name"]: row["mentions"] for row in names}
    numbers = {book.name: number for number, book in enumerate(chosen.build.books)}
    cases = (
        Case(chosen.view(numbers[row["document"]]), row["about"], row["start"], row["end"], 0)
        for row in passages
    )
    return [(case, counts[case.about]) for case in cases]


def _choose(
    corpus: str | None,
    names: list[str | None],
    book: str | None,
    chapters: Chapters,
    labels: tuple[str, ...] = MEMBER_LABELS,
) -> _Chosen:
    with connect() as db:

        def read(found: dict) -> _Chosen:
            corpus, build = found["corpus"], build_of(found)
            ids = [None if name is None else find_character(db, corpus, name, labels)["id"] for name in names]
            catalogue = _catalogue(corpus, build)
            if strangers := set(ids) - {None, *catalogue.ids}:
                raise CastgraphError(f"{strangers.pop()} was added to the graph, and is not in the books.")
            characters = [None if id is None else catalogue.ids.index(id) for id in ids]
            books, part = choose_part(corpus, build, book, chapters)
            for character in set(characters) - {None}:
                usages = np.flatnonzero(catalogue.characters == character)
                has_them = set((np.searchsorted(catalogue.bounds, usages, "right") - 1).tolist())
                books = [number for number in books if number in has_them]
            return _Chosen(corpus, build, catalogue, characters, books, part)

        return read_consistently(db, corpus, read)


def _catalogue(corpus: str, build: Build) -> Catalogue:
    if build.has_annotations:
        return build_tables(corpus).get(Catalogue, build.key)
    from ...builds.results import Results

    return Results(corpus, build).catalogue
