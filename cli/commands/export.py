"""castgraph export"""

from pathlib import Path
from typing import Annotated

import typer

from ...common.progress import say
from ..options import Corpus, Replace


def export(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="Where the tables go; made if missing.")],
    replace: Replace = False,
    corpus: Corpus = None,
) -> None:
    """Write names, mentions, quotations, the network, verbs and places as CSV, with a record of the run.

    Example: castgraph export results/
    """
    from ...loader.operations import export as operation

    operation.export(folder, corpus=corpus, replace=replace)
    say(f"Wrote the tables to {folder}.")
