"""Profiles and passages, laid out for reading."""

import math
import shutil
import sys
import textwrap
from collections.abc import Iterator, Sequence
from itertools import groupby

from ..common.progress import printable, say
from ..cypher.read.portrait import portrait
from ..cypher.read.timelines import measures, timelines
from .outcomes import plural
from .tables import show, text_width

BARS = "▁▂▃▄▅▆▇█"
WIDEST_SPARKLINE = 64
WIDEST_PROSE = 100


def show_passages(rows: list[dict], titles: dict[str, str]) -> None:
    for row in rows:
        chapter = row["chapter_title"] or (row["chapter"] and f"chapter {row['chapter']}")
        about = row["about"]
        if row.get("speaker"):
            about = f"quote {row['quote']}, {row['speaker']} to {row['hearer']}"
        elif row.get("verb") and row["verb"] not in about.replace(",", " ").split():
            about += f": {row['verb']}"
        _print_wrapped(
            f"{', '.join(filter(None, [titles.get(row['document'], row['document']), chapter]))} ({about})"
        )
        for paragraph in row.get("paragraphs", [row["text"]]):
            _print_wrapped(paragraph, indent="    ")
        print()


def show_quotes(rows: list[dict], titles: dict[str, str]) -> None:
    width = len(str(max(row["quote"] for row in rows)))
    for heading, own in _by_chapter(rows, titles):
        print(heading)
        for row in own:
            hearers = f" to {', '.join(row['addressees'])}" * bool(row["addressees"])
            who = f"{row['speaker']}{hearers} ({row['confidence']:.2f})" if row["speaker"] else "(nobody)"
            who += f", within quote {row['within']}" * bool(row["within"])
            print(printable(f"  {row['quote']:>{width}}  {who}"))
            _print_wrapped(row["text"], indent=" " * (width + 6))
        print()


def show_scenes(rows: list[dict], titles: dict[str, str]) -> None:
    width = len(str(max(row["scene"] for row in rows)))
    for heading, own in _by_chapter(rows, titles):
        print(heading)
        for row in own:
            about = [", ".join(row["characters"]) or "(nobody)"]
            about += (
                f"{lead} {row[key]}" for lead, key in (("at", "place"), ("told by", "teller")) if row[key]
            )
            print(printable(f"  {row['scene']:>{width}}  {'; '.join(about)}"))
            _print_wrapped(row["opening"], indent=" " * (width + 6))
        print()


