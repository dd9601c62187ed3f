from typing import Annotated, Literal

import typer

from ...common.progress import printable, say
from ..options import Corpus, Format, Limit
from ..tables import show

_ANSWERS = {"y": True, "n": False}


def suggest(
    interactive: Annotated[
        bool,
        typer.Option("--interactive", "-i", help="Ask about each, and keep your answers as corrections."),
    ] = False,
    action: Annotated[
        Literal["merge", "split"] | None, typer.Option(help="Show only merges, or only splits.")
    ] = None,
    limit: Limit = 20,
    format: Format = "table",
    corpus: Corpus = None,
) -> None:
    """List possible mistakes in the cast, the most important first, or answer them one by one.

    Example: castgraph suggest --interactive
    """
    from ...loader.operations import suggest as operation

    rows = operation.suggest(corpus, limit=limit, action=action).to_dict("records")
    if not interactive or not rows:
        columns = operation.SUGGESTION_COLUMNS
        show(rows, format, ["action", *columns[:-3]] if format == "table" else columns)
        return
    answers = []
    try:
        for row in rows:
            if (answer := _ask(row)) == "q":
                break
            if answer in _ANSWERS:
                answers.append((row["id"], row["other_id"] or row["other"], _ANSWERS[answer]))
    finally:
        # Answers given before Ctrl-C count too.
        if answers:
            operation.decide(answers, corpus=corpus)
            say(f"Recorded {len(answers)} answers. `castgraph corrections` lists them.")


def _ask(row: dict) -> str:
    say("")
    say(
        f"{row['name']} ({row['mentions']:,}) and {row['other']} ({row['other_mentions']:,}): {row['reason']}"
    )
    say(f"  They are now {'apart' if row['action'] == 'merge' else 'one character'}.")
    say(f"  {row['passage']}")
    question = printable("One character? [y]es, [n]o, [s]kip, [q]uit")
    while (answer := typer.prompt(question, default="s", err=True).strip().lower()[:1]) not in "ynsq":
        say("Answer y, n, s or q.")
    return answer
