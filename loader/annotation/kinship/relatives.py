"""A book's relatives, and what they show about its cast, speakers and descriptions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...records.kin import Bond, Kin, RuledBond
from ...records.mention import NOBODY, Form, Kind
from ..annotation import Annotation
from ..coreference.decoder import Referents
from ..discourse import Discourse
from ..roster import KinReferent, Roster
from ..speaker_answers import Speakers
from .clauses import ClauseReader, nearest_naming
from .clues import KinClue, KinClues, Source
from .decoder import decode
from .listed import listed_bonds, with_listed
from .nouns import kin_nouns
from .referents import kin_referents

_MOST_PASSAGES = 5
# A doubt whether two are one is settled by a bond as sure as this.
_SETTLING = 0.9
# In tokens, on either side.
_REACH = 35


class Kinship(NamedTuple):
    kin: list[Kin]
    # Evidence for other decisions: whom nouns such as "her father" mean, and who are surely two people.
    referents: list[KinReferent]
    apart: set[frozenset[int]]


def stated_relatives(discourse: Discourse) -> list[tuple[int, int]]:
    """The names in "Ada, the daughter of Mrs. Thorne". It needs no cast: each name stands for itself."""
    is_name = (discourse.columns.form == Form.NAME) & (discourse.columns.kind == Kind.PERSON)
    sentence = discourse.tree.sentences[discourse.heads]
    has_two_names = np.bincount(sentence, is_name)[sentence] > 1
    own, size = np.where(is_name, np.arange(len(is_name)), NOBODY), len(discourse.turns)
    unknown = Speakers(np.full(size, NOBODY), np.zeros(size), np.full(size, NOBODY), [])
    reader = ClauseReader(discourse, Roster(own, 0 * own), unknown, Referents(own, np.ones(len(own))))
    return [
        (noun.slot.possessor, bearer.person)
        for noun in kin_nouns(reader, has_two_names)
        for bearer in noun.stated
        if noun.confidence == 1
    ]


def find_kinship(annotation: Annotation, ruled: Sequence[RuledBond]) -> Kinship:
    """`ruled` is what the user has said."""
    listed = listed_bonds(annotation)
    if not annotation.discourse.language.kinship.nouns:
        return Kinship(with_listed(annotation, [], listed), [], set())
    clues = KinClues(annotation)
    family, found = decode(clues, [*listed, *ruled])
    kin = [
        Kin(*own, probability, reason, *_passages(clues, own)) for own, (probability, reason) in found.items()
    ]
    apart = {frozenset((own.one, own.other)) for own in kin if own.probability > _SETTLING}
    return Kinship(with_listed(annotation, kin, listed), kin_referents(clues, family), apart)


def _passages(clues: KinClues, own: Bond) -> tuple[int, list[tuple[int, int]]]:
    """How many there are, and the plainest; or else where the two are named nearest each other."""
    cited = [clue for clue in clues.of.get(own, ()) if clue.source != Source.NEAR_A_WEDDING]

    def rank(clue: KinClue) -> tuple:
        near = {
            clues.reader.named[i] for i in clues.reader.discourse.within(clue.token - _REACH, clue.token + 8)
        }
        return clue.source, -len(near & {own[0], own[2]}), -clue.weight, clue.token

    cited.sort(key=rank)
    reader = clues.reader
    tokens = [clue.token for clue in cited] or nearest_naming(
        reader.discourse, reader.roster, own[0], own[2]
    )[1:]
    places = dict.fromkeys(_round(reader, token) for token in tokens[: 2 * _MOST_PASSAGES])
    return len(cited), list(places)[:_MOST_PASSAGES]


def _round(reader: ClauseReader, token: int) -> tuple[int, int]:
    """The offsets of its sentence with as much of its neighbours as shows who is meant."""
    text, first, last = reader.text, token, token
    while first > max(token - 2 * _REACH, 0) and not (text.opens[first] and token - first > _REACH // 2):
        first -= 1
    while last + 1 < min(token + _REACH, len(text)) and not text.opens[last + 1]:
        last += 1
    return text.start[first], text.end[last]
