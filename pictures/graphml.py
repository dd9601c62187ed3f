"""GraphML, for Cytoscape, yEd and igraph."""

from pathlib import Path

import networkx as nx

from ..common.files import replacing
from .drawing import CREATOR, Drawing, flat, node_table, one_line


def write(drawing: Drawing, path: Path) -> None:
    plain = nx.Graph(creator=CREATOR)
    plain.add_nodes_from((one_line(node), cells) for node, cells in node_table(drawing).items())
    plain.add_edges_from(
        (one_line(a), one_line(b), flat(data)) for a, b, data in drawing.shown.edges(data=True)
    )
    with replacing(path) as partial:
        nx.write_graphml(plain, partial, infer_numeric_types=True, named_key_ids=True)
