"""One HTML file that holds the network, its passages and Cytoscape.js, and loads nothing."""

import base64
import hashlib
import html
import json
from pathlib import Path
from string import Template

from ..common.files import replacing
from .drawing import CREATOR, Drawing
from .scene import compose

HERE = Path(__file__).parent


def write(drawing: Drawing, path: Path) -> None:
    library, script, template = (
        (HERE / name).read_text(encoding="utf-8")
        for name in ("static/vendor/cytoscape.min.js", "page.js", "page.html")
    )
    page = Template(template).substitute(
        title=html.escape(drawing.title or "Character network"),
        # With no "<" in it, no passage can close the script element that holds the data.
        data=json.dumps(_data(drawing), ensure_ascii=False, default=str).replace("<", "\\u003c"),
        creator=CREATOR,
        library=library,
        script=script,
        script_hashes=f"{_hash(library)} {_hash(script)}",
    )
    with replacing(path) as partial:
        partial.write_text(page, encoding="utf-8", newline="\n")


def _hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _data(drawing: Drawing) -> dict:
    graph = drawing.shown
    scene = compose(graph)
    ids = {node: f"n{index}" for index, node in enumerate(graph)}
    nodes = [
        {
            "data": {
                **_picked(graph.nodes[node], "label", "mentions", "names"),
                "id": ids[node],
                "caption": dot.label,
                "colour": dot.colour,
                "size": round(2 * dot.radius, 1),
                "fontSize": round(dot.font_size, 1),
            },
            "position": {"x": round(dot.x, 1), "y": round(-dot.y, 1)},
        }
        for node, dot in scene.dots.items()
    ]
    edges = [
        {
            "data": {
                **_picked(graph[source][target], "weight", "interactions", "exchanges", "verbs", "passages"),
                "id": f"e{index}",
                "source": ids[source],
                "target": ids[target],
                "share": round(share, 3),
            }
        }
        for index, (source, target, share) in enumerate(scene.lines)
    ]
    return {"nodes": nodes, "edges": edges, "total": len(drawing.whole)}


def _picked(attributes: dict, *keys: str) -> dict:
    return {key: attributes[key] for key in keys if key in attributes}
