"""Which node of the next graph is the same thing as a node of the last.

An id does not say: `person:clara` goes to whichever Clara has most mentions, and a book's to any file
of that name. So books are compared by their passages, and characters by what they are called and where.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

from ...database import Row, Run
from ...model import MEMBER_LABELS
from .finding import Node

# The share of mentions that two characters of different names must have in common to be the same.
NEARLY_ALL = 0.8


class Footprint(NamedTuple):
    element_id: str
    id: str
    key: str
    names: Counter[str]
    places: Counter[tuple[str, int]]  # by document and chapter, in the books that both graphs have
    elsewhere: int = 0  # mentions in other books


class Side:
    """The books and the cast of one graph, under its live or its staged labels."""

    def __init__(self, run: Run, corpus: str, labels: Mapping[str, str], kinds: set) -> None:
        self.run, self.corpus, self.labels = run, corpus, labels
        self.documents = self.ask(["Document"], "RETURN elementId(n) AS element_id, n {.*} AS book")
        self.characters: list[Row] = []
        if kinds.intersection(MEMBER_LABELS):
            self.characters = self.ask(
                MEMBER_LABELS,
                "RETURN elementId(n) AS element_id, n.id AS id, n.key AS key, "
                "[(e:Castgraph)-[r:NAMES]->(n) WHERE r.mentions > 0 | [e.id, r.mentions]] AS names, "
                "[(n)-[r:APPEARS_IN]->(d:Castgraph) WHERE size(r.chapters) = size(r.chapter_mentions) "
                "| [elementId(d), r.chapters, r.chapter_mentions]] AS places",
            )

    def ask(self, kinds: Iterable[str], rest: str, **parameters: object) -> list[Row]:
        labels = "|".join(self.labels[kind] for kind in kinds)
        match = f"MATCH (n:Castgraph&({labels}) {{corpus: $corpus}}) WHERE n.id IS NOT NULL WITH n"
        return self.run(f"{match} {rest}", corpus=self.corpus, **parameters)

    def texts(self, documents: list[Row]) -> dict[str, set[str]]:
        rows = self.ask(
            ["Passage"],
            "WHERE n.document IN $names RETURN n.document AS name, collect(n.text) AS texts",
            names=[row["book"].get("name") for row in documents],
        )
        return defaultdict(set, {row["name"]: set(row["texts"]) for row in rows})

    def footprints(self, books: Mapping[str, tuple[str, bool]]) -> list[Footprint]:
        """`books` gives those that both graphs have a common name, and says if their chapters agree."""
        found = []
        for row in self.characters:
            places: Counter[tuple[str, int]] = Counter()
            mentions = sum(sum(counts) for *_, counts in row["places"])
            for document, chapters, counts in row["places"]:
                if document in books:
                    book, by_chapter = books[document]
                    for chapter, count in zip(chapters, counts, strict=True):
                        places[book, chapter if by_chapter else 0] += count
            if places or not row["places"]:
                names = Counter(dict(row["names"]) or {row["key"]: 1})
                elsewhere = mentions - places.total()
                found.append(Footprint(row["element_id"], row["id"], row["key"], names, places, elsewhere))
        return found


def successors(nodes: list[Node], old: Side, new: Side) -> dict[str, str]:
    """By element id, for those of our nodes that live on. No two have one successor."""
    pairs = _same_books(old, new)
    found = {before["element_id"]: after["element_id"] for before, after in pairs}
    books = {}
    for before, after in pairs:
        by_chapter = before["book"].get("chapters") == after["book"].get("chapters")
        books[before["element_id"]] = books[after["element_id"]] = after["element_id"], by_chapter
    found |= same_characters(old.footprints(books), new.footprints(books))
    for kind in ("Entity", "Verb"):  # a word, which its id spells
        if ids := {node.properties["id"]: node.element_id for node in nodes if node.kind == kind}:
            rows = new.ask([kind], "WHERE n.id IN $ids RETURN n.id AS id, elementId(n) AS new", ids=list(ids))
            found |= {ids[row["id"]]: row["new"] for row in rows}
    renamed = {before["book"].get("name"): after["book"].get("name") for before, after in pairs}
    for kind in ("Passage", "Scene", "Quote"):
        found |= _same_passages(kind, [node for node in nodes if node.kind == kind], new, renamed)
    return found


def _only_pairs(pairs: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    """The pairs whose two members are in no other pair."""
    pairs = list(pairs)
    firsts, seconds = Counter(pair[0] for pair in pairs), Counter(pair[1] for pair in pairs)
    return [(first, second) for first, second in pairs if firsts[first] == seconds[second] == 1]


def _sharing(old: list, new: list, marks: Callable[..., Iterable[Hashable]]) -> set[tuple[int, int]]:
    """The positions of each old and new item that have a mark in common."""
    bearers = defaultdict(list)
    for number, item in enumerate(new):
        for mark in marks(item):
            bearers[mark].append(number)
    return {(first, second) for first, item in enumerate(old) for m in marks(item) for second in bearers[m]}


def _take(old: list, new: list, pairs: Iterable[tuple[int, int]]) -> list[tuple]:
    """Take the pairs that have no rival out of the lists."""
    chosen = dict(_only_pairs(pairs))
    taken, seconds = [(old[first], new[second]) for first, second in chosen.items()], set(chosen.values())
    old[:] = [item for number, item in enumerate(old) if number not in chosen]
    new[:] = [item for number, item in enumerate(new) if number not in seconds]
    return taken


def _same_books(old: Side, new: Side) -> list[tuple[Row, Row]]:
    def facts(row: Row) -> list[str]:
        return [repr([row["book"].get(key) for key in ("name", "title", "tokens", "chapters")])]

    before, after = list(old.documents), list(new.documents)
    pairs = _take(before, after, _sharing(before, after, facts))
    if not (before and after):
        return pairs
    # Renamed or edited. Passages are a sample, which shifts as other books come and go.
    texts = {
        row["element_id"]: quoted[row["book"].get("name")]
        for side, rows in ((old, before), (new, after))
        for quoted in [side.texts(rows)]
        for row in rows
    }

    def are_alike(*rows: Row) -> bool:
        first, second = (texts[row["element_id"]] for row in rows)
        shorter, longer = sorted(row["book"].get("tokens", 0) for row in rows)
        return 2 * len(first & second) > min(len(first), len(second)) and 2 * shorter >= longer

    sharing = _sharing(before, after, lambda row: texts[row["element_id"]])
    return pairs + _take(before, after, [(a, b) for a, b in sharing if are_alike(before[a], after[b])])


def same_characters(old: list[Footprint], new: list[Footprint]) -> dict[str, str]:
    """Match old ids to new ones, by the surest test first. A test that gives two matches decides nothing."""

    def whole(character: Footprint) -> tuple:
        return frozenset(character.names.items()), frozenset(character.places.items())

    old, new, pairs = list(old), list(new), []
    # Characters who are otherwise identical are matched by id, if none of them has gone.
    before, after = (Counter(map(whole, characters)) for characters in (old, new))
    alike = _sharing(old, new, lambda character: [(character.id, whole(character))])
    pairs += _take(old, new, [(a, b) for a, b in alike if before[whole(old[a])] == after[whole(old[a])]])
    pairs += _take(old, new, _sharing(old, new, lambda character: [whole(character)]))
    for test in (_are_nearly_equal, _are_part_and_whole):
        sharing = _sharing(old, new, lambda character: character.names)
        pairs += _take(old, new, [(a, b) for a, b in sharing if test(old[a], new[b])])
    # A few mentions under another name, left by someone whose own book is gone, may never have been theirs.
    return {a.element_id: b.element_id for a, b in pairs if a.key == b.key or a.elsewhere <= a.places.total()}


def _overlap(first: Counter, second: Counter, of: Callable[[int, int], int]) -> float:
    return (first & second).total() / max(of(first.total(), second.total()), 1)


def _are_nearly_equal(old: Footprint, new: Footprint) -> bool:
    # Names are counted over all books, and these may have grown in number.
    return min(_overlap(old.places, new.places, max), _overlap(old.names, new.names, min)) >= NEARLY_ALL


def _are_part_and_whole(old: Footprint, new: Footprint) -> bool:
    """One who keeps their name, while others are merged into them or split from them."""
    share = min(_overlap(old.places, new.places, min), _overlap(old.names, new.names, min))
    return old.key == new.key and share >= NEARLY_ALL


def _same_passages(kind: str, nodes: list[Node], new: Side, renamed: Mapping[str, str]) -> dict[str, str]:
    """The same words at the same place of the same book."""
    if not nodes:
        return {}
    rows = new.ask(
        [kind],
        "WHERE n.text IN $texts RETURN elementId(n) AS element_id, n {.*} AS passage",
        texts=[node.properties.get("text") for node in nodes],
    )
    old = [
        {"element_id": node.element_id, "passage": node.properties | {"document": renamed.get(document)}}
        for node in nodes
        for document in [node.properties.get("document", "")]
    ]

    def marks(row: Row) -> list[tuple]:
        text, id, document, start = map(row["passage"].get, ("text", "id", "document", "start"))
        return [(text, id), (text, document, start)]

    return {a["element_id"]: b["element_id"] for a, b in _take(old, rows, _sharing(old, rows, marks))}
