"""`export`: the tables that scripts rely on, and the record of the run."""

import hashlib
import json
import os
import platform
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path

import msgspec
import networkx as nx
import numpy as np
import pandas as pd

from ...common.csvfile import has_header, open_csv, safe_cell, write_csv, write_safe_rows
from ...common.files import refuse_to_overwrite, replacing
from ...common.progress import say
from ...cypher.corpora import reload_needed
from ...cypher.database import connect
from ..builds.results import Results
from ..builds.views import BookView, book_views
from ..graph.change import change_files
from ..graph.descriptions import DESCRIPTION_COLUMNS, description_rows
from ..graph.entities import entity_table, ladder_properties
from ..graph.metrics import node_metrics
from ..graph.names import NAME_COLUMNS, name_rows
from ..graph.profiles import action_table, verbs_by_chapter, visit_table
from ..graph.quotes import CHAPTER_COLUMNS, QUOTE_COLUMNS, chapter_rows, quote_rows
from ..graph.relations import RELATION_COLUMNS, relation_rows
from ..graph.talk import share_table, speech_table
from ..graph.ties import contacts_between, tie_table
from ..records.mention import Form, Kind
from ..runtime.store import FORMAT
from ..similarity.vectors import scaled_method
from .networks import metrics_by_book
from .publishing import current_results

_LIBRARIES = (
    "castgraph",
    "spacy",
    "onnxruntime",
    "gensim",
    "python-louvain",
    "networkx",
    "numpy",
    "pymorphy3",
    "nicknames",
)

_RECORD = "run.json"
_MENTION_COLUMNS = ["document", "start", "end", "name", "form", "kind", "character_id", "chapter"]
_VERB_COLUMNS = ["character_id", "character", "verb", "role", "count", "negated", "distinctiveness"]

Table = tuple[str, list[str], Iterable]


def export(
    folder: str | os.PathLike, corpus: str | None = None, *, replace: bool = False, by_chapter: bool = False
) -> None:
    """Write the tables into a folder. They replace an earlier export's only when all are written.

    Without `replace`, no file is written over unless it is as an export left it. With `by_chapter`,
    verbs.csv has a row for each chapter.
    """
    with connect() as db:
        write_export(current_results(db, corpus), Path(folder), replace=replace, by_chapter=by_chapter)


def write_export(results: Results, folder: Path, *, replace: bool, by_chapter: bool = False) -> None:
    if by_chapter and not results.build.can_decide_again:
        raise reload_needed(results.corpus)
    checksums = {}
    folder.mkdir(parents=True, exist_ok=True)
    earlier = None if replace else _earlier_export(folder)
    with ExitStack() as written:
        # Entered first, so that it is the last to take its place.
        record = written.enter_context(replacing(folder / _RECORD))
        for name, columns, rows, write in _files(results, by_chapter):
            if earlier is not None:
                refuse_to_overwrite(folder / name, partial(_is_unchanged, earlier.get(name), columns))
            with open_csv(path := written.enter_context(replacing(folder / name))) as file:
                write(rows, columns, file)
            with path.open("rb") as file:
                checksums[name] = hashlib.file_digest(file, "sha256").hexdigest()
        run = _run(results) | {"tables": checksums}
        record.write_text(json.dumps(run, ensure_ascii=False, indent=2), encoding="utf-8")
    if not results.build.can_decide_again:
        lacking = "quotations, narrators, relations or descriptions"
        say(f"The tables have no {lacking}. {reload_needed(results.corpus)}")


def _earlier_export(folder: Path) -> dict[str, str]:
    """The checksum of each table that an export wrote here; empty where format 1 recorded none."""
    path = folder / _RECORD
    refuse_to_overwrite(path, _is_record)
    if not (path.is_file() and path.stat().st_size):
        return {}
    return json.loads(path.read_bytes()).get("tables", {file.name: "" for file in folder.iterdir()})


def _is_record(content: bytes) -> bool:
    try:
        return "castgraph" in json.loads(content)["versions"]
    except (ValueError, LookupError, TypeError):
        return False


def _is_unchanged(checksum: str | None, columns: list[str], content: bytes) -> bool:
    if checksum == "":
        return has_header(content, columns[:3])
    return checksum == hashlib.sha256(content).hexdigest()


def _files(results: Results, by_chapter: bool) -> Iterator[tuple[str, list[str], Iterable, Callable]]:
    for name, columns, rows in _tables(results, by_chapter):
        yield f"{name}.csv", columns, rows, write_csv
    yield "mentions.csv", _MENTION_COLUMNS, _mentions(results), write_safe_rows


