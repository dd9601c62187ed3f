"""Networks as networkx graphs, for a whole corpus or a part of it."""

import networkx as nx
import numpy as np
import pandas as pd

from ...common.errors import CastgraphError
from ...cypher.corpora import read_consistently
from ...cypher.database import connect
from ...cypher.read.names import find_character, find_entity
from ..builds.build import build_of
from ..builds.results import Results
from ..graph.entities import entity_table
from ..graph.exported import metrics_by_book
from ..graph.metrics import network_metrics
from ..graph.networks import WINDOW, Networks, choose_network
from ..graph.similar_names import similar_names
from .publishing import current_results

TIES = ("all", "verbs", "conversation", "window", "scene")


def network(
    name: str | None = None,
    *,
    corpus: str | None = None,
    by: str = "all",
    window: int = WINDOW,
    book: str | None = None,
    chapters: tuple[int, int] | None = None,
) -> nx.Graph:
    """Who deals with whom; with a name, only that character and those tied to them."""
    _check(by)
    with connect() as db:
        results, revision, ego = read_consistently(
            db,
            corpus,
            lambda found: (
                Results(found["corpus"], build_of(found)),
                found["revision"],
                name and find_character(db, found["corpus"], name, ["Character"])["id"],
            ),
        )
    choice, networks = choose_network(results, by, book, chapters, window), Networks(results)
    contacts = networks.contacts(choice)
    if ego:
        number = next(
            number for number, character in enumerate(results.cast.characters) if character.id == ego
        )
        own = contacts[(contacts.one == number) | (contacts.other == number)]
        circle = np.union1d(own.one, own.other)
        contacts = contacts[np.isin(contacts.one, circle) & np.isin(contacts.other, circle)]
    graph = networks.in_full(choice, contacts, ego)
    graph.graph["revision"] = revision
    return graph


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
    """One row of network metrics per book; by scene, per play."""
    _check(by)
    with connect() as db:
        results = current_results(db, corpus)
    if by == "all":
        return metrics_by_book(results)
    networks, choice = Networks(results), choose_network(results, by, None, None, window)
    each = (choice._replace(books=(book,)) for book in choice.books)
    return pd.DataFrame(
        {"book": results.build.books[own.books[0]].name}
        | network_metrics(networks.outline(own, networks.contacts(own)))
        for own in each
    )