def context_width() -> int:
    """What a line has room for on each side of a mention."""
    return max((shutil.get_terminal_size((120, 24)).columns - 26) // 2, 20)


def show_concordance(rows: list[dict], titles: dict[str, str]) -> None:
    """Keyword in context: the mentions are lined up in one column."""
    digits = len(str(max(row["start"] for row in rows)))
    margin = max(text_width(row["before"]) for row in rows)
    for heading, own in _by_chapter(rows, titles):
        print(heading)
        for row in own:
            before = " " * (margin - text_width(row["before"])) + row["before"]
            print(printable(f"  {row['start']:>{digits}}  {before}[{row['mention']}]{row['after']}"))


def state_of(doubt: dict) -> str:
    if doubt["model"]:
        return f"castgraph says {doubt['now']}, but the model {doubt['model']} disagrees: {doubt['reason']}"
    return f"castgraph says {doubt['now']}. Chance of a mistake: {doubt['chance']:.0%} ({doubt['reason']})."


def show_suggestions(rows: list[dict]) -> None:
    for number, row in enumerate(rows, 1):
        _print_wrapped(f"{number}. {row['question']}")
        _print_wrapped(state_of(row), indent=" " * 4)
        _print_wrapped(row["passage"], indent=" " * 8)


def tell_total(
    shown: int, total: int | None, noun: str, format: str, more: str = "", rest: str = "--limit 0"
) -> None:
    sys.stdout.flush()
    if shown and total is None:
        say(f"{plural(shown, noun)} shown; {rest} shows all.")
    elif total and shown < total:
        say(f"{shown:,} shown of {plural(total, noun)}{more}; {rest} shows all.")
    elif total and format == "table":
        say(f"{plural(total, noun)}{more}.")


def _by_chapter(rows: list[dict], titles: dict[str, str]) -> Iterator[tuple[str, Iterator[dict]]]:
    return groupby(rows, lambda row: printable(f"{titles[row['document']]}, chapter {row['chapter']}"))


def show_profile(sections: dict[str, list[dict]], limit: int) -> None:
    (about,) = sections["about"]
    counts = [f"{about[fact]:,} {fact}" for fact in ("mentions", "pronouns") if about.get(fact)]
    facts = [about.get("gender") or about["kind"], *counts, about.get("authority")]
    _print_wrapped(f"{about['name']} ({about['id']}): {', '.join(filter(None, facts))}")
    if about["kind"] == "person" and (lines := portrait(sections)):
        print()
        _print_wrapped(" ".join(lines))
    if family := sections.get("family"):
        print("\nFamily")
        _print_wrapped(", ".join(f"{row['name']} ({row['relation']})" for row in family), indent="  ")
    words = {
        kind: list(own) for kind, own in groupby(sections.get("descriptions", []), lambda row: row["kind"])
    }
    for section, heading, label in (
        ("names", "Names", "name"),
        ("adjective", "Is", "word"),
        ("role", "Roles", "word"),
        ("possession", "Has", "word"),
        ("speech", "Says more than others", "word"),
        ("does", "Does", "verb"),
        ("distinctive", "Does more than others", "verb"),
        ("undergoes", "Undergoes", "verb"),
        ("places", "Seen at", "place"),
        ("visitors", "Who was there", "name"),
    ):
        if rows := sections.get(section) or words.get(section):
            print(f"\n{heading}")
            _print_wrapped(", ".join(_counted(row, label) for row in rows), indent="  ")
    if sections.get("ties"):
        print("\nClosest ties")
        show([row | {"verbs": (row["verbs"] or [])[:5]} for row in sections["ties"]])
    if books := sections["presence"]:
        shown = sorted(books, key=lambda row: -row["mentions"])[: limit or None]
        print(
            "\nPresence"
            + (f" (the {len(shown)} main books of {len(books)})" if len(shown) < len(books) else "")
        )
        show([_presence(row) for row in books if row in shown])


def _counted(row: dict, label: str) -> str:
    negated = f" (not: {row['negated']})" if row.get("negated") else ""
    return f"{row[label]} {row.get('count', row.get('mentions'))}{negated}"


def _presence(row: dict) -> dict:
    mentions = dict(zip(row["chapters"] or [], row["chapter_mentions"] or [], strict=True))
    by_chapter = [mentions.get(n, 0) for n in range(1, max([row["of_chapters"] or 0, *mentions]) + 1)]
    return {
        "book": row["book"],
        "mentions": row["mentions"],
        "from first chapter to last": sparkline(by_chapter),
    }


def show_timelines(rows: list[dict], books: list[dict], chosen: str | None) -> None:
    for number, measure in enumerate(measures(rows, chosen)):
        print("\n" * bool(number) + f"{measure.heading}: {measure.unit}")
        show(
            [
                {"character": name, "in all": sum(values), "from first chapter to last": sparkline(values)}
                for name, values in timelines(rows, books, measure)
            ]
        )


def sparkline(counts: Sequence[float]) -> str:
    step = math.ceil(len(counts) / WIDEST_SPARKLINE) or 1
    sums = [sum(counts[at : at + step]) for at in range(0, len(counts), step)]
    return "".join(BARS[math.ceil(len(BARS) * n / max(sums)) - 1] if n else "·" for n in sums)


def _print_wrapped(text: str, indent: str = "") -> None:
    width = min(shutil.get_terminal_size().columns, WIDEST_PROSE)
    print(
        textwrap.fill(
            printable(" ".join(text.split())), width, initial_indent=indent, subsequent_indent=indent
        )
    )
