"""Make a server ready: its indexes, and the plans of the commonest lookups."""

import re
from pathlib import Path

from .corpora import home_lock
from .database import Database
from .library import ask
from .names import KIND_OF_LABEL, referents_by_id

# With the parameters that have no default.
_COMMON_QUERIES = {
    "corpora": {},
    "cast": {},
    "named": {"key": ""},
    "evidence": {"who": "", "other": ""},
} | {name: {"who": ""} for name in ("aliases", "verbs", "places", "ties", "presence", "passages")}


def prepare(db: Database) -> None:
    """A new server's first queries take seconds, so this is worth calling early."""
    create_indexes(db)
    if db.local:
        referents_by_id(db, "", [""], list(KIND_OF_LABEL))
        for name, parameters in _COMMON_QUERIES.items():
            ask(db, name, "", **parameters)


def create_indexes(db: Database) -> None:
    schema = Path(__file__).with_name("schema.cypher").read_text(encoding="utf-8")
    # Schema statements lock whole labels: two at once deadlock, and a needless one stalls other loads.
    with home_lock("schema.lock"):
        present = {row["name"] for row in db.read("SHOW INDEXES YIELD name")}
        if not present.issuperset(re.findall(r"(\w+) IF NOT EXISTS", schema)):
            for statement in schema.split(";\n")[:-1]:
                db.write(statement)
