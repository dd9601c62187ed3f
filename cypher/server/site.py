"""Neo4j Browser with castgraph's style, guide and favourites added.

It is served without a login, so nothing here comes from a corpus.
"""

import html
import json
import re
import shutil
import sys
import zipfile
from pathlib import Path

from ..library import Query, query_names, shipped
from .jars import browser_jar

ASSETS = Path(__file__).parents[1] / "browser"


def write_browser_jar(path: Path) -> Path:
    """Neo4j serves Browser from one place on its class path, so our files go into a copy of its jar."""
    shutil.copyfile(browser_jar(), path)
    with zipfile.ZipFile(path, "a") as jar:
        for name, text in _files().items():
            jar.writestr(f"browser/castgraph/{name}", text)
    return path


def _files() -> dict[str, str]:
    files = {path.name: path.read_text(encoding="utf-8") for path in ASSETS.iterdir()}
    queries = {"choose": files.pop("choose.cypher")} | {
        name: _runnable(shipped(name)) for name in query_names()
    }
    files["guide.html"] = re.sub(
        r"\{\{(\w+)\}\}",
        lambda found: f'<pre class="pre-scrollable code runnable">{html.escape(queries[found[1]])}</pre>',
        files["guide.html"],
    )
    return files | {"favourites.json": json.dumps(queries)}


def _runnable(query: Query) -> str:
    """The query with its defaults written in, where they can be edited."""
    lines = [line for line in query.cypher.splitlines() if not re.match(r"// \$\w+ = ", line)]
    return re.sub(
        r"\$(\w+)",
        lambda found: json.dumps(query.defaults[found[1]]) if found[1] in query.defaults else found[0],
        "\n".join([f"// {query.name}: {query.title}", *lines[1:]]),
    )


if __name__ == "__main__":  # as docker-compose.yml runs it
    write_browser_jar(Path(sys.argv[1]))
