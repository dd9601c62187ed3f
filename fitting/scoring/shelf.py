"""The faults that a reader sees at once among a novel's leading characters, narrators and families."""

import re
import tomllib
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from typing import Any

import pandas as pd

from ...loader.builds.results import Results
from ...loader.graph.questions import open_questions
from ...loader.graph.tables.names import NAME_COLUMNS, name_rows
from ..loading import exported
from ..sources.texts import STORIES, Labelled
from .calibration import calibration
from .tables import Frame, Score, bearers, chief_bearers, harmonic_mean, largest, name_key, people_in, table

# The leads are the first lines of the labels. A name counts if it stands so often.
LEADS, _FREQUENT, _ROWS_SEEN = 15, 20, 20
_ANSWERS = 10
_FIRST_PERSON = re.compile(r"\b(?:I|[яЯ]|[iI]ch|[jJ]e)\b")

Lists = dict[str, Any]


def score_shelf(labelled: Labelled, results: Results) -> Score:
    text, lists = (
        labelled.text.read_bytes().decode("utf-8-sig"),
        tomllib.loads(labelled.labels.read_text("utf-8")),
    )
    with exported(results) as export:
        people = people_in(export)
        owner, cast = (
            chief_bearers(bearers(people, "character_id")),
            [line.split(", ") for line in lists["cast"]],
        )
        counts = _occurrences(text, lists)
        faults = [*_misplaced(cast, counts, owner, _Evidence(people, results))]
        faults += _strangers(lists, people)
        score = Score(
            {kind: (sum(own == kind for own, _ in faults), 1) for kind in ("fused", "parted", "strangers")}
        )
        score.parts |= {
            "faults": (len(faults), 1),
            "flawless": (not faults, 1),
            "link_f1": (_link_f1(cast, owner), 1),
        }
        score.errors += faults
        score.parts["answered"] = _faults_after_answers(lists, cast, counts, results), 1
        score.parts |= calibration(_joins(cast, results))
        if labelled.source != STORIES:
            _score_narrators(lists, text, export, owner, score)
        if "children" in lists:
            _score_families(lists, export, owner, score)
    return score


def _faults_after_answers(lists: Lists, cast: list[list[str]], counts: Counter[str], results: Results) -> int:
    """With the first doubts answered by the labels. Names only move in the table."""
    line = {name_key(name): names[0] for names in cast for name in names}
    line |= dict.fromkeys(map(name_key, lists.get("not_people", ())), "")
    everyone = pd.DataFrame(name_rows(results), columns=NAME_COLUMNS)
    everyone = everyone.assign(key=everyone["name"].map(name_key))
    votes = (
        everyone.assign(line=[*map(line.get, everyone["key"])])
        .groupby(["character_id", "line"])["mentions"]
        .sum()
    )
    whose, heir = dict(pd.Series(votes).sort_values().index), {}
    for own in open_questions(results).questions[:_ANSWERS]:
        is_own, true = everyone["character_id"] == heir.get(own.id, own.id), whose.get(own.id)
        if own.action == "kind" and true is not None:
            everyone.loc[is_own, "kind"] = "person" if true else "other"
        elif own.action == "merge" and true and true == whose.get(own.other_id):
            gone, kept = heir.get(own.other_id, own.other_id), heir.get(own.id, own.id)
            everyone.loc[everyone["character_id"] == gone, "character_id"] = kept
            heir = {id: kept if to == gone else to for id, to in heir.items()} | {gone: kept}
        elif own.action == "split" and line.get(name_key(own.other), true) != true:
            everyone.loc[is_own & (everyone["key"] == name_key(own.other)), "character_id"] = own.other
    people = everyone[everyone["kind"] == "person"]
    owner = chief_bearers(bearers(people, "character_id"))
    return len([*_misplaced(cast, counts, owner, _Evidence(people, results)), *_strangers(lists, people)])


class _Evidence:
    """Why a name went where it did."""

    def __init__(self, people: Frame, results: Results) -> None:
        rows = people.sort_values("mentions")[["name", "reason", "confidence"]].to_numpy()
        self.joined = {
            name_key(name): f"{reason or 'their commonest name'}, {sure}" for name, reason, sure in rows
        }
        cast, self.refused = results.cast, {}
        for doubt in sorted(cast.facts.doubts, key=lambda doubt: doubt.probability):
            ids = frozenset(own.id for usage in (doubt.one, doubt.other) if (own := cast.character_of[usage]))
            self.refused[ids] = f"only {doubt.probability:.2f}, though {doubt.reason}"


def _occurrences(text: str, lists: Lists) -> Counter[str]:
    """Of each listed name, outside the longer ones."""
    names = [name for line in lists["cast"] for name in line.split(", ")]
    names += (name for field in ("shared", "not_people", "skipped") for name in lists.get(field, ()))
    longest_first = "|".join(re.escape(name) for name in sorted(names, key=lambda name: -len(name)))
    return Counter(
        re.findall(rf"\b(?:{longest_first})\b", re.sub(r"\s+", " ", text.replace("_", "").replace("’", "'")))
    )


