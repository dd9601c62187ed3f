"""What the graph says of one character or place, as plain rows."""

from ..database import Database
from ..library import ask
from .lookups import Rows, look_up
from .names import find_character


def profile(name: str, *, corpus: str | None = None, limit: int = 10) -> dict[str, Rows]:
    """A character's names, verbs, places, ties and presence, or who was at a place, by section."""

    def read(db: Database, corpus: str) -> dict[str, Rows]:
        node = find_character(db, corpus, name)
        who, facts = (
            node["id"],
            ("id", "name", "kind", "gender", "mentions", "pronouns", "books", "authority"),
        )
        names = ask(db, "aliases", corpus, who=who)
        sections = {
            "about": [{fact: node[fact] for fact in facts if fact in node}],
            "names": [{key: row[key] for key in ("name", "mentions", "reason")} for row in names],
        }
        if node["kind"] == "person":
            sections |= {
                "does": ask(db, "verbs", corpus, who=who, limit=limit),
                "distinctive": ask(db, "verbs", corpus, who=who, by="distinctiveness", limit=limit),
                "undergoes": ask(db, "verbs", corpus, who=who, role="UNDERGOES", limit=limit),
                "places": ask(db, "places", corpus, who=who, limit=limit),
                "ties": ask(db, "ties", corpus, who=who, limit=limit),
            }
        elif node["kind"] == "place":
            sections["visitors"] = ask(db, "visitors", corpus, place=who, limit=limit)
        return sections | {"presence": ask(db, "presence", corpus, who=who)}

    return look_up(corpus, read)
