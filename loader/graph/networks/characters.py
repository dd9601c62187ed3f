"""Who deals with whom, in a corpus or a part of it, as a networkx graph."""

from collections import Counter
from functools import cached_property, lru_cache
from typing import NamedTuple

import networkx as nx
import numpy as np
import pandas as pd

from ...builds.results import Results
from ...builds.views import Chapters, choose_part
from ...linking.cast import Character
from ...readers.structure.titles import title_of_name
from ...records.book_facts import Channel, Contacts, Voices
from ...records.mention import Form, Kind
from ...records.outline import Outline
from ...records.table import Table, group_sizes, lists
from ..passages.citations import Citations
from .scenes import books_with_scenes, characters_in_scenes, shared_scenes
from .ties import (
    INTERACTION_WEIGHT,
    PASSAGES_PER_TIE,
    Dealings,
    contacts_between,
    dealings_of,
    sample_passages,
    tie_table,
)

WINDOW = 32
_LONGEST_WINDOW_PASSAGE = 800
_BOOKS_KEPT = 16


class NetworkChoice(NamedTuple):
    """Which books and chapters a network covers, and what makes a tie. `chapters` needs a single book."""

    books: tuple[int, ...]
    by: str = "all"
    chapters: Chapters = None
    window: int = WINDOW

    @property
    def verb_weight(self) -> float:
        return INTERACTION_WEIGHT if self.by == "all" else 1

    def holds(self, chapter: np.ndarray) -> np.ndarray:
        first, last = self.chapters or (0, np.inf)
        return (chapter >= first) & (chapter <= last)


def choose_network(
    results: Results,
    by: str = "all",
    book: str | None = None,
    chapters: Chapters = None,
    window: int = WINDOW,
) -> NetworkChoice:
    books, chapters = choose_part(results.corpus, results.build, book, chapters)
    if by == "scene":
        books = books_with_scenes(results, books)
    return NetworkChoice(tuple(books), by, chapters, window)


