"""Who speaks, and whom each name, pronoun and description means, place by place."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .tables import (
    Frame,
    Score,
    bearers,
    largest,
    name_key,
    passage,
    people_in,
    table,
)

SURE = 0.9
_ENGLISH = """he her hers herself him himself his i me mine my myself she thee thine thou thy you your yours
    yourself"""
_FRENCH = "elle il j je l la le lui m ma me mes moi mon sa ses son t ta te tes toi ton tu vos votre vous"
_SCORED_PRONOUNS = frozenset(f"{_ENGLISH} {_FRENCH}".split())
_TAGS = ("explicit", "anaphoric", "implicit")
_RECALL_OF = {"name": "name", "pronoun": "pronoun_r", "description": "described_r"}


class Answer(NamedTuple):
    start: int
    end: int
    # A quotation's type, or a mention's form.
    kind: str
    true: str
    found: str
    confidence: float = 0


def score_places(labels: Path, export: Path, text: str) -> Score:
    names, true_mentions = table(labels / "names.tsv"), table(labels / "mentions.tsv")
    quotes = list(_quote_answers(table(labels / "quotes.tsv"), table(export / "quotes.csv")))
    mentions = list(_mention_answers(true_mentions, table(export / "mentions.csv"), text))
    identity = _paired(quotes + mentions, names, people_in(export))
    named = set() if names is None else set(names["character"])
    named |= {answer.true for answer in mentions if answer.kind == "name"}
    named.discard("")

    judged = [("pronoun_p", answer) for answer in mentions if answer.kind == "pronoun" and answer.found]
    judged += [(_RECALL_OF[answer.kind], answer) for answer in mentions if answer.true in named]
    for answer in (answer for answer in quotes if answer.true in named):
        figures = [
            "speaker",
            answer.kind in _TAGS and answer.kind,
            answer.found and "speaker_p",
            answer.confidence >= SURE and "sure_p",
        ]
        judged += [(figure, answer) for figure in figures if figure]
    score = Score()
    # Of the speeches of those who have no name, how many go to someone who has.
    has_name = named if names is None else set(bearers(names, "character")["owner"])
    taken = [identity.get(own.found) in has_name for own in quotes if own.true and own.true not in has_name]
    score.parts["misplaced"] = sum(taken), len(taken)
    for figure, answer in judged:
        right, count = score.parts.get(figure, (0, 0))
        is_right = identity.get(answer.found) == answer.true
        score.parts[figure] = right + is_right, count + 1
        if not is_right:
            where = passage(text, answer.start, answer.end)
            score.errors.append((figure, f"{answer.true}, not {answer.found or 'nobody'}: {where}"))
    return score


def _quote_answers(true: Frame | None, found: Frame | None) -> Iterator[Answer]:
    """A quotation's longest piece stands for it, and has the speaker of the row that overlaps it most."""
    if true is None or found is None:
        return
    rows = found.sort_values(["start", "end"])
    starts, ends, speakers, sureness = (
        rows[column].to_numpy() for column in ("start", "end", "speaker_id", "confidence")
    )
    longest = true.iloc[np.argsort(true["start"] - true["end"], kind="stable")].drop_duplicates("quote")
    for start, end, kind, speaker in longest.sort_index()[["start", "end", "type", "speaker"]].to_numpy():
        overlap = np.minimum(ends, end) - np.maximum(starts, start)
        if overlap.max(initial=0) > 0:
            yield Answer(start, end, kind, speaker, speakers[overlap.argmax()], sureness[overlap.argmax()])
        else:
            yield Answer(start, end, kind, speaker, "")


def _mention_answers(true: Frame | None, found: Frame | None, text: str) -> Iterator[Answer]:
    """Labelled phrases nest: a found mention answers for the innermost that it ends in."""
    if true is None or found is None:
        return
    rows = true[["start", "end", "form", "character"]].to_numpy().tolist()
    innermost, answers = np.full(len(text) + 1, -1), {}
    for number in np.argsort(true["start"] - true["end"], kind="stable"):
        innermost[rows[number][0] : rows[number][1]] = number
    people = found.query("kind == 'person'").sort_values(["start", "end"])
    for end, form, who in people[["end", "form", "character_id"]].to_numpy():
        if (number := innermost[end - 1]) >= 0 and (form == "pronoun") == (rows[number][2] == "pronoun"):
            answers.setdefault(number, who)
    for number, (start, end, form, who) in enumerate(rows):
        if form != "pronoun" or text[start:end].strip("'’_").lower() in _SCORED_PRONOUNS:
            yield Answer(start, end, form, who, answers.get(number, ""))


def _paired(answers: list[Answer], names: Frame | None, people: Frame) -> dict[str, str]:
    """Found characters to labelled ones, one to one, those with most in common first."""
    shared = Counter((answer.true, answer.found) for answer in answers if answer.true and answer.found)
    if names is not None:
        both = names.assign(key=names["name"].map(name_key)).merge(bearers(people, "character_id"), on="key")
        for true, found, *counts in both[["character", "owner", "mentions_x", "mentions_y"]].to_numpy():
            shared[true, found] += min(counts)
    identity, taken = {}, set()
    for true, found in largest(shared):
        if found not in identity and true not in taken:
            identity[found] = true
            taken.add(true)
    return identity
