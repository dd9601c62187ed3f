"""What the graph says of one character or place, as plain rows."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from typing import TypeVar

from ...common.errors import CastgraphError
from ..corpora import read_consistently, require_annotations
from ..database import Database, ask, connect
from ..library import by_id
from ..model import KEEP_PLAN, MEMBER_LABELS
from . import lookups
from .lookups import Rows, look_up
from .names import find_character

T = TypeVar("T")
WORD_KINDS = ("adjective", "role", "possession", "speech")
LEADING = 12
# Of mentions and pronouns.
_USES_FOR_MORE_CASES = (60, 300)
_DISTINCT = 1.5
FAMILY_COLUMNS = ["relation", "name", "confidence", "passages", "reason", "id"]
WORD_COLUMNS = ["kind", "word", "count", "distinctiveness"]
_FACTS = ("id", "name", "kind", "gender", "mentions", "pronouns", "books", "authority", "words", "talk_share")
# A row for each book, where the shipped query has one for each chapter.
PRESENCE = (
    f"{KEEP_PLAN}{by_id('who', MEMBER_LABELS, optional=False)}MATCH (who)-[r:APPEARS_IN]->(d) "
    "RETURN coalesce(d.title, d.name) AS book, r.mentions AS mentions, r.chapters AS chapters, "
    "r.chapter_mentions AS chapter_mentions, size(d.chapters) AS of_chapters ORDER BY d.position, d.name"
)


def profile(name: str, *, corpus: str | None = None, limit: int = 10) -> dict[str, Rows]:
    """A character's names, family, words, verbs, places, ties and presence, or who was at a place."""

    def read(db: Database, corpus: str) -> dict[str, Rows]:
        node = find_character(db, corpus, name)
        who = node["id"]
        names = ask(db, "aliases", corpus, who=who)
        sections = {
            "about": [{fact: node[fact] for fact in _FACTS if fact in node}],
            "names": [{key: row[key] for key in ("name", "mentions", "reason")} for row in names],
        }
        if node["kind"] == "person":
            sections |= {
                "family": ask(db, "family", corpus, who=who),
                "descriptions": ask(db, "descriptions", corpus, who=who, limit=limit),
                "does": ask(db, "verbs", corpus, who=who, limit=limit),
                "distinctive": ask(db, "verbs", corpus, who=who, by="distinctiveness", limit=limit),
                "undergoes": ask(db, "verbs", corpus, who=who, role="UNDERGOES", limit=limit),
                "places": ask(db, "places", corpus, who=who, limit=limit),
                "ties": ask(db, "ties", corpus, who=who, limit=limit),
            }
            sections |= _telling(sections, node["mentions"] + (node.get("pronouns") or 0))
        elif node["kind"] == "place":
            sections["visitors"] = ask(db, "visitors", corpus, place=who, limit=limit)
        return sections | {"presence": db.read(PRESENCE, corpus=corpus, who=who)}

    return look_up(corpus, read)


def _telling(sections: dict[str, Rows], uses: int) -> dict[str, Rows]:
    """The more a character is in the books, the more cases a word or a place needs to mean anything."""
    fewest = bisect_right(_USES_FOR_MORE_CASES, uses) + 1
    found = {
        name: [row for row in sections[name] if row["count"] + (row.get("negated") or 0) >= fewest]
        for name in ("descriptions", "does", "distinctive", "undergoes", "places")
    }
    for name in ("descriptions", "distinctive") if fewest > 1 else ():
        found[name] = [row for row in found[name] if (row["distinctiveness"] or 0) >= _DISTINCT]
    return found


def family(name: str, *, corpus: str | None = None) -> Rows:
    """A character's relatives: what each is to them, how sure that is, and why."""
    return _look_up_annotations(
        corpus, lambda db, corpus: ask(db, "family", corpus, who=_person(db, corpus, name))
    )


def family_passages(name: str, other: str | None = None, *, corpus: str | None = None) -> Rows:
    """The passages behind a character's relation to one other, or to all."""

    def read(db: Database, corpus: str) -> Rows:
        who, relative = _person(db, corpus, name), other and _person(db, corpus, other)
        return ask(db, "family_passages", corpus, who=who, other=relative)

    return _look_up_annotations(corpus, read)


def family_tree(name: str, *, corpus: str | None = None, limit: int = 30) -> tuple[dict, Rows, Rows]:
    """The character, the rows of the query `family_tree`, and those of `family`."""

    def read(db: Database, corpus: str) -> tuple[dict, Rows, Rows]:
        node = find_character(db, corpus, name, ["Character"])
        tree = ask(db, "family_tree", corpus, who=node["id"], limit=limit)
        return node, tree, ask(db, "family", corpus, who=node["id"])

    return _look_up_annotations(corpus, read)


def descriptions(name: str, *, kind: str | None = None, corpus: str | None = None, limit: int = 0) -> Rows:
    """A character's adjectives, roles, possessions and marks of speech. The limit is for each kind."""
    if kind not in (None, *WORD_KINDS):
        raise CastgraphError(f"The kind {kind!r} is not one of {', '.join(WORD_KINDS)}.")
    return _look_up_annotations(
        corpus,
        lambda db, corpus: ask(
            db, "descriptions", corpus, who=_person(db, corpus, name), kind=kind, limit=limit
        ),
    )


def change(
    names: Sequence[str] = (),
    *,
    ties: bool = False,
    book: str | None = None,
    top: int = LEADING,
    corpus: str | None = None,
) -> tuple[Rows, Rows]:
    """The rows by character and chapter, and the books that they are of.

    With `ties`, the first name's ties to the other names, or to their `top` closest.
    """
    if ties and not names:
        raise CastgraphError("Give the name of the character whose ties you want.")

    def read(db: Database, corpus: str) -> tuple[Rows, Rows]:
        books = lookups.books(db, corpus, book)
        chosen = {"book": books[0]["document"] if book else None, "limit": top}
        ids: list = list(dict.fromkeys(_person(db, corpus, name) for name in names))
        if ties:
            asked = [
                ask(db, "tie_change", corpus, who=ids[0], other=id, **chosen) for id in ids[1:] or [None]
            ]
        else:
            asked = [ask(db, "change", corpus, who=id, **chosen) for id in ids or [None]]
        rows = [row for rows in asked for row in rows]
        documents = {row["document"] for row in rows}
        return rows, [own for own in books if own["document"] in documents]

    return _look_up_annotations(corpus, read)


def _person(db: Database, corpus: str, name: str) -> str:
    return find_character(db, corpus, name, ["Character"])["id"]


def _look_up_annotations(corpus: str | None, read: Callable[[Database, str], T]) -> T:
    def checked(db: Database, properties: dict) -> T:
        require_annotations(properties)
        return read(db, properties["corpus"])

    with connect() as db:
        return read_consistently(db, corpus, lambda properties: checked(db, properties))
