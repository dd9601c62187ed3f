"""The two tables that Gephi imports: edges in the named file, and nodes beside it."""

from pathlib import Path

from ...cypher.csvfile import write_csv
from .drawing import Drawing, flat, node_table, replacing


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
    _write_table(nodes, ["Id", "Label"], nodes_path(path))
    _write_table(edges, ["Source", "Target", "Type", "Weight"], path)


def _write_table(rows: list[dict], first_columns: list[str], path: Path) -> None:
    columns = list(dict.fromkeys([*first_columns, *(column for row in rows for column in row)]))
    with replacing(path) as partial, partial.open("w", encoding="utf-8", newline="") as file:
        write_csv(rows, columns, file)
