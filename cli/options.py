"""Options that many commands share."""

import re
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from ..common.errors import CastgraphError
from ..common.progress import printable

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
Book = Annotated[str | None, typer.Option(help="Only this book, by file name or title.")]
InBook = Annotated[str | None, typer.Option(help="The book, if the corpus has several.")]
Chapters = Annotated[str | None, typer.Option(metavar="3-7", help="Only these chapters.")]
Owner = Annotated[str | None, typer.Argument(help="Any of the character's names, or an id.")]
Quote = Annotated[int, typer.Argument(min=1, help="Its number, as `quotes` shows it.")]
Nobody = Annotated[bool, typer.Option("--nobody", help="Give it to no character.")]
New = Annotated[bool, typer.Option("--new", help="The character is not in the cast yet: add them.")]
FigureFile = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Draw it as .svg, .png or .pdf, or save it as .csv, .json or .txt.",
    ),
]
RowLimit = Annotated[
    int | None,
    typer.Option("--limit", min=0, help="How many to show; 0 for all. By default 30 in a table, else all."),
]


def chapter_range(text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*(\d{1,9})\s*(?:(?:[-–—:]|\.\.)\s*(\d{1,9})\s*)?", text)
    if not match or int(match[1]) > int(match[2] or match[1]):
        raise CastgraphError(f"--chapters takes a number or a rising range such as 3-7, not {text!r}.")
    return int(match[1]), int(match[2] or match[1])


def owner(name: str | None, nobody: bool) -> str | None:
    if bool(name) == nobody:
        raise CastgraphError("Give either a character's name or --nobody.")
    return name or None


def row_limit(limit: int | None, format: OutputFormat) -> int:
    """A table is for reading, and is kept short. CSV and JSON are for analysis, and are whole."""
    return limit if limit is not None else 30 if format == "table" else 0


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


def confirm(question: str, yes: bool) -> None:
    """Return if the user agrees, by --yes or at the prompt. A script is never left waiting."""
    if yes:
        return
    if not sys.stdin.isatty():
        raise CastgraphError(f"{question} Add --yes to go ahead.")
    typer.confirm(printable(question), abort=True, err=True)