def _misplaced(
    cast: list[list[str]], counts: Counter[str], owner: dict[str, str], evidence: _Evidence
) -> Iterator[tuple[str, str]]:
    """Each character that was found stands for the listed person who has most of its mentions."""
    claims: dict[str | None, Counter[int]] = defaultdict(Counter)
    for rank, names in enumerate(cast):
        for name in names:
            claims[owner.get(name_key(name))][rank] += counts[name]
    for rank, names in enumerate(cast):
        chief = owner.get(name_key(names[0]))
        for name in (name for name in names if counts[name] >= _FREQUENT):
            found, shown = owner.get(name_key(name)), f"{name} ({counts[name]})"
            holder = claims[found].most_common(1)[0][0] if found else rank
            if holder != rank and min(holder, rank) < LEADS:
                yield "fused", f"{shown} is taken for {cast[holder][0]}: {evidence.joined[name_key(name)]}"
            elif holder == rank < LEADS and not found:
                yield "parted", f"{shown} is no person"
            elif holder == rank < LEADS and found != chief:
                why = evidence.refused.get(frozenset((found, chief)), "next to no evidence")
                yield "parted", f"{shown} is apart from {names[0]}: {why}"


def _joins(cast: list[list[str]], results: Results) -> Iterator[tuple[float, bool]]:
    """For each listed name that was joined to another: the confidence, and whether it is with its bearer."""
    line_of, found = {name_key(name): line for line, names in enumerate(cast) for name in names}, results.cast
    for character in found.characters:
        lines, votes = {}, Counter()
        for number in character.usages:
            written = found.facts.usages[number].written
            if written and (line := line_of.get(name_key(largest(written)[0]))) is not None:
                lines[number] = line
                votes[line] += found.counts[number]
        for number, line in lines.items():
            if 0 < (confidence := found.confidences[number] or 0) < 1:
                yield confidence, votes[line] == max(votes.values())


def _strangers(lists: Lists, people: Frame) -> Iterator[tuple[str, str]]:
    not_people = set(map(name_key, lists.get("not_people", ())))
    for character in largest(people.groupby("character_id")["mentions"].sum().to_dict(), _ROWS_SEEN):
        names = people[people["character_id"] == character].groupby("name")["mentions"].sum().to_dict()
        if name_key(usual := largest(names)[0]) in not_people:
            yield "strangers", f"{usual} is taken for a person"


def _link_f1(cast: list[list[str]], owner: dict[str, str]) -> float:
    rank = {name_key(name): number for number, names in enumerate(cast) for name in names}
    pairs = [(rank[a] == rank[b], owner.get(a, a) == owner.get(b, b)) for a, b in combinations(rank, 2)]
    right = sum(true and found for true, found in pairs)
    return harmonic_mean(*(right / (sum(side) or 1) for side in zip(*pairs, strict=True)))


def _score_narrators(lists: Lists, text: str, export: Path, owner: dict[str, str], score: Score) -> None:
    """A narrator who is never named is "-", and may be anyone but a listed person."""
    if not (places := lists.get("narrators")):
        return
    mentions: Frame = table(export / "mentions.csv")
    meant = dict(zip(mentions["start"], mentions["character_id"], strict=True))
    listed = {owner.get(name_key(name)) for line in lists["cast"] for name in line.split(", ")} - {None}
    right = misnamed = 0
    for words, name in places:
        opening = re.search(r"\s+".join(map(re.escape, words.split())), text)
        pronoun = opening and _FIRST_PERSON.search(text, opening.start())
        found = meant.get(pronoun.start()) if pronoun else None
        if found not in listed if name == "-" else found and found == owner.get(name_key(name)):
            right += 1
        else:
            misnamed += found in listed
            score.errors.append(("narrators", f'in "{words}", "I" is {found or "nobody"}, not {name}'))
    score.parts |= {"narrators": (right, len(places)), "misnamed": (misnamed, len(places))}


def _score_families(lists: Lists, export: Path, owner: dict[str, str], score: Score) -> None:
    """Parents, spouses and siblings among the leads, but for the `unsure` pairs."""
    first = {name: line.split(", ")[0] for line in lists["cast"][:LEADS] for name in line.split(", ")}
    named = {owner.get(name_key(name)): name for name in reversed(first.values())}

    def people(line: str) -> list[str]:
        return sorted(first[name] for name in line.split(", "))

    true = {
        (first[one], "parent", other) for one, line in lists["children"].items() for other in people(line)
    }
    for relation in ("spouse", "sibling"):
        lines = lists.get(f"{relation}s", ())
        true |= {(one, relation, other) for line in lines for one, other in combinations(people(line), 2)}
    unsure, found = list(map(people, lists.get("unsure", ()))), set()
    rows: Frame = table(export / "relations.csv")
    for one, relation, other in zip(rows["character_id"], rows["relation"], rows["other_id"], strict=True):
        pair = [named[id] for id in (one, other) if id in named]
        if relation in ("parent", "spouse", "sibling") and len(pair) == 2 and sorted(pair) not in unsure:
            one, other = pair if relation == "parent" else sorted(pair)
            found.add((one, relation, other))
    for figure, wrong, whole in (("kin_p", found - true, found), ("kin_r", true - found, true)):
        score.parts[figure] = len(true & found), len(whole)
        score.errors += [(figure, " ".join(own)) for own in sorted(wrong)]
    score.parts["true_families"] = found <= true, 1
