"""The `castgraph` program: finds the commands, and turns failures into one line."""

import gc
import importlib
import io
import os
import sys
from collections.abc import Iterable
from typing import Annotated

import typer

from ..common.errors import OUT_OF_MEMORY, CastgraphError
from ..common.progress import say
from .quick_start import start_quickly
from .saving import with_saving

# Each folder of commands, with its heading in the help and its modules in their order there.
_FOLDERS = {
    "loading": ("Load", "load reload put_back recluster"),
    "exploring": (
        "Explore",
        """read cast aliases similar profile family descriptions change scenes quotes concordance
        evidence chapters network query browse export""",
    ),
    "correcting": (
        "Correct",
        """suggest merge split ignore rename set_kind set_gender set_relation set_speaker set_hearers
        add_speech drop_speech set_mention set_bearer set_narrator set_scene set_present check undo
        corrections audit mcp""",
    ),
    "training": ("Other languages", "train evaluate"),
    "housekeeping": ("Housekeeping", "corpora drop db"),
}
_FOLDER_OF = {name: folder for folder, (_, names) in _FOLDERS.items() for name in names.split()}
# These never write a corpus. A command that sometimes does calls `start_quickly` itself.
_LOOKUPS = {*_FOLDERS["exploring"][1].split(), "corpora"} - {"read", "export"}


def command_names() -> list[str]:
    return list(_FOLDER_OF)


def build_app(names: Iterable[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_castgraph)
    for name in names:
        folder = _FOLDER_OF[name]
        command = getattr(importlib.import_module(f".commands.{folder}.{name}", __package__), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, rich_help_panel=_FOLDERS[folder][0])
        else:
            app.command(name.replace("_", "-"), rich_help_panel=_FOLDERS[folder][0])(with_saving(command))
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("castgraph", version("castgraph"))
        raise typer.Exit


def _castgraph(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Who is who in fiction, who deals with whom, and who does what and where, as a Neo4j graph.

    Start with `castgraph load BOOKS`, then `castgraph cast`.
    """


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # also when redirected on Windows
    names = command_names()
    wanted = sys.argv[1].replace("-", "_") if sys.argv[1:] else None
    # Commands make millions of objects and hardly a cycle.
    gc.set_threshold(200_000, 50, 100)
    if wanted != "train":
        # Or else NumPy starts a thread for each core, and they spin while it is imported.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if wanted in _LOOKUPS:
        start_quickly()
    try:
        build_app([wanted] if wanted in names else names)(prog_name="castgraph")
    except (CastgraphError, OSError, MemoryError) as error:
        say(f"castgraph: {' '.join(_describe(error).splitlines())}")
        sys.exit(1)
    finally:
        # Or else Python would look through them all once more as it exits.
        gc.freeze()


def _describe(error: Exception) -> str:
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)
