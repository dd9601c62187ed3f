"""The shipped queries: one file each in queries/.

A file opens with comments: its title, any remarks, and a line for each parameter, such as
`// $limit = 20: how many rows`. A parameter with no default is required. Its plan is kept
however the graph grows, so each pattern that starts from a node names the index to use.
"""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from ..common.errors import CastgraphError
from .model import KEEP_PLAN

if TYPE_CHECKING:
    from .database import Database

FOLDER = Path(__file__).with_name("queries")
_ALL_ROWS = 2**31 - 1
_PARAMETER = re.compile(r"^// \$(\w+)(?: = (\S+))?: (.+)$", re.MULTILINE)


class Query(NamedTuple):
    name: str
    title: str
    parameters: dict[str, str]
    defaults: dict[str, Any]
    cypher: str


def query_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.cypher"))


def shipped(name: str) -> Query:
    if name not in query_names():
        raise CastgraphError(f"No shipped query is called {name!r}. `castgraph query` lists them.")
    cypher = (FOLDER / f"{name}.cypher").read_text(encoding="utf-8")
    declared = _PARAMETER.findall(cypher)
    return Query(
        name,
        title=cypher.partition("\n")[0].removeprefix("// "),
        parameters={parameter: meaning for parameter, _, meaning in declared},
        defaults={parameter: json.loads(default) for parameter, default, _ in declared if default},
        cypher=cypher,
    )


def ask(db: "Database", name: str, corpus: str, /, **parameters: Any) -> list[dict]:
    """Run a shipped query on a corpus. A limit of 0 means all rows."""
    query = shipped(name)
    if unknown := parameters.keys() - query.parameters.keys():
        takes = ", ".join(query.parameters) or "none"
        raise CastgraphError(f"The query {name} has no parameter {min(unknown)!r}. It takes: {takes}.")
    parameters = query.defaults | parameters
    if missing := query.parameters.keys() - parameters.keys():
        raise CastgraphError(f"The query {name} needs --param {min(missing)}=...")
    if parameters.get("limit") == 0:
        parameters["limit"] = _ALL_ROWS
    return db.read(KEEP_PLAN + query.cypher, corpus=corpus, **parameters)
