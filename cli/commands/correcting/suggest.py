from typing import Annotated, Literal

import typer

from ....common.progress import say
from ...options import Book, Corpus, Format, Limit
from ...outcomes import plural
from ...quick_start import start_quickly
from ...reports import show_suggestions, state_of
from ...tables import show

_ANSWERS = {"y": True, "n": False}


def suggest(
    interactive: Annotated[
        bool,
        typer.Option("--interactive", "-i", help="Ask about each, and keep your answers as corrections."),
    ] = False,
    accept: Annotated[bool, typer.Option("--accept", help="Take all of an assistant's proposals.")] = False,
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
    if accept:
        from ....loader.operations import proposals

        return say(f"Accepted {plural(proposals.accept(corpus=corpus), 'proposal')}.")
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
    from ....loader.operations.proposals import accept
    from ....loader.operations.suggest import decide

    answers, accepted, declined = [], [], []
    try:
        for row in rows:
            if (answer := _ask(row)) == "q":
                break
            if answer in _ANSWERS and row["proposal"]:
                (declined if answer == row["now"][0] else accepted).append(row["proposal"])
            elif answer in _ANSWERS:
                answers.append((row["id"], row["other_id"] or row["other"], _ANSWERS[answer], row["about"]))
    finally:
        # Answers given before Ctrl-C count too. The doubts go first, since their ids may change.
        if answers:
            decide(answers, corpus=corpus)
        if accepted or declined:
            accept(accepted, decline=declined, corpus=corpus)
        if answers or accepted:
            say(f"Recorded {plural(len(answers + accepted), 'answer')}, which `castgraph corrections` lists.")


def _ask(row: dict) -> str:
    say("")
    say(row["question"])
    say(f"  {state_of(row)}")
    say(f"  {row['passage']}")
    question = "[y]es, [n]o, [s]kip, [q]uit"
    while (answer := typer.prompt(question, default="s", err=True).strip().lower()[:1]) not in "ynsq":
        say("Answer y, n, s or q.")
    return answer
