"""docs/commands.md is made from --help. Run this file to write it again."""

from pathlib import Path

import typer
from castgraph.cli.main import build_app, command_names
from typer.cli import get_docs_for_click

REFERENCE = Path(__file__).parents[2] / "docs" / "commands.md"


def reference():
    command = typer.main.get_command(build_app(command_names()))
    page = get_docs_for_click(
        obj=command, ctx=typer.Context(command), name="castgraph", title="Command reference"
    )
    return page.strip() + "\n"


def test_the_reference_is_current():
    assert REFERENCE.read_text(encoding="utf-8") == reference()


if __name__ == "__main__":
    REFERENCE.write_text(reference(), encoding="utf-8")
