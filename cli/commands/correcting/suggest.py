from typing import Annotated, Literal

import typer

from ....common.progress import say
from ...options import Book, Corpus, Format, Limit
from ...outcomes import plural
from ...quick_start import start_quickly
from ...reports import show_suggestions
from ...tables import show

_ANSWERS = {"y": True, "n": False}


def suggest(
    interactive: Annotated[
        bool,
        typer.Option("--interactive", "-i", help="Ask about each, and keep your answers as corrections."),
    ] = False,
    action: Annotated[
        Literal["merge", "split", "kind", "relation"] | None,
        typer.Option(help="Show only doubts of this sort."),
    ] = None,
    book: Book = None,
    limit: Limit = 20,
    format: Format = "table",
    corpus: Corpus = None,
) -> None:
    """List what is in doubt, the most important first, or answer one doubt after another.

    Example: castgraph suggest --interactive
    """
    if not interactive:
        start_quickly()
    from ....loader.operations.lookups import precomputed

    rows = precomputed.suggestions(corpus, limit=limit, action=action, book=book)
    if interactive and rows:
        _ask_each(rows, corpus)
    elif rows and format == "table":
        show_suggestions(rows)
    else:
        show(rows, format, precomputed.SUGGESTION_COLUMNS)


def _ask_each(rows: list[dict], corpus: str | None) -> None:
    from ....loader.operations.suggest import decide

    answers = []
    try:
        for row in rows:
            if (answer := _ask(row)) == "q":
                break
            if answer in _ANSWERS:
                answers.append((row["id"], row["other_id"] or row["other"], _ANSWERS[answer], row["about"]))
    finally:
        # Answers given before Ctrl-C count too.
        if answers:
            decide(answers, corpus=corpus)
            say(f"Recorded {plural(len(answers), 'answer')}, which `castgraph corrections` lists.")


def _ask(row: dict) -> str:
    say("")
    say(row["question"])
    say(f"  castgraph says {row['now']}. In doubt: {row['reason']}.")
    say(f"  {row['passage']}")
    question = "[y]es, [n]o, [s]kip, [q]uit"
    while (answer := typer.prompt(question, default="s", err=True).strip().lower()[:1]) not in "ynsq":
        say("Answer y, n, s or q.")
    return answer
