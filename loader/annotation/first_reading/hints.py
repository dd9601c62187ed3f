"""The mentions whose person follows from who speaks, who listens, or the name beside them."""

from typing import NamedTuple

import numpy as np

from ...records.mention import NOBODY
from ...records.tokens import Feature, Role
from ..discourse import Discourse
from ..speaker_answers import Speakers
from .mention_table import Candidates, MentionTable

_BESIDE_A_NAME = 0.95
# How often "you" means the first hearer.
_HEARD = 0.85
_CASES = int(Feature.NOMINATIVE | Feature.GENITIVE | Feature.DATIVE | Feature.INSTRUMENTAL | Feature.LOCATIVE)


class Hints(NamedTuple):
    """For each mention."""

    person: np.ndarray
    confidence: np.ndarray


def hints_of_names(table: MentionTable) -> Hints:
    """Those that need no speakers."""
    return _completed(table, np.full(table.size, NOBODY), np.zeros(table.size))


def find_hints(table: MentionTable, speakers: Speakers, listeners: Candidates, chance: np.ndarray) -> Hints:
    is_speaking = (table.grammatical_person == 1) & table.is_spoken & ~table.is_retold
    turn = np.where(is_speaking, table.turn, table.tagged)
    person = np.append(speakers.speaker, NOBODY).astype(int)[turn]
    confidence = np.append(speakers.confidence, 0.0)[turn]

    best = np.argsort(chance, kind="stable")
    person[listeners.mention[best]] = listeners.person[best]
    confidence[listeners.mention[best]] = chance[best]
    if speakers.retold:
        _add_tales(table, *speakers.retold, person, confidence)
    return _completed(table, person, confidence)


def _add_tales(
    table: MentionTable, tales: Discourse, speakers: Speakers, person: np.ndarray, confidence: np.ndarray
) -> None:
    """The "I", the "you" and the tag of a speech within a tale."""
    turn, tags = tales.turn_at[table.head], tales.turn_columns.tag
    for grammatical_person, people, share in ((1, speakers.speaker, 1), (2, speakers.addressee, _HEARD)):
        rows = np.flatnonzero((turn != NOBODY) & (table.grammatical_person == grammatical_person))
        person[rows], confidence[rows] = people[turn[rows]], share * speakers.confidence[turn[rows]]
    tagged = np.flatnonzero((tags != NOBODY) & (tales.columns.person[tags] == 3))
    rows = table.rows[tags[tagged]]
    person[rows], confidence[rows] = speakers.speaker[tagged], speakers.confidence[tagged]


def _completed(table: MentionTable, person: np.ndarray, confidence: np.ndarray) -> Hints:
    noun, name = beside_names(table)
    person[noun], confidence[noun] = table.named[name], _BESIDE_A_NAME
    _follow_known(table, person, confidence)

    is_hinted = (person != NOBODY) & ~table.is_settled & table.may_be(np.arange(table.size), person)
    return Hints(np.where(is_hinted, person, NOBODY), confidence * is_hinted)


def beside_names(table: MentionTable) -> tuple[np.ndarray, np.ndarray]:
    """The noun and the name in "his sister Ada" and "Ada, the cook"."""
    tokens, first = table.discourse.text.tokens, np.arange(table.size - 1)
    later = np.flatnonzero(tokens.role[table.head] == Role.APPOSITION)
    earlier = table.row_at[tokens.head[table.head[later]]]
    is_apposed = (earlier != NOBODY) & (np.abs(later - earlier) <= 2) & ~table.is_vocative[later]
    # "Oh, Ada, the baby's awake!"
    is_apposed &= ~table.features["joined"][later] & ~table.is_vocative[earlier]
    later, earlier = later[is_apposed], earlier[is_apposed]
    touching = first[(table.stop[:-1] == table.first[1:]) & table.features["possessed"][:-1]]
    noun, name = np.concatenate([later, earlier, touching]), np.concatenate([earlier, later, touching + 1])
    kept = (
        table.is_description[noun]
        & table.is_third[noun]
        & table.is_name[name]
        & (table.named[name] != NOBODY)
    )
    kept &= table.possessor[noun] != name
    cases = [tokens.features[table.head[side]] & _CASES for side in (noun, name)]
    kept &= (cases[0] == cases[1]) | (np.minimum(*cases) == 0)
    return noun[kept], name[kept]


def _follow_known(table: MentionTable, person: np.ndarray, confidence: np.ndarray) -> None:
    """Within a turn, "I" and "you" stay whom they are known to be."""
    for row in np.flatnonzero(table.is_known & table.is_spoken & (table.grammatical_person < 3)).tolist():
        alike = (table.turn == table.turn[row]) & (table.grammatical_person == table.grammatical_person[row])
        alike &= table.is_retold == table.is_retold[row]
        alike[:row] = False
        person[alike], confidence[alike] = table.named[row], 1
