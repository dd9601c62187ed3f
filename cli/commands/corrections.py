from pathlib import Path
from typing import Annotated

import typer

from ...common.progress import say
from ..options import Corpus, Format, Replace
from ..tables import show


def corrections(
    read: Annotated[Path | None, typer.Option(metavar="FILE", help="Replace them with this file's.")] = None,
    write: Annotated[
        Path | None, typer.Option("--write", "-o", metavar="FILE", help="Save them as CSV.")
    ] = None,
    replace: Replace = False,
    format: Format = "table",
    corpus: Corpus = None,
) -> None:
    """List the corrections, save them to a file, or read an edited file back.

    Example: castgraph corrections --write corrections.csv
    """
    from ...loader.operations import correct as operation

    made = operation.corrections(corpus, read=read, write=write, replace=replace).reset_index()
    if write:
        say(f"Wrote {len(made)} corrections to {write}.")
    else:
        show(made.to_dict("records"), format, list(made.columns))
