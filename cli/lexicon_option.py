"""`--lexicon KIND=FILE`."""

from pathlib import Path
from typing import Annotated

import typer

from ..common.errors import CastgraphError

Lexicons = Annotated[
    list[str] | None,
    typer.Option("--lexicon", metavar="KIND=FILE", help="A list of person, place or term names; repeatable."),
]


def parse_lexicons(values: list[str] | None) -> list[tuple[str, Path]]:
    lexicons = []
    for value in values or []:
        kind, _, file = value.partition("=")
        if not file:
            raise CastgraphError(f"--lexicon {value} is not KIND=FILE, as in person=people.tsv.")
        lexicons.append((kind, Path(file).expanduser()))
    return lexicons
