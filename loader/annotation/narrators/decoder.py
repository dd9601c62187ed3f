"""Divide a work where its narrator changes, and then name the narrator of each part."""

from typing import NamedTuple, Self

import numpy as np

from ...learning.weights import Model, model
from ...records.mention import NOBODY
from .cues import Narration, Part
from .features import (
    change_features,
    cue_features,
    first_person_features,
    handover_features,
    naming_features,
    paragraph_features,
)
from .first_person import Paragraphs

# In place of a narrator. One who has no name is NOBODY.
THIRD_PERSON = -2
# The log odds from which a narrator is named. A wrong name does more harm than none.
_SURE = np.log(2)
_ROUNDING = 1e-6
_MOST_COMPARED = 8


class Divider(NamedTuple):
    """The weights of a conditional random field, which has a state for each narrator."""

    narrator_paragraphs: Model
    narrator_cues: Model
    narrator_changes: Model

    @classmethod
    def fitted(cls) -> Self:
        return cls(*map(model, cls._fields))

    def has_narrator(self, paragraphs: Paragraphs) -> bool:
        """Before any name has been looked at."""
        told = self.narrator_paragraphs.scores(paragraph_features(paragraphs))
        return bool(best_states(np.array([0 * told, told], float), self._costs(paragraphs)).any())

    def divide(self, evidence: Narration) -> np.ndarray:
        """For each paragraph, the person whom the cues favour, NOBODY or THIRD_PERSON."""
        people, costs = np.union1d(evidence.candidates(), [NOBODY]), self._costs(evidence.paragraphs)
        cues = evidence.cues[np.isin(evidence.cues.person, people)]
        scores, cells = (
            np.zeros((len(people), len(costs) - 1)),
            (people.searchsorted(cues.person), cues.paragraph),
        )
        np.add.at(scores, cells, self.narrator_cues.scores(cue_features(cues)))
        # Most people have no passage that would pay for a change at both its ends.
        totals = _totals(scores)
        gains = (totals - costs - np.minimum.accumulate(totals + costs, axis=1)).max(axis=1)
        kept = (gains > 0) | (people == NOBODY)
        told = self.narrator_paragraphs.scores(paragraph_features(evidence.paragraphs))
        states = best_states(np.vstack([0 * told, scores[kept] + told]), costs)
        return np.append(THIRD_PERSON, people[kept])[states]

    def _costs(self, paragraphs: Paragraphs) -> np.ndarray:
        """Of a change before each paragraph, and at the end."""
        costs = -self.narrator_changes.scores(change_features(paragraphs))
        return np.pad(costs[1:].clip(min=0), 1).astype(float)


def choose_narrators(evidence: Narration) -> np.ndarray:
    """For each paragraph, a person, NOBODY or THIRD_PERSON."""
    states = Divider.fitted().divide(evidence)
    narrators = np.full(len(states), THIRD_PERSON)
    told = [
        part
        for part in parts(evidence, states)
        if model("first_person").scores(first_person_features(evidence, part, states == THIRD_PERSON))[0] > 0
    ]
    for part in by_narrator(evidence, told, model("handover")):
        narrators[part.paragraphs] = name_narrator(evidence, part.paragraphs)
    return narrators


def name_narrator(evidence: Narration, paragraphs: np.ndarray) -> int:
    """Of a narrator's names, the most used is taken."""
    people, odds = naming_odds(evidence, paragraphs)
    uses = np.bincount(evidence.cues.person + 1)[people + 1]
    return int(people[(uses * (odds > _SURE)).argmax()]) if (odds > _SURE).any() else NOBODY


def naming_odds(evidence: Narration, paragraphs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Those who may be the narrator of these paragraphs, and the log odds of each."""
    people = evidence.candidates()
    return people, model("narrators").scores(naming_features(evidence, people, paragraphs)) if len(
        people
    ) else people


def parts(evidence: Narration, states: np.ndarray) -> list[Part]:
    """One for each state in which someone says "I", that with the most first."""
    found, counts = np.unique(states.repeat(evidence.paragraphs["I"]), return_counts=True)
    return [Part(state, states == state) for state in found[np.argsort(-counts, kind="stable")].tolist()]


def by_narrator(evidence: Narration, told: list[Part], handover: Model) -> list[Part]:
    """Join the parts that are one narrator's, though the cues give them another name or none."""
    kept: list[Part] = []
    for part in told:
        odds = [handover.scores(handover_features(evidence, own, part))[0] for own in kept[:_MOST_COMPARED]]
        if (same := next((number for number, own in enumerate(odds) if own <= 0), None)) is None:
            kept.append(part)
        else:
            kept[same] = kept[same]._replace(paragraphs=kept[same].paragraphs | part.paragraphs)
    return kept


def best_states(scores: np.ndarray, costs: np.ndarray) -> np.ndarray:
    """Viterbi's path through a row of scores for each state. Each round allows one more change."""
    totals = _totals(scores)
    best = totals.max(axis=0)
    while True:
        entries = best - costs - _ROUNDING - totals
        entries[:, 0] = 0
        reached = totals + np.maximum.accumulate(entries, axis=1)
        if (reached.max(axis=0) <= best + _ROUNDING / 2).all():
            break
        best = reached.max(axis=0)
    states = np.zeros(stop := scores.shape[1], int)
    while stop:
        state = reached[:, stop].argmax()
        first = entries[state, :stop].argmax()
        states[first:stop], stop = state, first
    return states


def _totals(scores: np.ndarray) -> np.ndarray:
    return np.pad(scores.cumsum(axis=1), ((0, 0), (1, 0)))
