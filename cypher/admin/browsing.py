"""The address that opens Neo4j Browser on a corpus."""

from urllib.parse import quote, urlencode, urlsplit

from ...common.errors import CastgraphError
from ..corpora import find_corpus
from ..database import Database
from ..library import shipped
from ..read.names import find_bearers, find_character
from ..server import state
from ..standalone import literal, with_values

USUAL_HTTP_PORT = 7474
NEIGHBOURS_SHOWN = 12


def browser_address(db: Database, corpus: str | None, name: str | None, site: str | None) -> str:
    """Browser with the connection and a first query filled in. The password is left out."""
    corpus = str(find_corpus(db, corpus)["corpus"])
    node = None if name is None else find_character(db, corpus, name)
    bolt = urlsplit(db.uri)
    query = {
        "dbms": f"{bolt.scheme}://{quote(db.username)}@{bolt.netloc}",
        **({"db": db.name} if db.name else {}),
        "cmd": "edit",
        "arg": _first_query(corpus, node),
    }
    # For our start page, which hands these to the guide and the favourites.
    chosen = {"corpus": corpus}
    if node:
        is_plain = find_bearers(db, corpus, node["name"])[:1] == [node]
        chosen["place" if node["kind"] == "place" else "who"] = node["name" if is_plain else "id"]
    if site is None and db.local:
        server = state.running_server()
        if server is None:
            raise CastgraphError("Neo4j has just stopped. Run the command again.")
        site = f"{server.site}/browser/castgraph/start.html"
    site = site or f"http://{bolt.hostname}:{USUAL_HTTP_PORT}/browser/"
    return f"{site}?{urlencode(query, quote_via=quote)}#{urlencode(chosen, quote_via=quote)}"


def _first_query(corpus: str, node: dict | None) -> str:
    """It has no parameters, so that it runs in any server's Browser."""
    if node is None:
        overview = shipped("overview")
        values = {name: _literal(value) for name, value in (overview.defaults | {"corpus": corpus}).items()}
        return f"// {overview.title}. Press ▶\n{with_values(overview.body, values).rstrip()}"
    return (
        f"MATCH (c:Castgraph {{corpus: {_literal(corpus)}, id: {_literal(node['id'])}}})\n"
        "OPTIONAL MATCH (c)-[r:TIED_TO|SEEN_AT]-(other)\n"
        f"RETURN c, r, other ORDER BY coalesce(r.weight, r.count) DESC LIMIT {NEIGHBOURS_SHOWN}"
    )


def _literal(value: object) -> str:
    """Browser decodes its address twice, so what an address reserves is escaped too."""
    return "".join(f"\\u{ord(c):04x}" if c in "&#%+" else c for c in literal(value))
