"""Profiles and passages, laid out for reading."""

import math
import shutil
import textwrap

from ..common.progress import printable
from .tables import show

BARS = "▁▂▃▄▅▆▇█"
WIDEST_SPARKLINE = 60
WIDEST_PROSE = 100


def show_passages(rows: list[dict]) -> None:
    for row in rows:
        chapter = row["chapter_title"] or (row["chapter"] and f"chapter {row['chapter']}")
        _print_wrapped(f"{', '.join(filter(None, [row['document'], chapter]))} ({row['about']})")
        _print_wrapped(row["text"], indent="    ")
        print()


def show_profile(sections: dict[str, list[dict]], limit: int) -> None:
    (about,) = sections["about"]
    counts = [f"{about[fact]:,} {fact}" for fact in ("mentions", "pronouns") if about.get(fact)]
    facts = [about.get("gender") or about["kind"], *counts, about.get("authority")]
    _print_wrapped(f"{about['name']} ({about['id']}): {', '.join(filter(None, facts))}")
    for section, heading, label in (
        ("names", "Names", "name"),
        ("does", "Does", "verb"),
        ("distinctive", "Does more than others", "verb"),
        ("undergoes", "Undergoes", "verb"),
        ("places", "Seen at", "place"),
        ("visitors", "Who was there", "name"),
    ):
        if rows := sections.get(section):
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


def sparkline(counts: list[int]) -> str:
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
