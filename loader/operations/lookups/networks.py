"""Networks as networkx graphs, for a whole corpus or a part of it."""

import networkx as nx
import numpy as np
import pandas as pd

from ....common.errors import CastgraphError
from ....cypher.corpora import read_consistently
from ....cypher.database import connect
from ....cypher.read.names import find_character, find_entity
from ...builds.build import build_of
from ...builds.results import Results
from ...builds.views import Chapters
from ...graph.networks.characters import WINDOW, NetworkChoice, Networks, choose_network
from ...graph.networks.similar_names import similar_names
from ...graph.networks.ties import Dealings
from ...graph.tables.entities import entity_table
from ..publishing import current_results
from .precomputed import outline_of

TIES = ("all", "verbs", "conversation", "window", "scene")


def network(
    name: str | None = None,
    *,
    corpus: str | None = None,
    by: str = "all",
    window: int = WINDOW,
    book: str | None = None,
    chapters: Chapters = None,
) -> nx.Graph:
    """Who deals with whom; with a name, only that character and those tied to them."""
    results, revision, ego = _find(corpus, name, by)
    networks, choice = Networks(results), choose_network(results, by, book, chapters, window)
    graph = networks.in_full(choice, _contacts(networks, choice, ego), ego)
    graph.graph.update(revision=revision, language=results.build.language)
    return graph


def outline(
    name: str | None, *, corpus: str | None, by: str, window: int, book: str | None, chapters: Chapters
) -> nx.Graph:
    """The same with counts and weights only, which is all that a table shows."""
    results, _, ego = _find(corpus, name, by)
    if by == "all" and not (book or chapters) and (stored := outline_of(results.corpus, results.build)):
        whole = nx.Graph()
        whole.add_nodes_from(stored.nodes)
        whole.add_edges_from(stored.ties)
        if not ego:
            return whole
        if ego in whole:
            return nx.Graph(nx.ego_graph(whole, ego), ego=ego)
    networks, choice = Networks(results), choose_network(results, by, book, chapters, window)
    return networks.outline(choice, _contacts(networks, choice, ego), ego)


def _find(corpus: str | None, name: str | None, by: str) -> tuple[Results, str, str | None]:
    """The results, their revision, and the id of whoever is named."""
    _check(by)
    with connect() as db:
        return read_consistently(
            db,
            corpus,
            lambda found: (
                Results(found["corpus"], build_of(found)),
                found["revision"],
                name and find_character(db, found["corpus"], name, ["Character"])["id"],
            ),
        )


def _contacts(networks: Networks, choice: NetworkChoice, ego: str | None) -> Dealings:
    contacts = networks.contacts(choice)
    if not ego:
        return contacts
    number = next(number for number, own in enumerate(networks.cast.characters) if own.id == ego)
    own = contacts[(contacts.one == number) | (contacts.other == number)]
    near = np.union1d(own.one, own.other)
    return contacts[np.isin(contacts.one, near) & np.isin(contacts.other, near)]


def similarity_graph(
    name: str | None = None, *, corpus: str | None = None, resolution: float | None = None
) -> nx.Graph:
    """Names joined to their nearest neighbours, each with its community; with a name, only its neighbours."""
    with connect() as db:
        results = current_results(db, corpus)
        ego = name and find_entity(db, results.corpus, name)["id"]
    graph = similar_names(results, entity_table(results), resolution)
    if not ego:
        return graph
    if ego not in graph:
        raise CastgraphError(f"{name!r} has no similar names: it is too rare, or unlike all others.")
    graph.remove_nodes_from(set(graph) - {ego, *graph[ego]})
    graph.graph["ego"] = ego
    return graph


def _check(by: str) -> None:
    if by not in TIES:
        raise CastgraphError(f"Ties cannot be made by {by!r}: choose {', '.join(TIES)}.")


def book_metrics(corpus: str | None = None, *, by: str = "all", window: int = WINDOW) -> pd.DataFrame:
    """One row of network metrics per book."""
    _check(by)
    with connect() as db:
        results = current_results(db, corpus)
    return Networks(results).metrics_by_book(choose_network(results, by, None, None, window))
