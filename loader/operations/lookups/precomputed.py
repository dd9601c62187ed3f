"""The suggestions, corrections and network that a build has stored. They need no pandas or networkx."""

from contextlib import suppress
from itertools import groupby

from msgspec import structs

from ....common.errors import CastgraphError
from ....cypher.corpora import find_corpus
from ....cypher.database import connect
from ....cypher.read.books import choose_book
from ...builds.build import Build, Caption, build_of, build_or_none, build_tables, parsed_tables
from ...builds.kept_corrections import kept_corrections
from ...builds.reviews import read_proposals
from ...corrections.file import SHOWN_COLUMNS
from ...graph.passages.citations import quoted
from ...records.document import Document
from ...records.outline import Outline
from ...records.questions import ACTIONS, Question, Questions
from ...runtime.store import DamagedTableError

SUGGESTION_COLUMNS = [*Question.__struct_fields__, "now", "proposal", "model"]
CORRECTION_COLUMNS = ["number", *SHOWN_COLUMNS, "not_in_force", *Caption.__struct_fields__]


def suggestions(
    corpus: str | None, *, limit: int, action: str | None = None, book: str | None = None
) -> list[dict]:
    if action not in (None, *ACTIONS):
        raise CastgraphError(f"{action!r} is never suggested: choose {', '.join(ACTIONS)}.")
    corpus, build = _current_build(corpus)
    proposed = read_proposals(corpus, build).open
    # A proposal stands for the doubt that it answers.
    answered = {(own.question.id, own.question.other) for own in proposed.values()}
    rows = [(own.question, {"proposal": number, "model": own.model}) for number, own in proposed.items()]
    rows += (
        (own, {"proposal": None, "model": None})
        for own in _questions(corpus, build).questions
        if (own.id, own.other) not in answered
    )
    if book:
        chosen = choose_book([(own.name, own.title) for own in build.books], book, corpus)
        rows = [row for row in rows if row[0].passage[0] == chosen]
    found = [row for row in rows if action in (None, row[0].action)][: limit or None]
    passages = {}
    for number, places in groupby(sorted({own.passage for own, _ in found}), lambda place: place[0]):
        text = parsed_tables().get(Document, build.books[number].key).text
        passages |= {place: quoted(text, *place[1:]) for place in places}
    return [
        structs.asdict(own) | {"passage": passages[own.passage], "now": own.now} | by for own, by in found
    ]


def _questions(corpus: str, build: Build) -> Questions:
    if build.has_annotations:
        stored = build_tables(corpus).get(Questions, build.key)
        # Those of an earlier format have no wording.
        if all(own.question for own in stored.questions):
            return stored
    from ...builds.results import Results
    from ...graph.questions import open_questions

    return open_questions(Results(corpus, build))


def corrections(corpus: str | None) -> list[dict]:
    with connect() as db:
        properties = find_corpus(db, corpus)
    name, build = properties["corpus"], build_or_none(properties)
    made = build.corrections if build else kept_corrections(name)
    causes, captions = [""] * len(made), (build and build.captions) or [Caption()] * len(made)
    with suppress(DamagedTableError):
        causes = causes_of(name, build) if build else causes
    return [
        {"number": number}
        | {column: getattr(own, column) for column in SHOWN_COLUMNS}
        | {"other": "" if own.is_of_checked_chapter else own.other, "not_in_force": cause}
        | structs.asdict(caption)
        for number, (own, cause, caption) in enumerate(zip(made, causes, captions, strict=True), 1)
    ]


def causes_of(corpus: str, build: Build) -> list[str]:
    """For each correction, why it is not in force, or nothing if it is."""
    if build.is_checked:
        return build.causes
    from ...builds.results import Results

    return Results(corpus, build).corrector.causes


def outline(corpus: str | None) -> Outline | None:
    """The whole network, if the build has it."""
    return outline_of(*_current_build(corpus))


def outline_of(corpus: str, build: Build) -> Outline | None:
    return build_tables(corpus).get(Outline, build.key) if build.has_annotations else None


def _current_build(corpus: str | None) -> tuple[str, Build]:
    with connect() as db:
        properties = find_corpus(db, corpus)
    return properties["corpus"], build_of(properties)