def _tables(results: Results, by_chapter: bool) -> Iterator[Table]:
    cast, characters = results.cast, results.cast.characters
    yield "names", NAME_COLUMNS, name_rows(results)

    entities = entity_table(results).rename(columns={"text": "entity"})
    columns = ["entity", "kind", "mentions", *entities.filter(regex="^(community|circle)")]
    yield _frame("entities", entities[columns].sort_values("mentions", ascending=False, kind="stable"))  # pyright: ignore

    ties = tie_table(cast, contacts_between(cast)).sort_values("weight", ascending=False, kind="stable")
    graph = nx.Graph()
    graph.add_weighted_edges_from(zip(ties["source"], ties["target"], ties["weight"], strict=True))
    tied = pd.DataFrame(
        [(m.id, m.name, m.mentions) for m in characters if m.id in graph], columns=["Id", "Label", "mentions"]
    )
    genders = {m.id: m.gender.name.lower() for m in characters if m.gender}
    yield _frame(
        "nodes", tied.join(node_metrics(graph), on="Id").assign(gender=[*map(genders.get, tied["Id"])])
    )
    edges = ties.assign(Type="Undirected").rename(
        columns={"source": "Source", "target": "Target", "weight": "Weight"}
    )
    yield _frame(
        "network", edges.loc[:, ["Source", "Target", "Type", "Weight", "interactions", "exchanges", "verbs"]]
    )  # pyright: ignore

    yield _verbs(results, by_chapter)
    visits = visit_table(cast).sort_values(["character", "count", "place"], ascending=[True, False, True])
    yield (
        "places",
        ["character_id", "character", "place_id", "place", "count"],
        (
            (characters[m].id, characters[m].name, characters[p].id, characters[p].name, count)
            for m, p, count in visits.itertuples(index=False)
        ),
    )
    yield "quotes", QUOTE_COLUMNS, quote_rows(_views(results))
    yield "chapters", CHAPTER_COLUMNS, chapter_rows(_views(results))
    yield from _talk(results)
    yield "relations", RELATION_COLUMNS, relation_rows(results)
    yield "descriptions", DESCRIPTION_COLUMNS, description_rows(results)
    yield from change_files(results)
    yield _frame("books", metrics_by_book(results))


def _verbs(results: Results, by_chapter: bool) -> Table:
    characters, actions = results.cast.characters, action_table(results.cast)
    actions = actions.sort_values(
        ["character", "patient", "count", "verb"], ascending=[True, True, False, True]
    )
    if by_chapter:
        is_person = np.array([character.kind == Kind.PERSON for character in characters], bool)
        counts = pd.concat(verbs_by_chapter(_views(results), is_person))
        actions = counts.merge(
            actions.drop(columns=["count", "negated"]), on=["character", "verb", "patient"]
        )
    named = actions.assign(
        character_id=np.array([character.id for character in characters], object)[actions["character"]],
        character=np.array([character.name for character in characters], object)[actions["character"]],
        role=np.where(actions["patient"], "patient", "agent"),
    )
    return _frame("verbs", named.loc[:, _VERB_COLUMNS + ["document", "chapter"] * by_chapter])


def _views(results: Results) -> Iterator[BookView]:
    return book_views(results.corpus, results.build, results.catalogue)


def _talk(results: Results) -> Iterator[Table]:
    books, who = (
        results.build.books,
        [(character.id, character.name) for character in results.cast.characters],
    )
    shares = share_table(results.cast, by_book=True).sort_values(["book", "words"], ascending=[True, False])
    yield (
        "speakers",
        ["document", "character_id", "character", "quotes", "words", "share"],
        ((books[book].name, *who[one], *counts) for book, one, *counts in shares.itertuples(index=False)),
    )
    speech = speech_table(results.cast).sort_values("words", ascending=False, kind="stable")
    yield (
        "speaks_to",
        ["speaker_id", "speaker", "addressee_id", "addressee", "quotes", "words"],
        ((*who[one], *who[other], *counts) for one, other, *counts in speech.itertuples(index=False)),
    )


def _frame(name: str, frame: pd.DataFrame) -> Table:
    return name, list(frame.columns), frame.astype(object).where(frame.notna(), None).itertuples(index=False)


def _mentions(results: Results) -> Iterator[tuple]:
    forms = [form.name.lower() for form in Form]
    owners = [
        character and (character.kind.name.lower(), safe_cell(character.id))
        for character in results.cast.character_of
    ]
    for number, book in enumerate(results.build.books):
        book_mentions, numbers = results.book_mentions(number), results.facts.usages_in(number)
        document, names = safe_cell(book.name), list(map(safe_cell, book_mentions.names))
        rows = book_mentions.rows.rows("usage", "form", "name", "chapter", "start", "end")
        for usage, form, name, chapter, start, end in rows:
            if owner := owners[numbers[usage]]:
                yield document, start, end, names[name], forms[form], *owner, chapter


def _run(results: Results) -> dict:
    build = results.build
    return {
        "format": FORMAT,
        "corpus": results.corpus,
        "versions": {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES},
        "language": build.language,
        "model": build.model,
        "settings": msgspec.to_builtins(build.settings),
        "method_as_scaled": msgspec.to_builtins(scaled_method(results.corpus_names, build.settings.method)),
        **ladder_properties(results),
        "documents": [{"document": book.name, "sha256": book.sha256} for book in build.books],
        "corrections": msgspec.to_builtins(build.corrections),
    }
