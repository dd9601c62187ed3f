
import typer

from ...cypher.progress import say
from ..options import Format

db = typer.Typer(no_args_is_help=True, help="Start, stop, back up or restore the database.")


@db.command()
def start() -> None:
    """Start the local Neo4j. Any command that needs it does so too."""
    from ...cypher.server import control

    say(f"Neo4j is running at {control.start().uri}.")


@db.command()
def stop() -> None:
    """Stop the local Neo4j. The graph stays on disk."""
    from ...cypher.server import control

    say("Neo4j has stopped." if control.stop() else "Neo4j was not running.")


@db.command()
def status(format: Format = "table") -> None:
    """Say whether the database runs, and where. This starts nothing."""
    from ...cypher.status import status
    from ..tables import show

    facts = status()
    rows = [{"fact": fact, "value": str(value)} for fact, value in facts.items()]
    show(rows if format == "table" else [facts], format)
