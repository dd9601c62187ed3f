"""Networks as networkx graphs, for a whole corpus or a part of it."""

import networkx as nx
import numpy as np
import pandas as pd

from ..cypher.corpora import read_consistently
from ..cypher.database import connect
from ..cypher.errors import CastgraphError
from ..cypher.names import find_entity, find_referent
from .accounts.records import Channel, Placings
from .build import Edition, build_of
from .graph.entities import entity_table
from .graph.passages import Quoter
from .graph.ties import INTERACTION_WEIGHT, contacts_between, tie_table
from .mention import Form, Kind
from .metrics import network_metrics
from .publishing import current_edition
from .tables import lists, ordered, run_starts, summed

TIES = ("all", "verbs", "conversation", "window")
_WINDOW_PASSAGE = 80


def network(
    name: str | None = None,
    *,
    corpus: str | None = None,
    by: str = "all",
    window: int = 32,
    book: str | None = None,
    chapters: tuple[int, int] | None = None,
) -> nx.Graph:
    """Who deals with whom; with a name, only that character and those tied to them."""
    if by not in TIES:
        raise CastgraphError(f"Ties cannot be made by {by!r}: choose {', '.join(TIES)}.")
    with connect() as db:
        edition, ego = read_consistently(
            db,
            corpus,
            lambda found: (
                Edition(found["corpus"], build_of(found)),
                name and find_referent(db, found["corpus"], name, ["Character"])["id"],
            ),
        )
    if chapters and not book and len(edition.build.books) > 1:
        raise CastgraphError("Chapters are counted within a book: name it with --book.")
    books = [edition.find_book(book)] if book else list(range(len(edition.build.books)))
    if chapters and chapters[0] > (count := len(edition.build.books[books[0]].chapters) or 1):
        raise CastgraphError(
            f"There is no chapter {chapters[0]}: the book has {count}. `castgraph chapters` lists them."
        )

    def chosen(rows: np.ndarray, chapter: int, book: int) -> np.ndarray:
        first, last = chapters or (0, np.inf)
        return rows[np.isin(rows[:, book], books) & (rows[:, chapter] >= first) & (rows[:, chapter] <= last)]

    contacts = chosen(
        _in_windows(edition, books, window) if by == "window" else contacts_between(edition.cast), 4, 7
    )
    if by in ("verbs", "conversation"):
        contacts = contacts[(contacts[:, 2] == Channel.SPEAKS_TO) == (by == "conversation")]
    if ego:
        number = next(number for number, member in enumerate(edition.cast.members) if member.id == ego)
        circle = contacts[(contacts[:, :2] == number).any(axis=1), :2]
        contacts = contacts[np.isin(contacts[:, :2], circle).all(axis=1)]
    graph = _graph(edition, contacts, chosen(edition.ledger.presence, 1, 3), by, ego)
    graph.graph.update({"corpus": edition.corpus} | ({"ego": ego} if ego else {}))
    return graph


def _graph(
    edition: Edition, contacts: np.ndarray, presence: np.ndarray, by: str, ego: str | None
) -> nx.Graph:
    cast, quoter, graph = edition.cast, Quoter(edition), nx.Graph()
    mentions = np.bincount(cast.number_of[presence[:, 0]] + 1, presence[:, 2], len(cast.members) + 1)[1:]
    tied = set(contacts[:, :2].ravel().tolist())
    for number, member in enumerate(cast.members):
        if number in tied or member.id == ego:
            written = sorted(cast.spellings(member.usages).items(), key=lambda item: -item[1].total())
            graph.add_node(
                member.id,
                label=member.name,
                mentions=int(mentions[number]) or member.pronouns * (not member.mentions),
                gender=member.gender.name.lower() if member.gender else None,
                names=[edition.language.display(*spelled) for spelled in written],
            )

    ties = tie_table(cast, contacts, quoter)
    verb_weight = INTERACTION_WEIGHT if by == "all" else 1
    ties["weight"] = ties["exchanges"] + verb_weight * ties["interactions"]
    passages = {passage.pop("id"): passage for passage in quoter.passages()}
    ties["passages"] = [[passages[cited] for cited in ids] for ids in ties["passages"]]
    ties["timeline"] = _timelines(edition, contacts, verb_weight)
    kept = ["weight", "passages", "timeline"] + ["interactions", "exchanges", "verbs"] * (by != "window")
    graph.add_edges_from(zip(ties["source"], ties["target"], ties[kept].to_dict("records"), strict=True))  # pyright: ignore
    return graph


