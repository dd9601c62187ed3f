import textwrap
from typing import Annotated, Literal

import typer

from ....common.progress import say
from ...options import Corpus, Format
from ...tables import show


def audit(
    of: Annotated[
        Literal["speeches", "pronouns", "relations"] | None,
        typer.Argument(help="What to judge. Without it, the results so far are shown."),
    ] = None,
    size: Annotated[int, typer.Option(help="How many cases to judge.")] = 50,
    seed: Annotated[int, typer.Option(min=0, help="Another seed draws another sample.")] = 1,
    format: Format = "table",
    corpus: Corpus = None,
) -> None:
    """Judge a random sample of the answers, to learn how right this corpus is.

    Example: castgraph audit speeches --size 50
    """
    from ....loader.operations import audit as operation

    cases = operation.audit_sample(of, size=size, seed=seed, corpus=corpus) if of else []
    for case in (own for own in cases if own["right"] is None):
        say(
            f"\n{textwrap.fill(case['passage'], 100)}\n\n{case['number']} of {len(cases)}. {case['question']}"
        )
        while (answer := typer.prompt("[y]es, [n]o, [q]uit", err=True).strip().lower()[:1]) not in [*"ynq"]:
            say("Answer y, n or q. If the text does not show it, answer n.")
        if answer == "q" or not of:
            break
        operation.judge(case["number"], answer == "y", of=of, seed=seed, corpus=corpus)
    if (rows := operation.audit(corpus).to_dict("records")) or format != "table":
        show(rows, format, operation.REPORT_COLUMNS)
    else:
        say("Nothing has been judged yet: try `castgraph audit speeches`.")
