"""Fit the models that divide a work among its narrators, and the one that names them."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ...loader.annotation.narrators.cues import Cue, Part
from ...loader.annotation.narrators.decoder import THIRD_PERSON, Divider, by_narrator, parts
from ...loader.annotation.narrators.features import (
    change_features,
    cue_features,
    first_person_features,
    handover_features,
    naming_features,
    paragraph_features,
)
from ...loader.learning.features import Features, stacked
from ...loader.learning.network import Network
from ...loader.records.mention import NOBODY
from ..chains import Chain, fit_chains, yes_or_no
from ..loading import prepared
from ..sources.texts import Labelled
from ..stage import Stage
from .narrator_examples import UNLABELLED, Work, labelled_work, spliced
from .stories import COPIES, stories

_RIDGE = 1.0
# Examples are few, so each weight has a sign. These begin the names of the features that can only count
# against, and these are the features that may go either way. The rest can only count for.
_AGAINST = (
    "another_answers", "called_by", "spoken_of", "speaks", "acts", "set_off", "named", "beside_letter",
    "other", "present I", "untagged I", "looks third", "still called", "length", "narrated", "rival",
)  # fmt: skip
_EITHER = ("any", "I", "called", "narration", "unnamed, larger", "unnamed, smaller")
# In paragraphs: the passages that stand for shorter works, and the most that a chain has of one work.
_LENGTHS, _LONGEST = (3, 3, 10, 10, 30, 30, 100, 100, 300, 1000), 200
_SPLICES, _STATES = 400, 6


class Question(NamedTuple):
    """A row for each answer of yes or no."""

    features: Features
    is_true: np.ndarray
    # How often each row is repeated.
    counts: np.ndarray


def examples(labelled: Labelled) -> Work | None:
    return labelled_work(prepared(labelled.text), labelled.labels)


def fit(drawn: list[Work | None]) -> dict[str, Network]:
    random, whole = np.random.default_rng(0), [work for work in drawn if work and _teaches(work)]
    named = [work for work in whole if work.chief() > NOBODY and work.calls() > 1]
    works = whole + [
        part
        for work in whole
        for length in (_LENGTHS if work.chief() >= NOBODY else _LENGTHS[::4])
        if 2 * length < len(work.narrator)
        for part in (work.passage(length, random), *[work.cut(0, length)] * (length > 10))
    ]
    for number in range(_SPLICES):
        pools = named, named if number % 8 else whole
        pair = [pool[random.integers(len(pool))] for pool in pools]
        works += [spliced(pair, random)] * (pair[0] is not pair[1])
    ours = (labelled_work(story.prepared(), labels) for story, labels in stories("narrators.toml"))
    works += [*filter(None, ours)] * COPIES
    paragraphs, cues, _ = whole[0].evidence
    features = paragraph_features(paragraphs), cue_features(cues), change_features(paragraphs)
    divider = Divider(*_fitted([own for work in works for own in _chains(work)], *features))
    divided = [(work, divider.divide(work.evidence)) for work in works]
    first_person = _answering([own for pair in divided for own in _first_person_questions(*pair)])
    told = [
        (work, [part for part in parts(work.evidence, states) if _is_told(work, part)])
        for work, states in divided
    ]
    handover = _answering([own for pair in told for own in _handover_questions(*pair)])
    narrators = _answering(
        [
            _naming_question(work, part)
            for work, own in told
            for part in by_narrator(work.evidence, own, handover)
            if len(work.evidence.candidates())
        ]
    )
    return divider._asdict() | {"first_person": first_person, "handover": handover, "narrators": narrators}


def _answering(questions: list[Question]) -> Network:
    table = np.vstack([stacked(own, list(own)).repeat(counts, axis=0) for own, _, counts in questions])
    answers = np.concatenate([is_true.repeat(counts) for _, is_true, counts in questions])
    return next(_fitted([yes_or_no(table, answers)], questions[0].features))


def _fitted(chains: list[Chain], *groups: Features) -> Iterator[Network]:
    """A weighted sum for each group of features."""
    signs = [
        0 if name in _EITHER else -1 if name.startswith(_AGAINST) else 1 for own in groups for name in own
    ]
    weights = fit_chains(chains, signs, _RIDGE).astype(np.float32)[:, None]
    for features in groups:
        own, weights = np.split(weights, [len(features)])
        yield Network(list(features), [own], [np.zeros(1, np.float32)])


def _teaches(work: Work) -> bool:
    """A narrator who mostly goes by name, in the third person, would teach that anyone may be "I"."""
    paragraphs, cues, _ = work.evidence
    narrated = (cues.cue >= Cue.SPEAKS) & (work.same[cues.person] == work.chief())
    return narrated.sum() < paragraphs["I"].sum() / 4


def _chains(work: Work) -> Iterator[Chain]:
    """The states are the third person, a narrator with no name, and the people with most cues."""
    told, changes = (
        stacked(own, list(own))
        for own in (paragraph_features(work.evidence.paragraphs), change_features(work.evidence.paragraphs))
    )
    starts = np.arange(0, len(told), _LONGEST)
    # Of a book in the third person, the passages that look least like it.
    most_i = starts[np.argsort(-np.add.reduceat(work.evidence.paragraphs["I"], starts))]
    of_cues = stacked(own := cue_features(work.evidence.cues), list(own))
    for first in (most_i[:4] if work.chief() == THIRD_PERSON else starts).tolist():
        (_, cues, _), narrator, same, _ = work.cut(first, first + _LONGEST)
        inside = np.flatnonzero(work.evidence.cues.paragraph // _LONGEST == first // _LONGEST)
        size, same = len(narrator), np.append(same, NOBODY)
        found, counts = np.unique(
            cues.person[(cues.cue <= Cue.CALLED) & (cues.person >= 0)], return_counts=True
        )
        people = found[np.lexsort([-counts, ~np.isin(same[found], narrator)])][: _STATES - 2]
        states, is_right = [THIRD_PERSON, NOBODY, *people], np.zeros((size, _STATES), bool)
        is_right[:, : len(states)] = narrator[:, None] == [THIRD_PERSON, NOBODY, *same[people]]
        is_right[:, 1] |= ~is_right.any(axis=1)
        exists = np.broadcast_to(np.arange(_STATES) < len(states), is_right.shape)
        rows, state = np.nonzero(cues.person[:, None] == states)
        cells = cues.paragraph[rows] * _STATES + state, inside[rows]
        features = [
            sparse.kron(told[first : first + size], np.arange(_STATES)[:, None] > 0),
            sparse.coo_array((np.ones(len(rows)), cells), (size * _STATES, len(of_cues)))
            @ sparse.csr_array(of_cues),
        ]
        is_right = np.where(narrator[:, None] == UNLABELLED, exists, is_right)
        yield Chain(sparse.hstack(features, "csr"), changes[first : first + size], exists, is_right)


def _labels(work: Work, part: Part) -> np.ndarray:
    """The narrator of each labelled "I"."""
    return work.narrator.repeat(
        work.evidence.paragraphs["I"] * (work.narrator != UNLABELLED) * part.paragraphs
    )


def _is_told(work: Work, part: Part) -> bool:
    labels = _labels(work, part)
    return 2 * int(np.count_nonzero(labels != THIRD_PERSON)) > len(labels)


def _first_person_questions(work: Work, states: np.ndarray) -> Iterator[Question]:
    for part in parts(work.evidence, states):
        if len(labels := _labels(work, part)):
            features = first_person_features(work.evidence, part, states == THIRD_PERSON)
            yield Question(features, np.array([_is_told(work, part)]), _weight(labels))


def _handover_questions(work: Work, told: list[Part]) -> Iterator[Question]:
    for larger, smaller in combinations(told[:_STATES], 2):
        labels = _labels(work, larger), _labels(work, smaller)
        one, other = (Counter(own.tolist()).most_common(1)[0][0] for own in labels)
        yield Question(
            handover_features(work.evidence, larger, smaller), np.array([one != other]), _weight(labels[1])
        )


def _naming_question(work: Work, part: Part) -> Question:
    """Each candidate is asked about alone, since a narrator's names may not have been joined."""
    labels, people = _labels(work, part), work.evidence.candidates()
    is_right = (work.same[people][:, None] == labels).mean(axis=1) > 0.5
    counts = _weight(labels) * (is_right | ~work.is_doubtful[people])
    return Question(naming_features(work.evidence, people, part.paragraphs), is_right, counts)


def _weight(labels: np.ndarray) -> np.ndarray:
    """A mistake matters more in a longer part."""
    return np.array([1 + int(np.log10(len(labels)))])


NARRATORS = Stage(
    "narrators",
    ("shelf/en", "shelf/ru", "excerpts/en"),
    examples,
    fit,
    {"ridge": _RIDGE, "splices": _SPLICES},
)
