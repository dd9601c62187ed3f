"""Who speaks each turn, and to whom. docs/speakers.md has the method."""

from collections.abc import Mapping

import numpy as np

from ...records.mention import NOBODY
from ..discourse import Discourse
from ..first_reading.reading import FirstReading
from ..roster import Roster
from ..speaker_answers import Speakers
from .candidates import Candidates
from .decoder import decode
from .exchanges import follow_exchanges
from .hearers import Hearers
from .model import speaker_chances
from .plays import PlaySpeakers
from .utterances import Utterances


def find_speakers(
    reading: FirstReading, known: Mapping[int, int] = {}, known_in_tales: Mapping[int, int] = {}
) -> Speakers:
    """The mappings give the speakers of some turns."""
    frame, (tales, holds) = reading.discourse, reading.tales
    speakers = _speakers_of(frame, reading.roster, reading, known)
    speakers.confidence[list(known)] = 1
    if not tales.turns:
        return speakers
    # Within a tale, the teller is a narrator, and the people of the frame are not at hand.
    person = np.where(holds[frame.heads], reading.roster.person, NOBODY)
    says_i = holds[frame.heads] & (frame.columns.person == 1) & (tales.turn_of == NOBODY)
    person[says_i] = speakers.speaker[frame.turn_of[says_i]]
    retold = _speakers_of(tales, reading.roster._replace(person=person), reading, known_in_tales)
    is_teller = retold.speaker == speakers.speaker[frame.turn_at[tales.openings.first]]
    retold.confidence[is_teller] *= speakers.confidence[frame.turn_at[tales.openings.first[is_teller]]]
    retold.confidence[list(known_in_tales)] = 1
    return speakers._replace(retold=(tales, retold))


def _speakers_of(
    discourse: Discourse, roster: Roster, reading: FirstReading, known: Mapping[int, int]
) -> Speakers:
    if not discourse.turns:
        return Speakers(np.zeros(0, int), np.zeros(0), np.zeros(0, int), [])
    if discourse.stage:
        play = PlaySpeakers(discourse, discourse.stage, roster, known)
        heard, chorus = play.hearers(), {n: own[1:] for n, own in enumerate(play.voices) if own[1:]}
        addressee = np.array([own[0] if own else NOBODY for own in heard], int)
        return Speakers(play.speaker, (play.speaker != NOBODY).astype(float), addressee, heard, chorus)
    said = Utterances(discourse, roster, known)
    if discourse.lead_ins:
        speaker, confidence, hearer = (
            np.array(column)[said.of_turn] for column in zip(*follow_exchanges(said), strict=True)
        )
        heard = [[] if one == NOBODY else [one] for one in hearer.tolist()]
        return Speakers(speaker, confidence.astype(float), hearer, heard)
    candidates, own = Candidates(said, reading), said.of_turn
    speaker, confidence = decode(candidates, speaker_chances(candidates))
    hearers = Hearers(candidates, speaker)
    addressee, heard = hearers.decode(hearers.chances())
    return Speakers(speaker[own], confidence[own], addressee[own], [heard[n] for n in own.tolist()])
