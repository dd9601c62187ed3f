"""A book's leading characters, narrators and families, as a reader lists them."""

import re
from itertools import combinations, zip_longest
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
    if "children" in listed:
        _score_families(listed, export, owner, score)
    return score


def _score_families(listed: dict, export: Path, owner: dict[str, str], score: Score) -> None:
    """Parents, spouses and siblings among the listed characters, but for the `unsure` pairs."""
    first = {name: line.split(", ")[0] for line in listed["cast"] for name in line.split(", ")}
    named = {owner.get(name_key(name)): name for name in reversed(first.values())}

    def people(line: str) -> list[str]:
        return sorted(first[name] for name in line.split(", "))

    true = {
        (first[one], "parent", other) for one, line in listed["children"].items() for other in people(line)
    }
    for relation in ("spouse", "sibling"):
        lines = listed.get(f"{relation}s", ())
        true |= {(one, relation, other) for line in lines for one, other in combinations(people(line), 2)}
    unsure, found, rows = list(map(people, listed.get("unsure", ()))), set(), table(export / "relations.csv")
    assert rows is not None
    for one, relation, other in zip(rows["character_id"], rows["relation"], rows["other_id"], strict=True):
        pair = [named[id] for id in (one, other) if id in named]
        if relation in ("parent", "spouse", "sibling") and len(pair) == 2 and sorted(pair) not in unsure:
            one, other = pair if relation == "parent" else sorted(pair)
            found.add((one, relation, other))
    for figure, wrong, whole in (("kin_p", found - true, found), ("kin_r", true - found, true)):
        score.parts[figure] = len(true & found), len(whole)
        score.errors += [(figure, " ".join(own)) for own in sorted(wrong)]
