"""Options that many commands share."""

from typing import Annotated, Literal

import typer

OutputFormat = Literal["table", "csv", "json"]

Corpus = Annotated[
    str | None, typer.Option("--corpus", metavar="NAME", help="The corpus; by default the last loaded.")
]
Format = Annotated[OutputFormat, typer.Option("--format", help="How to print the rows.")]
Limit = Annotated[int, typer.Option("--limit", min=0, help="The most rows to show; 0 for all.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Replace = Annotated[bool, typer.Option("--yes", "-y", help="Write over files that are not castgraph's own.")]
Note = Annotated[str, typer.Option("--note", help="Why; kept with the correction.")]
Name = Annotated[str, typer.Argument(help="Any of a character's or place's names, or an id.")]
RowLimit = Annotated[
    int | None,
    typer.Option("--limit", min=0, help="How many to show; 0 for all. By default 30 in a table, else all."),
]


def row_limit(limit: int | None, format: OutputFormat) -> int:
    """A table is for reading, and is kept short. CSV and JSON are for analysis, and are whole."""
    return limit if limit is not None else 30 if format == "table" else 0
