"""From a name as the user types it to a node."""

import re
from collections.abc import Iterator, Sequence

from ...common.errors import CastgraphError
from ...common.progress import say
from ...common.search_keys import search_key
from ..database import Database
from ..library import ask
from ..model import KEEP_PLAN

KIND_OF_LABEL = {"Character": "person", "Place": "place", "Group": "group"}
MOST_NAMESAKES_SHOWN = 5


def find_character(
    db: Database, corpus: str, name: str, labels: Sequence[str] = tuple(KIND_OF_LABEL)
) -> dict:
    """The properties, `label` and `kind` of the character, place or group with this id or name.

    Of namesakes it is the one whose own name this is, unless another is far better known by it.
    """
    if found := characters_by_id(db, corpus, [name], labels):
        return found[0]
    for key in _keys(name):
        for query in ("named", "spelled"):
            if found := characters_by_id(
                db, corpus, [row["id"] for row in ask(db, query, corpus, key=key)], labels
            ):
                _tell_of_namesakes(name, found)
                return found[0]
    if found := characters_by_id(db, corpus, _with_a_title(db, corpus, search_key(name)), labels):
        _tell_of_namesakes(name, found)
        return found[0]
    what = labels[0].lower() if len(labels) == 1 else "character, place or group"
    raise CastgraphError(
        f"No {what} in {corpus!r} is called {name!r}.{_suggestion(db, corpus, name, labels)}"
    )


def find_entity(db: Database, corpus: str, name: str) -> dict:
    """The id and name of the entity written so, or else of the commonest name of whoever is meant."""
    entities = "MATCH (e:Castgraph:Entity {corpus: $corpus})"
    best = "RETURN e.id AS id, e.name AS name ORDER BY e.mentions DESC, id LIMIT 1"
    for condition in ("e.id = $name", "e.key = $key", "e.mentions >= 0 AND $key IN e.spellings"):
        if rows := db.read(
            f"{entities} WHERE {condition} {best}", corpus=corpus, name=name, key=search_key(name)
        ):
            return rows[0]
    rows = db.read(
        "MATCH (:Castgraph {corpus: $corpus, id: $id})<-[r:NAMES]-(e:Entity) "
        "RETURN e.id AS id, e.name AS name ORDER BY r.mentions DESC, id LIMIT 1",
        corpus=corpus,
        id=find_character(db, corpus, name)["id"],
    )
    if not rows:
        raise CastgraphError(f"The text never names {name!r}, so there is no entity to compare.")
    return rows[0]


def characters_by_id(db: Database, corpus: str, ids: list[str], labels: Sequence[str]) -> list[dict]:
    rows = db.read(
        KEEP_PLAN + "UNWIND range(0, size($ids) - 1) AS i MATCH (n:Castgraph {corpus: $corpus, id: $ids[i]}) "
        "USING INDEX SEEK n:Castgraph(corpus, id) "
        "UNWIND [label IN labels(n) WHERE label IN $labels] AS label RETURN n {.*, label: label} ORDER BY i",
        corpus=corpus,
        ids=ids,
        labels=list(labels),
    )
    return [row["n"] | {"kind": KIND_OF_LABEL[row["n"]["label"]]} for row in rows]


def _keys(name: str) -> Iterator[str]:
    """The name as typed, then without an inflection that the books may never use."""
    yield search_key(name)
    if (owner := re.sub(r"['’]s$", "", name)) != name:
        yield search_key(owner)
    if re.search("[а-яё]", name.lower()):
        import pymorphy3

        analyse = pymorphy3.MorphAnalyzer().parse
        words = [analyse(word)[0] for word in name.split()]
        yield search_key(" ".join((word.inflect({"nomn"}) or word).word for word in words))


def _with_a_title(db: Database, corpus: str, key: str) -> list[str]:
    """Those who bear a full name only after a title. One word is too little to act on."""
    if " " not in key:
        return []
    rows = db.read(
        "MATCH (e:Castgraph:Entity {corpus: $corpus})-[r:NAMES]->(n) "
        "WHERE e.mentions >= 0 AND e.key ENDS WITH $ending "
        "RETURN n.id AS id, sum(r.mentions) AS uses ORDER BY uses DESC, id",
        corpus=corpus,
        ending=f" {key}",
    )
    return [row["id"] for row in rows]


def _tell_of_namesakes(name: str, found: list[dict]) -> None:
    chosen, *others = (f"{node['name']} ({node['id']})" for node in found)
    if others:
        more = len(others) - MOST_NAMESAKES_SHOWN
        listed = ", ".join(others[:MOST_NAMESAKES_SHOWN]) + (f" and {more} more" if more > 0 else "")
        say(f"Taking {name!r} as {chosen}. It also names {listed}; give an id to choose.")


def _suggestion(db: Database, corpus: str, name: str, labels: Sequence[str]) -> str:
    from rapidfuzz import fuzz, process

    (row,) = db.read(
        "MATCH (e:Castgraph:Entity {corpus: $corpus})-[r:NAMES]->(n) "
        "WHERE e.mentions >= 0 AND any(label IN labels(n) WHERE label IN $labels) "
        "UNWIND [r.name, n.name] AS name WITH name ORDER BY r.mentions DESC "
        "RETURN collect(DISTINCT name) AS names",
        corpus=corpus,
        labels=list(labels),
    )
    close = process.extract(
        name, row["names"], scorer=fuzz.token_set_ratio, processor=search_key, limit=3, score_cutoff=65
    )
    if not close:
        return " `castgraph cast` lists who is there."
    return f" Did you mean {' or '.join(repr(match) for match, _, _ in close)}?"