class Networks:
    """Builds the networks of one corpus. It keeps what it reads, so a second network comes quickly."""

    def __init__(self, results: Results) -> None:
        self.results, self.cast = results, results.cast
        self._rows = lru_cache(_BOOKS_KEPT)(lambda book: results.book_mentions(book).rows)
        self._windows = lru_cache(_BOOKS_KEPT)(self._in_windows)

    def contacts(self, choice: NetworkChoice) -> Dealings:
        if choice.by == "scene":
            return shared_scenes(self._voices(choice))
        contacts = self._windows(choice.books, choice.window) if choice.by == "window" else self._dealings
        chosen = np.isin(contacts.book, choice.books) & choice.holds(contacts.chapter)
        if choice.by in ("verbs", "conversation"):
            chosen &= (contacts.channel == Channel.SPEAKS_TO) == (choice.by == "conversation")
        return contacts[chosen]

    def outline(self, choice: NetworkChoice, contacts: Dealings, ego: str | None = None) -> nx.Graph:
        """The network with only its counts and weights, and graph attributes that say which one it is."""
        graph = nx.Graph(corpus=self.results.corpus, **self._described(choice))
        graph.graph.update({"ego": ego} if ego else {})
        tied, (mentions, pronouns) = (
            set(np.union1d(contacts.one, contacts.other).tolist()),
            self._counts(choice),
        )
        if choice.by == "scene" and not ego:
            # Whoever is only ever alone is in the network too, as in DraCor.
            tied.update(self._voices(choice).who.tolist())
        for number, own in enumerate(self.cast.characters):
            if number in tied or own.id == ego:
                graph.add_node(own.id, label=own.name, mentions=mentions[number], pronouns=pronouns[number])
        ties = tie_table(self.cast, contacts)
        ties["weight"] = ties["exchanges"] + choice.verb_weight * ties["interactions"]
        kept = ["weight"] + ["interactions", "exchanges", "verbs"] * (choice.by not in ("window", "scene"))
        graph.add_edges_from(zip(ties["source"], ties["target"], ties[kept].to_dict("records"), strict=True))  # pyright: ignore
        return graph

    def whole(self) -> Outline:
        choice = NetworkChoice(tuple(range(len(self.results.build.books))))
        graph = self.outline(choice, self._dealings)
        return Outline(list(graph.nodes(data=True)), list(graph.edges(data=True)))

    def in_full(self, choice: NetworkChoice, contacts: Dealings, ego: str | None = None) -> nx.Graph:
        """The outline, with each character's names and each tie's passages and chapters."""
        graph, characters = self.outline(choice, contacts, ego), self.cast.characters
        for own in characters:
            if own.id in graph:
                gender = own.gender.name.lower() if own.gender else None
                graph.nodes[own.id].update(gender=gender, names=self.names(own), written=self._written(own))
        starts, citations = contacts.group_starts("one", "other"), Citations(self.results)
        samples = sample_passages(contacts, starts, citations, PASSAGES_PER_TIE)
        passages = {passage.pop("id"): passage for passage in citations.passages()}
        titles = {book.name: book.shown_title for book in self.results.build.books}
        passages = {key: own | {"title": titles[own["document"]]} for key, own in passages.items()}
        places = contacts.grouped("one", "other", "book", "start", "end")
        totals = group_sizes(places.group_starts("one", "other"), len(places)).tolist()
        pairs, timelines = contacts[starts].rows("one", "other"), self._timelines(choice, contacts)
        for (one, other), cited, total, timeline in zip(pairs, samples, totals, timelines, strict=True):
            graph[characters[one].id][characters[other].id].update(
                passages=[passages[own] for own in cited], passage_count=total, timeline=timeline
            )
        return graph

    def metrics_by_book(self, choice: NetworkChoice) -> pd.DataFrame:
        """A row of network metrics for each of the chosen books."""
        from .metrics import network_metrics

        books, ids = self.results.build.books, [character.id for character in self.cast.characters]
        pairs, voices = self.contacts(choice).grouped("book", "one", "other"), self._voices(choice)
        rows = []
        for book in choice.books:
            graph, own = nx.Graph(), pairs[slice(*pairs.book.searchsorted([book, book + 1]))]
            if choice.by == "scene":
                # Whoever is only ever alone is in the network too, as in DraCor.
                graph.add_nodes_from(ids[who] for who in np.unique(voices.who[voices.book == book]))
            graph.add_edges_from((ids[one], ids[other]) for one, other in own.rows("one", "other"))
            rows.append({"book": books[book].name} | network_metrics(graph))
        return pd.DataFrame(rows)

    def names(self, character: Character) -> list[str]:
        written = sorted(self.cast.spellings(character.usages).items(), key=lambda item: -item[1].total())
        return [self.results.language.display(*spelled) for spelled in written]

    def _written(self, character: Character) -> dict[str, int]:
        return dict(sum(self.cast.spellings(character.usages).values(), Counter()))

    @cached_property
    def _dealings(self) -> Dealings:
        return contacts_between(self.cast)

    def _voices(self, choice: NetworkChoice) -> Voices:
        voices = characters_in_scenes(self.cast)
        return voices[np.isin(voices.book, choice.books) & choice.holds(voices.chapter)]

    def _described(self, choice: NetworkChoice) -> dict:
        books = [self.results.build.books[number] for number in choice.books]
        title = f"{title_of_name(self.results.corpus)} ({len(books):,} books)"
        return (
            {"title": books[0].shown_title if len(books) == 1 else title, "by": choice.by}
            | ({"window": choice.window} if choice.by == "window" else {})
            | ({"chapters": choice.chapters} if choice.chapters else {})
        )

    def _counts(self, choice: NetworkChoice) -> tuple[list[int], list[int]]:
        """Each character's mentions and pronouns, counted as the cast's are."""
        cast, facts = self.cast, self.results.facts
        if choice.chapters:
            rows = self._rows(choice.books[0])
            rows = rows[choice.holds(rows.chapter)]
            usages = np.array(facts.usages_in(choice.books[0]), int)[rows.usage]
            is_pronoun = rows.form == Form.PRONOUN
            amounts = [~is_pronoun & (rows.is_own == 1), is_pronoun]
        else:
            usages = np.array([usage for book in choice.books for usage in facts.usages_in(book)], int)
            amounts = [np.array(cast.counts)[usages], [facts.usages[own].pronouns for own in usages.tolist()]]
        who, size = cast.number_of[usages] + 1, len(cast.characters) + 1
        mentions, pronouns = (np.bincount(who, own, size)[1:].astype(int).tolist() for own in amounts)
        return mentions, pronouns

    def _timelines(self, choice: NetworkChoice, contacts: Dealings) -> list[list[tuple[int, float]]]:
        """Chapters are numbered on through the books, unless there is only one book."""
        sizes = np.array([len(book.chapters) or 1 for book in self.results.build.books])
        before = (np.cumsum(sizes) - sizes) * (len(np.unique(contacts.book)) > 1)
        spoken = contacts.channel == Channel.SPEAKS_TO
        steps = _Steps(
            contacts.one, contacts.other, before[contacts.book] + contacts.chapter, spoken, ~spoken
        )
        steps = steps.grouped("one", "other", "chapter", sums=["exchanges", "interactions"])
        weights = steps.exchanges + choice.verb_weight * steps.interactions.astype(float)
        return lists(
            list(zip(steps.chapter.tolist(), weights.tolist(), strict=True)),
            steps.group_starts("one", "other"),
        )

    def _in_windows(self, books: tuple[int, ...], window: int) -> Dealings:
        """A contact for each two names at most `window` tokens apart."""
        people, found = self.cast.of_kind(Kind.PERSON), []
        for book in books:
            rows = self._rows(book)
            who = people[self.results.facts.usages_in(book)][rows.usage]
            named = (who >= 0) & (rows.form != Form.PRONOUN)
            who, rows = who[named], rows[named]
            step = 1
            while (near := rows.token[step:] - rows.token[:-step] <= window).any():
                first = np.flatnonzero(near)
                contacts = Contacts(
                    book=np.full(len(first), book),
                    start=rows.start[first],
                    end=np.minimum(rows.end[first + step], rows.start[first] + _LONGEST_WINDOW_PASSAGE),
                    one=who[first],
                    other=who[first + step],
                    channel=np.full(len(first), Channel.SPEAKS_TO),
                    verb=np.full(len(first), -1),
                    chapter=rows.chapter[first],
                    confidence=np.full(len(first), 100),
                )
                found.append(contacts)
                step += 1
        return dealings_of(Contacts.joined(found))


class _Steps(Table, frozen=True):
    one: np.ndarray
    other: np.ndarray
    chapter: np.ndarray
    exchanges: np.ndarray
    interactions: np.ndarray
