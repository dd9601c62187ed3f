"""Make the speeches, the hearers and the scenes agree with the user's marks."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

import numpy as np

from ..records.mention import NOBODY
from ..records.ruling import Mark, Marking
from .discourse import Discourse
from .quotes.quotes import Speech
from .scenes.scenes import Present, Scenes
from .speaker_answers import Speakers


def turn_with(frame: Discourse, tales: Discourse | None, token: int) -> tuple[bool, int]:
    """Whether the speech that has this token is one within a tale, and its turn or NOBODY."""
    turn = int(frame.turn_at[token])
    if tales and tales.turn_at[token] != NOBODY and token != frame.openings.first[turn]:
        return True, int(tales.turn_at[token])
    return False, turn


def with_marked_speeches(discourse: Discourse, marks: Sequence[Mark]) -> Discourse:
    if not (marks := [own for own in marks if own.marking in (Marking.SPEECH, Marking.NO_SPEECH)]):
        return discourse
    speeches, turn_at = [own for turn in discourse.turns for own in turn.speeches], discourse.turn_at
    for marking, first, stop, _ in marks:
        if marking == Marking.SPEECH:
            first, stop = _with_marks_round(discourse, speeches, first, stop)
            added = Speech(first, stop, bisect_right(discourse.bounds, first) - 1, is_marked=True)
            speeches = sorted([*(rest for own in speeches for rest in _outside(own, added)), added])
        elif gone := next((own for own in speeches if own.first <= first < own.stop), None):
            turn = NOBODY if gone.is_marked else turn_at[gone.first]
            speeches = [
                own for own in speeches if own != gone and (own.is_marked or turn_at[own.first] != turn)
            ]
    return discourse.corrected(speeches)


def _with_marks_round(discourse: Discourse, speeches: list[Speech], first: int, stop: int) -> tuple[int, int]:
    """Where only punctuation would be left of a speech, it goes with the words."""

    def is_wordless(low: int, high: int) -> bool:
        return not any(map(str.isalnum, "".join(discourse.text.word[low:high])))

    for own in speeches:
        if own.first < first < own.stop and is_wordless(own.first, first):
            first = own.first
        if own.first < stop < own.stop and is_wordless(stop, own.stop):
            stop = own.stop
    return first, stop


def _outside(speech: Speech, added: Speech) -> Iterator[Speech]:
    if speech.stop <= added.first or added.stop <= speech.first:
        yield speech
    else:
        rests = speech._replace(stop=added.first, runs_on=False), speech._replace(first=added.stop)
        yield from (own for own in rests if own.first < own.stop)


def with_marked_hearers(frame: Discourse, speakers: Speakers, marks: Sequence[Mark]) -> Speakers:
    if not (marks := [own for own in marks if own.marking in (Marking.HEARER, Marking.NO_HEARER)]):
        return speakers
    tales, retold = speakers.retold or (None, None)
    levels = [
        own._replace(addressee=own.addressee.copy(), hearers=list(own.hearers))
        for own in (speakers, retold)
        if own
    ]
    openings = np.concatenate([own.openings.first for own in (frame, tales) if own])
    for marking, first, stop, person in marks:
        for token in (first, *openings[(openings > first) & (openings < stop)].tolist()):
            is_retold, turn = turn_with(frame, tales, token)
            if turn != NOBODY:
                own = levels[is_retold]
                heard = [*own.hearers[turn], person] if marking == Marking.HEARER else []
                own.hearers[turn] = heard = [who for who in dict.fromkeys(heard) if who != NOBODY]
                own.addressee[turn] = heard[0] if heard else NOBODY
    return levels[0]._replace(retold=tales and (tales, levels[1]))


def with_marked_scenes(scenes: Scenes, marks: Sequence[Mark]) -> Scenes:
    if not (marks and len(scenes.first)):
        return scenes
    begun = set(scenes.first.tolist())
    for marking, first, stop, _ in marks:
        if marking == Marking.SCENE:
            begun.add(first)
        elif marking == Marking.NO_SCENE:
            begun -= {token for token in begun if max(first, 1) <= token < stop}
    firsts = np.array(sorted(begun))
    present = {
        own[:2]: own for own in scenes.signs.present(firsts, scenes.least).rows(*Present.__struct_fields__)
    }
    for marking, first, stop, person in marks:
        low, high = (firsts.searchsorted([first, stop - 1], "right") - 1).tolist()
        if marking == Marking.PRESENT and person != NOBODY:
            present[low, person] = low, person, present.get((low, person), (first,) * 3)[2], 1.0
        elif marking == Marking.ABSENT:
            present = {
                (scene, who): own
                for (scene, who), own in present.items()
                if not (low <= scene <= high and person in (who, NOBODY))
            }
    rows = np.array(sorted(present.values())).reshape(-1, 4)
    scene, who, token = rows.T[:3].astype(int)
    teller = scenes.teller[scenes.first.searchsorted(firsts, "right") - 1]
    return scenes._replace(first=firsts, teller=teller, present=Present(scene, who, token, rows[:, 3]))
