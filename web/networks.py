"""What the Network view may ask."""

from contextlib import suppress
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

import networkx as nx
import pandas as pd

from ..common.errors import CastgraphError
from ..cypher.database import connect
from ..cypher.read.names import find_entity
from ..loader.builds.views import Chapters
from ..loader.graph.networks.characters import NetworkChoice, Networks, choose_network
from ..loader.graph.networks.similar_names import similar_names
from ..loader.graph.tables.entities import entity_table, resolution_properties
from ..loader.operations.reading.marked_passages import marked_passages
from ..loader.operations.reading.open_corpus import OpenCorpus, opened
from ..pictures.choosing import leading, part_of
from ..pictures.drawing import Drawing

# The modules that draw are imported when first needed, since they bring matplotlib.
if TYPE_CHECKING:
    from ..pictures.scene import Plan

By = Literal["all", "verbs", "conversation", "window", "scene"]
_MOST_SHOWN, _FELLOWS_DRAWN, _KEPT, _PASSAGES_AT_ONCE = 300, 12, 24, 15


class _CachedNetworks:
    """The networks of one revision of a corpus, and where their nodes stand."""

    def __init__(self, found: OpenCorpus) -> None:
        self.results, self.networks = found.results, Networks(found.results)
        self.graph, self.plan = lru_cache(_KEPT)(self._graph), lru_cache(_KEPT)(self._plan)

    def _graph(self, choice: NetworkChoice | float) -> nx.Graph:
        """A number is a resolution of the similarity graph."""
        if isinstance(choice, NetworkChoice):
            return leading(self.networks.outline(choice, self.networks.contacts(choice)), 0)
        return leading(similar_names(self.results, self._entities, choice), 0)

    def _plan(self, choice: NetworkChoice | float, top: int) -> "Plan | None":
        from ..pictures.scene import plan_of

        whole = self.graph(choice)
        return plan_of(part_of(whole, list(whole)[:top]), whole) if whole else None

    @cached_property
    def _entities(self) -> pd.DataFrame:
        return entity_table(self.results)


_kept = lru_cache(1)(_CachedNetworks)


def network_choices(corpus: str) -> dict:
    with opened(corpus) as found:
        books = [
            {"name": own.name, "title": own.shown_title, "chapters": own.chapters} for own in found.books
        ]
        return {"books": books} | resolution_properties(found.results)


def network(
    corpus: str,
    top: int,
    by: By = "all",
    book: str | None = None,
    chapters: Chapters = None,
    name: str | None = None,
    other: str | None = None,
) -> dict:
    """The `top` characters, and the one or two who are named, placed as for all chapters."""
    with opened(corpus) as found:
        kept, choice = _kept(found), choose_network(found.results, by, book, chapters)
        whole, named = kept.graph(choice), [_character(found, own) for own in (name, other)]
        data = _view(whole, top, named, kept.plan(NetworkChoice(choice.books), _capped(top)))
        return data | {"chosen": _with_ties(whole, named[0]), "other": named[1]}


def name_network(
    corpus: str, top: int, resolution: float | None = None, name: str | None = None, other: str | None = None
) -> dict:
    """The similarity graph, whose names stand in the same places at every resolution."""
    from ..pictures.view_data import search_index

    with opened(corpus) as found:
        kept, usual = _kept(found), found.results.similarity.chosen_resolution
        whole = kept.graph(resolution or usual)
        named = [_entity(whole, corpus, own) for own in (name, other)]
        chosen = _with_ties(whole, named[0])
        if chosen and chosen["id"] in whole:
            community = whole.nodes[chosen["id"]]["community"]
            chosen["community"] = [
                {"id": node, "label": own["label"], "mentions": own["mentions"]}
                for node, own in whole.nodes(data=True)
                if own["community"] == community
            ]
            named += chosen["community"][:_FELLOWS_DRAWN]
        data = _view(whole, top, named, kept.plan(usual, _capped(top)))
        return data | {"chosen": chosen, "other": named[1], "index": search_index(whole)}


def _character(found: OpenCorpus, name: str | None) -> dict | None:
    """By id, or by the name in that id if a correction has since changed it."""
    for wanted in [name, *name.split(":")[1:2]] if name else []:
        with suppress(CastgraphError):
            own = found.cast.characters[found.number(wanted)]
            return {"id": own.id, "label": own.name, "names": _kept(found).networks.names(own)}
    return None


def _entity(whole: nx.Graph, corpus: str, name: str | None) -> dict | None:
    if name in whole:
        return {"id": name, "label": whole.nodes[name]["label"]}
    if name:
        with suppress(CastgraphError), connect() as db:
            entity = find_entity(db, corpus, name)
            return {"id": entity["id"], "label": entity["name"]}
    return None


def _capped(top: int) -> int:
    return min(max(top, 1), _MOST_SHOWN)


def _view(whole: nx.Graph, top: int, named: list[dict | None], plan: "Plan | None") -> dict:
    from ..pictures.captions import caption_of, title_of
    from ..pictures.scene import compose
    from ..pictures.view_data import view_data

    shown = part_of(
        whole, [*list(whole)[: _capped(top)], *(own["id"] for own in named if own and own["id"] in whole)]
    )
    drawing = Drawing(whole, shown, "", False)
    if not whole:
        return {
            "title": title_of(drawing),
            "caption": caption_of(drawing),
            "key": {},
            "nodes": [],
            "ties": [],
        }
    return view_data(drawing, compose(shown, whole, plan))


def _with_ties(whole: nx.Graph, chosen: dict | None) -> dict | None:
    """All their ties, also those to someone who is not shown."""
    if chosen is None:
        return None
    ties = whole.adj.get(chosen["id"], {}).items()
    rows = [
        {"id": other, "label": whole.nodes[other]["label"], "weight": tie["weight"]} for other, tie in ties
    ]
    return chosen | {"ties": rows}


def tie_passages(
    corpus: str,
    name: str,
    other: str,
    by: By = "all",
    book: str | None = None,
    chapters: Chapters = None,
    skip: int = 0,
) -> dict:
    """As `marked_passages`, for a tie of any kind."""
    if by not in ("window", "scene"):
        place = {
            "book": book,
            "chapters": chapters,
            "skip": skip,
            "limit": _PASSAGES_AT_ONCE,
            "corpus": corpus,
        }
        return marked_passages(name, "tie" if by == "all" else by, other, **place)
    with opened(corpus) as found:
        one, two = sorted((found.number(name), found.number(other)))
        contacts = _kept(found).networks.contacts(choose_network(found.results, by, book, chapters))
        places = sorted(
            set(contacts[(contacts.one == one) & (contacts.other == two)].rows("book", "start", "end"))
        )
        passages = [found.passage(*place) for place in places[skip : skip + _PASSAGES_AT_ONCE]]
        return {"total": len(places), "passages": passages}


NETWORK_QUESTIONS = {own.__name__: own for own in (network_choices, network, name_network, tie_passages)}
