"""The two tables that Gephi imports: edges in the named file, and nodes beside it."""

from pathlib import Path

from ..common.csvfile import open_csv, write_csv
from ..common.files import replacing
from .drawing import Drawing, flat, node_table

NODE_COLUMNS = ["Id", "Label"]
EDGE_COLUMNS = ["Source", "Target", "Type", "Weight"]


def nodes_path(path: Path) -> Path:
    return path.with_suffix(".nodes.csv")


def write(drawing: Drawing, path: Path) -> None:
    nodes = [
        {"Id": node, "Label": cells.pop("label"), **cells} for node, cells in node_table(drawing).items()
    ]
    edges = []
    for source, target, data in drawing.shown.edges(data=True):
        cells = flat(data)
        edges.append(
            {"Source": source, "Target": target, "Type": "Undirected", "Weight": cells.pop("weight"), **cells}
        )
    _write_table(nodes, NODE_COLUMNS, nodes_path(path))
    _write_table(edges, EDGE_COLUMNS, path)


def _write_table(rows: list[dict], first_columns: list[str], path: Path) -> None:
    columns = list(dict.fromkeys([*first_columns, *(column for row in rows for column in row)]))
    with replacing(path) as partial, open_csv(partial) as file:
        write_csv(rows, columns, file)
