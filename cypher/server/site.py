"""What castgraph adds to Neo4j Browser: a style, a guide and favourites."""

from pathlib import Path


def write_site(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
