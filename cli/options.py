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
