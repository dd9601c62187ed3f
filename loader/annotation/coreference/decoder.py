"""From the chances to one referent for each pronoun and description, or none."""

from collections.abc import Container, Iterable
from typing import NamedTuple

import numpy as np

from ...records.mention import NOBODY
from ...records.tokens import Role
from ..discourse import Discourse
from ..first_reading.mention_table import MentionTable
from ..first_reading.reading import FirstReading
from ..roster import KinReferent
from ..speaker_answers import Speakers
from .model import Coreference

# A mention whose likeliest person falls short of this is left open.
_LIKELY_PRONOUN, _LIKELY_DESCRIPTION = 0.61, 0.5
# How often "her" in "Ada took her hat" is Ada, where the networks agree.
_SUBJECTS_OWN = 0.92


class Referents(NamedTuple):
    """For each mention, names too: its person in the roster or NOBODY, and how sure that is."""

    person: np.ndarray
    confidence: np.ndarray


def find_referents(reading: FirstReading, speakers: Speakers) -> Referents:
    table, roster = reading.table, reading.roster
    if not table.size or not table.people:
        return Referents(roster.person.copy(), np.ones(len(roster.person)))
    person, confidence = _decode(Coreference(reading, speakers))
    return Referents(person[table.rows], confidence[table.rows])


def referents_with_kin(
    discourse: Discourse,
    referents: Referents,
    speakers: Speakers,
    by_kin: Iterable[KinReferent],
    known: Container[int],
) -> Referents:
    """With "her father" as the family tree has him, and so the "I" of a speech that he now speaks.

    `speakers` are those that `referents` were found with.
    """
    person, confidence = (column.copy() for column in referents)
    for found in by_kin:
        changed = [found.mention]
        if found.tagged != NOBODY and (former := speakers.speaker[found.tagged]) != found.person:
            changed += (
                own
                for speech in discourse.turns[found.tagged].speeches
                for own in discourse.within(speech.first, speech.stop)
                if discourse.mentions[own].person == 1 and person[own] == former and own not in known
            )
        person[changed], confidence[changed] = found.person, found.confidence
    return Referents(person, confidence)


def _decode(model: Coreference) -> Referents:
    table, hints = model.table, model.hints
    confidence = np.ones(table.size)
    referent, least = table.named.copy(), np.where(table.is_pronoun, _LIKELY_PRONOUN, _LIKELY_DESCRIPTION)
    for (mention, person), chance in (
        (model.descriptions.candidates, model.description_chances),
        (model.pronouns.candidates, model.pronoun_chances),
    ):
        sure = chance > least[mention]
        referent[mention[sure]], confidence[mention[sure]] = person[sure], chance[sure]
    referent[_after_equals(table)] = NOBODY
    # A tag may stay open, but never names another than the speaker.
    referent[(hints.person != NOBODY) & (hints.person != referent)] = NOBODY
    is_own = table.is_possessor & ~table.shuns_subject & (table.subject != NOBODY)
    is_own &= table.named[table.subject] == referent
    confidence[is_own] = confidence[is_own].clip(_SUBJECTS_OWN)
    is_hinted = hints.confidence > least
    return Referents(
        np.where(is_hinted, hints.person, referent), np.where(is_hinted, hints.confidence, confidence)
    )


def _after_equals(table: MentionTable) -> np.ndarray:
    """ "Ruth sang and Edith played. She stumbled": the sentence before gives neither the lead."""
    tokens, third = table.discourse.text.tokens, np.flatnonzero(table.is_third)
    one, other, pronoun = third[:-2], third[1:-1], third[2:]
    are_equals = table.is_name[one] & table.is_name[other] & (table.named[one] != table.named[other])
    are_equals &= table.is_subject[one] & table.is_subject[other] & (table.turn[one] == table.turn[pronoun])
    clause = table.clause[other]
    are_equals &= (tokens.role[clause] == Role.CONJUNCT) & (tokens.head[clause] == table.clause[one])
    is_open = (
        table.is_pronoun[pronoun] & ~table.is_settled[pronoun] & table.features["opens sentence"][pronoun]
    )
    fit = table.may_be(pronoun, table.named[one]) & table.may_be(pronoun, table.named[other])
    return pronoun[are_equals & is_open & fit]
