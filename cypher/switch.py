"""Switch a corpus from its old nodes to the staged ones, and clear away the rest.

A staged character has the label CastgraphNextCharacter in place of Character, and a retired node has
CastgraphOld, so no query sees either. `switching` on the corpus node says how far the switch has got:

    absent     nothing is being committed
    "guarded"  a commit may be under way; readers wait for it on the corpus node's lock
    "retire", "promote"
               a graph too large for one transaction is part-way; whoever sees this finishes the switch
"""

from .database import Database, Run
from .model import KEEP_PLAN, LABELS, LIVE, STAGED_LABELS

NODES_PER_SWITCH = 200_000
DELETIONS_PER_TRANSACTION = 50_000

_STAGED = "|".join(STAGED_LABELS.values())
_HIDDEN = f"CastgraphOld|{_STAGED}"


def lock(run: Run, corpus: str) -> dict:
    """Take the corpus node's write lock until the transaction ends, and return its properties."""
    rows = run(
        "MATCH (c:CastgraphCorpus {corpus: $corpus}) SET c.lock = true REMOVE c.lock RETURN c {.*}",
        corpus=corpus,
    )
    return rows[0]["c"] if rows else {}


def has_live(run: Run, corpus: str) -> bool:
    cypher = f"{KEEP_PLAN}MATCH (n:{LIVE} {{corpus: $corpus}}) WHERE n.id IS NOT NULL RETURN n.id LIMIT 1"
    return bool(run(cypher, corpus=corpus))


def count_staged(run: Run, corpus: str) -> int:
    cypher = f"{KEEP_PLAN}MATCH (n:{_STAGED} {{corpus: $corpus}}) RETURN count(*) AS nodes"
    return run(cypher, corpus=corpus)[0]["nodes"]


def advance(run: Run, corpus: str, phase: str) -> str:
    """Relabel as many nodes as one transaction should, and return the phase that follows."""
    room = NODES_PER_SWITCH
    if phase == "retire":
        room -= _relabel(run, corpus, LIVE, ":".join(LABELS), "CastgraphOld", room)
        phase = "promote" if room else "retire"
    for label, staged in STAGED_LABELS.items():
        if room:
            room -= _relabel(run, corpus, staged, staged, label, room)
    phase = "guarded" if room else phase
    run("MATCH (c:CastgraphCorpus {corpus: $corpus}) SET c.switching = $phase", corpus=corpus, phase=phase)
    return phase


def _relabel(run: Run, corpus: str, match: str, remove: str, add: str, limit: int) -> int:
    (row,) = run(
        f"{KEEP_PLAN}MATCH (n:{match} {{corpus: $corpus}}) WHERE n.id IS NOT NULL WITH n LIMIT $limit "
        f"REMOVE n:{remove} SET n:{add} RETURN count(*) AS done",
        corpus=corpus,
        limit=limit,
    )
    return row["done"]


def settle(db: Database, corpus: str) -> dict:
    """Wait for or finish any switch, and return the corpus node's properties as they then are."""

    def finish() -> dict:
        while True:
            with db.transaction() as run:
                properties = lock(run, corpus)
                if properties.get("switching") not in ("retire", "promote"):
                    return properties
                advance(run, corpus, properties["switching"])

    return db.retrying(finish)


def delete_some_hidden(run: Run, corpus: str) -> bool:
    """Delete a batch of what is retired or was staged and abandoned. False when that was the last."""
    some = f"MATCH (n:{_HIDDEN} {{corpus: $corpus}}) WITH n LIMIT $limit"
    parameters = {"corpus": corpus, "limit": DELETIONS_PER_TRANSACTION}
    # Relationships go first and by count, since one node may have any number of them.
    (links,) = run(
        f"{some} MATCH (n)-[r]-() WITH DISTINCT r LIMIT $limit DELETE r RETURN count(*) AS done", **parameters
    )
    if links["done"] == DELETIONS_PER_TRANSACTION:
        return True
    (nodes,) = run(f"{some} DETACH DELETE n RETURN count(*) AS done", **parameters)
    return nodes["done"] == DELETIONS_PER_TRANSACTION
