"""A book's leading characters and narrators, as a reader lists them."""

import re
from itertools import zip_longest
from pathlib import Path

from castgraph.benchmarks.scoring.tables import Score, bearers, chief_bearers, name_key, people_in, table


def score_leading(listed: dict, export: Path, text: str) -> Score:
    """`cast` has a line of names for each; `narrators` pairs words of the book with who says "I"."""
    owner = chief_bearers(bearers(people_in(export), "character_id"))
    lines, claimed, score = [line.split(", ") for line in listed["cast"]], {}, Score()
    # All the first names, then all the second ones, and so on.
    for names in zip_longest(*lines):
        for name, (first, *_) in ((name, line) for name, line in zip(names, lines, strict=True) if name):
            found = owner.get(name_key(name))
            if found and claimed.setdefault(found, first) != first:
                score.errors.append(("fused", f"{name} is taken for {claimed[found]}"))
            elif not found or found != owner.get(name_key(first)):
                score.errors.append(
                    ("parted", f"{name} is " + (f"apart from {first}" if found else "no person"))
                )
    for fault in ("fused", "parted"):
        score.parts[fault] = sum(kind == fault for kind, _ in score.errors), 0

    mentions = table(export / "mentions.csv")
    assert mentions is not None
    meant, right = dict(zip(mentions["start"], mentions["character_id"], strict=True)), 0
    for words, name in listed.get("narrators", ()):
        opening = re.search(r"\s+".join(re.escape(word) for word in words.split()), text)
        pronoun = opening and re.compile(r"\bI\b").search(text, opening.start())
        found = pronoun and meant.get(pronoun.start())
        if found and found == owner.get(name_key(name)):
            right += 1
        else:
            score.errors.append(("narrators", f'after "{words}", "I" is {found or "nobody"}, not {name}'))
    if "narrators" in listed:
        score.parts["narrators"] = right, len(listed["narrators"])
    return score
