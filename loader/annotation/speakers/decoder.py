"""From the candidates' chances to one speaker, or none."""

from collections.abc import Iterable

import numpy as np

from ...records.mention import NOBODY
from ..arrays import shifted
from ..roster import KinReferent
from ..speaker_answers import Speakers
from .candidates import Candidates

# Below this chance the likeliest speaker is a mere guess.
_LEAST_CHANCE = 0.2


def decode(candidates: Candidates, chances: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each utterance's speaker and confidence. Near a stranger's speech, it may well be the stranger's."""
    best, said = chances.max(axis=1).astype(float), candidates.utterances
    is_stranger = said.is_described & (said.tagged == NOBODY)
    has_stranger = np.any([shifted(is_stranger, step) for step in range(-4, 5)], axis=0)
    is_someone = (best >= _LEAST_CHANCE) & ~(has_stranger & (1 - chances.sum(axis=1) > 2 * best))
    speaker = candidates.who[np.arange(len(best)), chances.argmax(axis=1)]
    return np.where(is_someone, speaker, NOBODY), best * is_someone


def speakers_with_kin(speakers: Speakers, referents: Iterable[KinReferent]) -> Speakers:
    """After "said her father", her father speaks. If he was taken for a hearer, she hears instead."""
    speaker, confidence, addressee = (column.copy() for column in speakers[:3])
    hearers = list(speakers.hearers)
    for found in referents:
        if (turn := found.tagged) != NOBODY and speaker[turn] != found.person:
            speaker[turn], confidence[turn] = found.person, found.confidence
            heard = (found.possessor if who == found.person else who for who in hearers[turn])
            hearers[turn] = list(dict.fromkeys(heard))
            addressee[turn] = next(iter(hearers[turn]), NOBODY)
    return speakers._replace(speaker=speaker, confidence=confidence, addressee=addressee, hearers=hearers)
