"""The scenes of a play: those of its headings, or else one from each entrance or exit to the next."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from ...records.mention import NOBODY, Form
from ..discourse import Discourse
from ..quotes.stage import Stage
from ..roster import Roster
from ..speaker_answers import Speakers
from .scenes import Scenes, Signs

# For one who neither speaks nor is named in a scene, but has not been seen to leave.
_STAYS = 0.9


class Move(Enum):
    SPEAKS = auto()
    ENTERS = auto()
    LEAVES = auto()


class Event(NamedTuple):
    token: int
    person: int
    move: Move


def staged_scenes(discourse: Discourse, stage: Stage, roster: Roster, speakers: Speakers) -> Scenes:
    events = sorted(
        [*_speeches(stage, roster, speakers), *_directions(discourse, stage, roster, speakers)],
        key=lambda own: own.token,
    )
    starts = [edge for scene in stage.script.scenes for edge in scene]
    headed = np.union1d(discourse.text.tokens.start.searchsorted(starts), [0])
    firsts = headed if stage.script.has_scenes else np.union1d(headed, list(_changes(events))).astype(int)
    # A stretch without speech goes with the scene after it.
    spoken = np.unique(firsts.searchsorted([own.first for own in stage.speeches], "right") - 1)
    firsts = firsts[np.append(0, spoken[:-1] + 1)]
    signs = [(own.token, own.person, 1.0) for own in events if own.move != Move.LEAVES]
    signs += () if stage.script.has_scenes else _staying(events, headed, firsts)
    token, person, chance = np.array(signs).reshape(-1, 3).T
    found = Signs(token.astype(int), person.astype(int), chance)
    found = found[found.person != NOBODY]
    return Scenes(firsts, np.full(len(firsts), NOBODY), found.present(firsts, 0), found, 0)


def _speeches(stage: Stage, roster: Roster, speakers: Speakers) -> Iterator[Event]:
    turns = iter(range(len(stage.spoken)))
    for speech in stage.speeches:
        people = roster.person[speech.labels].tolist()
        if speech.pieces:
            people = [int(speakers.speaker[turn := next(turns)]), *speakers.chorus.get(turn, ())]
        yield from (Event(speech.first, person, Move.SPEAKS) for person in people)


def _directions(discourse: Discourse, stage: Stage, roster: Roster, speakers: Speakers) -> Iterator[Event]:
    """Those who are named in a sentence that has someone come or go. If it names nobody, the speaker goes."""
    text, words = discourse.text, stage.words
    for _, group in groupby(np.flatnonzero(discourse.turn_at == NOBODY).tolist(), text.sentence.__getitem__):
        tokens = list(group)
        said = [text.word[token].lower().strip("[(.") for token in tokens]
        said = {*said, *map(" ".join, pairwise(said))}
        enters, leaves = (
            not said.isdisjoint(words.entering | words.coming),
            not said.isdisjoint(words.leaving | words.going),
        )
        if enters == leaves:
            continue
        named = [
            roster.person[index]
            for index in discourse.mention_at[tokens].tolist()
            if index != NOBODY and index not in stage.parts and discourse.mentions[index].form != Form.PRONOUN
        ]
        named, last = (
            [who for who in named if who != NOBODY],
            discourse.openings.first.searchsorted(tokens[-1]) - 1,
        )
        if leaves and not named and last >= 0:
            named = [speakers.speaker[last]]
        token, move = (tokens[0], Move.ENTERS) if enters else (tokens[-1], Move.LEAVES)
        yield from (Event(token, int(person), move) for person in named)


def _changes(events: list[Event]) -> Iterator[int]:
    return (own.token + (own.move == Move.LEAVES) for own in events if own.move != Move.SPEAKS)


def _staying(events: list[Event], headed: np.ndarray, firsts: np.ndarray) -> Iterator[tuple[int, int, float]]:
    """Someone stays from one sign of them to the next, unless that is an entrance or lies in another act."""
    for one, other in pairwise(sorted(events, key=lambda own: own.person)):
        is_same_act = len({*headed.searchsorted([one.token, other.token], "right").tolist()}) == 1
        if (
            one.person == other.person
            and is_same_act
            and one.move != Move.LEAVES
            and other.move != Move.ENTERS
        ):
            between = firsts[slice(*firsts.searchsorted([one.token, other.token], "right"))]
            yield from ((token, one.person, _STAYS) for token in between.tolist())