def _timelines(edition: Edition, contacts: np.ndarray, verb_weight: float) -> list[list[tuple[int, float]]]:
    """Chapters are numbered on through the books, unless there is only one book."""
    sizes = np.array([len(book.chapters) or 1 for book in edition.build.books])
    before = (np.cumsum(sizes) - sizes) * (len(np.unique(contacts[:, 7])) > 1)
    spoken = contacts[:, 2] == Channel.SPEAKS_TO
    rows = summed(
        np.column_stack([contacts[:, :2], before[contacts[:, 7]] + contacts[:, 4], spoken, ~spoken]), 3, 2
    )
    steps = zip(
        rows[:, 2].tolist(), (rows[:, 3] + verb_weight * rows[:, 4].astype(float)).tolist(), strict=True
    )
    return lists(list(steps), run_starts(rows, 2))


def _in_windows(edition: Edition, books: list[int], window: int) -> np.ndarray:
    """Rows like those of `contacts_between`, one for each two names at most `window` tokens apart."""
    people = edition.cast.of_kind(Kind.PERSON)
    found = [np.zeros((0, 9), np.int32)]
    for book in books:
        rows = edition.store.get(Placings, edition.build.accounts[book]).rows
        who = people[rows[:, 0] + edition.ledger.first_usage[book]]
        named = (who >= 0) & (rows[:, 1] != Form.PRONOUN)
        who, rows = who[named], rows[named]
        step = 1
        while (near := rows[step:, 3] - rows[:-step, 3] <= window).any():
            first = np.flatnonzero(near & (who[step:] != who[:-step]))
            ends = np.sort(np.column_stack([who[first], who[first + step]]), axis=1)
            end = np.minimum(rows[first + step, 6], rows[first, 5] + 10 * _WINDOW_PASSAGE)
            same = np.full((len(first), 4), (Channel.SPEAKS_TO, -1, book, 0))
            found.append(np.column_stack([ends, same[:, :2], rows[first, 4:6], end, same[:, 2:]]))
            step += 1
    return ordered(np.concatenate(found), 2)


def similarity_graph(
    name: str | None = None, *, corpus: str | None = None, resolution: float | None = None
) -> nx.Graph:
    """Names joined to their nearest neighbours, each with its community; with a name, only its neighbours."""
    with connect() as db:
        edition = current_edition(db, corpus)
        ego = name and find_entity(db, edition.corpus, name)["id"]
    similarity, entities = edition.similarity, entity_table(edition)
    partition = edition.partitions.get(resolution or similarity.chosen_resolution)
    if partition is None:
        raise CastgraphError(
            f"No communities are stored at {resolution:g}: add it with `castgraph recluster --resolution`."
        )
    ids, graph = entities["id"].tolist(), nx.Graph(corpus=edition.corpus)
    for number, (label, mentions) in enumerate(zip(entities["name"], entities["mentions"], strict=True)):
        if number in partition:
            graph.add_node(ids[number], label=label, mentions=mentions, community=partition[number])
    edges = zip(similarity.pairs.tolist(), similarity.cosines.tolist(), strict=True)
    graph.add_weighted_edges_from((ids[one], ids[other], cosine) for (one, other), cosine in edges)
    if not ego:
        return graph
    if ego not in graph:
        raise CastgraphError(f"{name!r} has no similar names: it is too rare, or unlike all others.")
    graph.remove_nodes_from(set(graph) - {ego, *graph[ego]})
    graph.graph["ego"] = ego
    return graph


def book_metrics(corpus: str | None = None) -> pd.DataFrame:
    """One row of network metrics per book."""
    with connect() as db:
        return metrics_by_book(current_edition(db, corpus))


def metrics_by_book(edition: Edition) -> pd.DataFrame:
    pairs = np.unique(contacts_between(edition.cast)[:, [7, 0, 1]], axis=0)
    bounds = np.searchsorted(pairs[:, 0], np.arange(len(edition.build.books)))
    ids = [member.id for member in edition.cast.members]
    rows = []
    for book, edges in zip(edition.build.books, lists(pairs[:, 1:].tolist(), bounds), strict=True):
        rows.append(
            {"book": book.name} | network_metrics(nx.Graph((ids[one], ids[other]) for one, other in edges))
        )
    return pd.DataFrame(rows)
