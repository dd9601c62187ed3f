"""Networks as networkx graphs, for a whole corpus or a part of it."""

import networkx as nx
import numpy as np
import pandas as pd

from ...common.errors import CastgraphError
from ...cypher.corpora import read_consistently
from ...cypher.database import connect
from ...cypher.read.books import choose_books, refuse_absent_chapter
from ...cypher.read.names import find_character, find_entity
from ..builds.build import build_of
from ..builds.results import Results
from ..graph.entities import entity_table
from ..graph.metrics import network_metrics
from ..graph.passages import Citations
from ..graph.ties import INTERACTION_WEIGHT, Dealings, contacts_between, dealings_of, tie_table
from ..records.book_facts import Channel, Contacts, Presence
from ..records.mention import Form, Kind
from ..records.table import Table, lists
from .publishing import current_results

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
        results, ego = read_consistently(
            db,
            corpus,
            lambda found: (
                Results(found["corpus"], build_of(found)),
                name and find_character(db, found["corpus"], name, ["Character"])["id"],
            ),
        )
    books = choose_books([(b.name, b.title) for b in results.build.books], book, chapters, results.corpus)
    if chapters:
        refuse_absent_chapter(chapters[0], len(results.build.books[books[0]].chapters) or 1)

    def is_chosen(rows: Contacts | Presence) -> np.ndarray:
        first, last = chapters or (0, np.inf)
        return np.isin(rows.book, books) & (rows.chapter >= first) & (rows.chapter <= last)

    contacts = _in_windows(results, books, window) if by == "window" else contacts_between(results.cast)
    contacts, presence = contacts[is_chosen(contacts)], results.facts.presence
    if by in ("verbs", "conversation"):
        contacts = contacts[(contacts.channel == Channel.SPEAKS_TO) == (by == "conversation")]
    if ego:
        number = next(
            number for number, character in enumerate(results.cast.characters) if character.id == ego
        )
        own = contacts[(contacts.one == number) | (contacts.other == number)]
        circle = np.union1d(own.one, own.other)
        contacts = contacts[np.isin(contacts.one, circle) & np.isin(contacts.other, circle)]
    graph = _graph(results, contacts, presence[is_chosen(presence)], by, ego)
    graph.graph.update({"corpus": results.corpus} | ({"ego": ego} if ego else {}))
    return graph


def _graph(results: Results, contacts: Dealings, presence: Presence, by: str, ego: str | None) -> nx.Graph:
    cast, citations, graph = results.cast, Citations(results), nx.Graph()
    mentions = np.bincount(cast.number_of[presence.who] + 1, presence.mentions, len(cast.characters) + 1)[1:]
    tied = set(np.union1d(contacts.one, contacts.other).tolist())
    for number, character in enumerate(cast.characters):
        if number in tied or character.id == ego:
            written = sorted(cast.spellings(character.usages).items(), key=lambda item: -item[1].total())
            graph.add_node(
                character.id,
                label=character.name,
                mentions=int(mentions[number]) or character.pronouns * (not character.mentions),
                gender=character.gender.name.lower() if character.gender else None,
                names=[results.language.display(*spelled) for spelled in written],
            )

    ties = tie_table(cast, contacts, citations)
    verb_weight = INTERACTION_WEIGHT if by == "all" else 1
    ties["weight"] = ties["exchanges"] + verb_weight * ties["interactions"]
    passages = {passage.pop("id"): passage for passage in citations.passages()}
    ties["passages"] = [[passages[cited] for cited in ids] for ids in ties["passages"]]
    ties["timeline"] = _timelines(results, contacts, verb_weight)
    kept = ["weight", "passages", "timeline"] + ["interactions", "exchanges", "verbs"] * (by != "window")
    graph.add_edges_from(zip(ties["source"], ties["target"], ties[kept].to_dict("records"), strict=True))  # pyright: ignore
    return graph


class _Steps(Table, frozen=True):
    one: np.ndarray
    other: np.ndarray
    chapter: np.ndarray
    exchanges: np.ndarray
    interactions: np.ndarray


def _timelines(results: Results, contacts: Dealings, verb_weight: float) -> list[list[tuple[int, float]]]:
    """Chapters are numbered on through the books, unless there is only one book."""
    sizes = np.array([len(book.chapters) or 1 for book in results.build.books])
    before = (np.cumsum(sizes) - sizes) * (len(np.unique(contacts.book)) > 1)
    spoken = contacts.channel == Channel.SPEAKS_TO
    steps = _Steps(contacts.one, contacts.other, before[contacts.book] + contacts.chapter, spoken, ~spoken)
    steps = steps.grouped("one", "other", "chapter", sums=["exchanges", "interactions"])
    weights = steps.exchanges + verb_weight * steps.interactions.astype(float)
    return lists(
        list(zip(steps.chapter.tolist(), weights.tolist(), strict=True)), steps.group_starts("one", "other")
    )


def _in_windows(results: Results, books: list[int], window: int) -> Dealings:
    """A contact for each two names at most `window` tokens apart."""
    people, found = results.cast.of_kind(Kind.PERSON), []
    for book in books:
        rows = results.book_mentions(book).rows
        who = people[results.facts.usages_in(book)][rows.usage]
        named = (who >= 0) & (rows.form != Form.PRONOUN)
        who, rows = who[named], rows[named]
        step = 1
        while (near := rows.token[step:] - rows.token[:-step] <= window).any():
            first = np.flatnonzero(near)
            contacts = Contacts(
                book=np.full(len(first), book),
                start=rows.start[first],
                end=np.minimum(rows.end[first + step], rows.start[first] + 10 * _WINDOW_PASSAGE),
                one=who[first],
                other=who[first + step],
                channel=np.full(len(first), Channel.SPEAKS_TO),
                verb=np.full(len(first), -1),
                chapter=rows.chapter[first],
            )
            found.append(contacts)
            step += 1
    return dealings_of(Contacts.joined(found))


def similarity_graph(
    name: str | None = None, *, corpus: str | None = None, resolution: float | None = None
) -> nx.Graph:
    """Names joined to their nearest neighbours, each with its community; with a name, only its neighbours."""
    with connect() as db:
        results = current_results(db, corpus)
        ego = name and find_entity(db, results.corpus, name)["id"]
    similarity, entities = results.similarity, entity_table(results)
    partition = results.partitions.get(resolution or similarity.chosen_resolution)
    if partition is None:
        raise CastgraphError(
            f"No communities are stored at {resolution:g}: add it with `castgraph recluster --resolution`."
        )
    ids, graph = entities["id"].tolist(), nx.Graph(corpus=results.corpus)
    for number, (label, mentions) in enumerate(zip(entities["name"], entities["mentions"], strict=True)):
        if number in partition:
            graph.add_node(ids[number], label=label, mentions=mentions, community=partition[number])
    edges = similarity.edges.rows("one", "other", "weight", "cosine")
    graph.add_edges_from(
        (ids[one], ids[other], {"weight": weight, "cosine": cosine}) for one, other, weight, cosine in edges
    )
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
        return metrics_by_book(current_results(db, corpus))


def metrics_by_book(results: Results) -> pd.DataFrame:
    pairs = contacts_between(results.cast).grouped("book", "one", "other")
    bounds = np.searchsorted(pairs.book, np.arange(len(results.build.books)))
    ids = [character.id for character in results.cast.characters]
    rows = []
    for book, edges in zip(results.build.books, lists(list(pairs.rows("one", "other")), bounds), strict=True):
        rows.append(
            {"book": book.name} | network_metrics(nx.Graph((ids[one], ids[other]) for one, other in edges))
        )
    return pd.DataFrame(rows)
