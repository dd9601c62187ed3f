"""Asking before something is lost."""

import sys

import typer

from ..common.errors import CastgraphError
from ..common.progress import printable


def confirm(question: str, yes: bool) -> None:
    """Return if the user agrees, by --yes or at the prompt. A script is never left waiting."""
    if yes:
        return
    if not sys.stdin.isatty():
        raise CastgraphError(f"{question} Add --yes to go ahead.")
    typer.confirm(printable(question), abort=True, err=True)
