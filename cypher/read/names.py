"""From a name as the user types it to a node."""

import re
from collections.abc import Sequence

from ...common.errors import CastgraphError
from ...common.progress import say
from ...common.search_keys import search_key
from ..corpora import find_corpus
from ..database import Database
from ..library import ENTITY, by_id, kinds, part, shipped
from ..model import KEEP_PLAN, MEMBER_LABELS

KIND_OF_LABEL = {"Character": "person", "Place": "place", "Group": "group"}
MOST_NAMESAKES_SHOWN = 5


def find_character(db: Database, corpus: str, name: str, labels: Sequence[str] = MEMBER_LABELS) -> dict:
    """The properties, `label` and `kind` of the character, place or group with this id or name.

    Of namesakes it is the one whose own name this is, unless another is far better known by it.
    """
    if found := find_bearers(db, corpus, name, labels):
        _tell_of_namesakes(name, found)
        return found[0]
    raise CastgraphError(
        f"No {kinds(labels)} in {corpus!r} is called {name!r}.{_suggestion(db, corpus, name, labels)}"
    )


def find_entity(db: Database, corpus: str, name: str) -> dict:
    """The id and name of the entity written so, or else of the commonest name of whoever is meant."""
    written = next(iter(_named(db, corpus, name, ENTITY)), None)
    if written is None:
        bearer = find_character(db, corpus, name)["id"]
    else:
        bearer = next(iter(_named(db, corpus, name, MEMBER_LABELS)), None)
    rows = db.read(
        f"{KEEP_PLAN}{by_id('written', ENTITY, optional=True)}{by_id('bearer', MEMBER_LABELS, optional=True)}"
        f"WITH {part('entity')} AS e WHERE e IS NOT NULL RETURN e.id AS id, e.name AS name",
        corpus=corpus,
        written=written,
        bearer=bearer,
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


def find_bearers(db: Database, corpus: str, name: str, labels: Sequence[str] = MEMBER_LABELS) -> list[dict]:
    """All who bear the name, the likeliest first."""
    ids = _named(db, corpus, name, labels)
    # Cypher knows only the forms that the books use.
    if not ids and re.search("[а-яё]", name.lower()):
        ids = _named(db, corpus, _nominative(name), labels)
    if not ids and (stored := _with_usual_opening(db, corpus, name)):
        ids = _named(db, corpus, stored, labels)
    return characters_by_id(db, corpus, ids, labels)


def _with_usual_opening(db: Database, corpus: str, name: str) -> str | None:
    """With its title in full, or without its article, by the words of the corpus's language."""
    first, _, rest = search_key(name).partition(" ")
    openings = dict(pair.split("=") for pair in find_corpus(db, corpus).get("name_openings", ()))
    # Before a proper name an article says something: "la Perrin" is not "Perrin".
    is_safe = rest and (openings.get(first) or name.islower())
    return f"{openings[first]} {rest}" if is_safe and first in openings else None


def _named(db: Database, corpus: str, name: str, labels: Sequence[str]) -> list[str]:
    rows = db.read(KEEP_PLAN + shipped("named").cypher, corpus=corpus, key=name, labels=list(labels))
    return [row["id"] for row in rows]


def _nominative(name: str) -> str:
    import pymorphy3

    analyse = pymorphy3.MorphAnalyzer().parse
    words = [analyse(word)[0] for word in name.split()]
    return " ".join((word.inflect({"nomn"}) or word).word for word in words)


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
