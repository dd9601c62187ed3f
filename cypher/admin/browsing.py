"""The address that opens Neo4j Browser on a corpus."""

import json
from urllib.parse import quote, urlencode, urlsplit

from ...common.errors import CastgraphError
from ..corpora import find_corpus
from ..database import Database
from ..read.names import find_character
from ..server import state

USUAL_HTTP_PORT = 7474
NEIGHBOURS_SHOWN = 12


def browser_address(db: Database, corpus: str | None, name: str | None, site: str | None) -> str:
    """Browser with the connection and a first query filled in. The password is left out."""
    chosen = find_corpus(db, corpus)["corpus"]
    bolt = urlsplit(db.uri)
    query = {
        "dbms": f"{bolt.scheme}://{quote(db.username)}@{bolt.netloc}",
        **({"db": db.name} if db.name else {}),
        "cmd": "edit",
        "arg": _first_query(db, chosen, name),
    }
    if site is None and db.local:
        server = state.running_server()
        if server is None:
            raise CastgraphError("Neo4j has just stopped. Run the command again.")
        site = f"{server.site}/browser/castgraph/start.html"
    site = site or f"http://{bolt.hostname}:{USUAL_HTTP_PORT}/browser/"
    return f"{site}?{urlencode(query, quote_via=quote)}"


def _first_query(db: Database, corpus: str, name: str | None) -> str:
    if name is None:
        return (
            f"MATCH (c:Castgraph:Character {{corpus: {_literal(corpus)}}})\n"
            f"RETURN c ORDER BY c.mentions DESC LIMIT {NEIGHBOURS_SHOWN}"
        )
    who = find_character(db, corpus, name)["id"]
    return (
        f"MATCH (c:Castgraph {{corpus: {_literal(corpus)}, id: {_literal(who)}}})\n"
        "OPTIONAL MATCH (c)-[r:TIED_TO|SEEN_AT]-(other)\n"
        f"RETURN c, r, other ORDER BY coalesce(r.weight, r.count) DESC LIMIT {NEIGHBOURS_SHOWN}"
    )


def _literal(text: str) -> str:
    """A Cypher string. Browser decodes its address twice, so what an address reserves is escaped too."""
    # Cypher reads \uXXXX before all else, so a backslash followed by "u" needs this form of escape.
    escaped = json.dumps(text, ensure_ascii=False).replace("\\\\", "\\u005c\\u005c")
    return "".join(f"\\u{ord(c):04x}" if c in "&#%+" else c for c in escaped)
