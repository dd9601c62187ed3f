"""Count the signs, in the way that a book uses them, of two names being one person or two."""

from enum import IntEnum

import numpy as np

from ..dialogue.discourse import Discourse
from ..records.book_facts import Signs
from ..records.mention import NOBODY
from ..records.tokens import Role

NEAR_TOKENS = 200
_MOST_NEIGHBOURS = 12
_LONG_SPEECH = 200
_SOON = 40
_SELDOM_TOLD = 10
_ARGUMENTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.INDIRECT_OBJECT, Role.OBLIQUE, Role.AGENT)


class Sign(IntEnum):
    # Named within NEAR_TOKENS of each other.
    NEAR = 0
    # Coordinated, under one verb, or one answers or addresses the other: they are two people.
    CLASH = 1
    # Named in one sentence, or one speaks of the other.
    TOGETHER = 2
    # The first is called by name when the second is the other party to the talk. It has a direction.
    ADDRESSED = 3
    # These three count for one person, who stands as both first and second.
    NAMED = 4
    SPEAKS = 5
    NARRATED = 6
    # They hold the same side of a dialogue: one speaks, someone answers, the other goes on.
    ALTERNATE = 7
    # For one person: called by name in speech.
    CALLED = 8
    # As ADDRESSED, where the narration does not say who the other party is.
    SEEMS_ADDRESSED = 9
    # The first is called by name, and the narration goes on about the second.
    TOLD_OF_NEXT = 10
    # One subject of the narration, and the next in that paragraph.
    FOLLOWS = 11
    COORDINATED = 12
    # The first is named in a speech that seems to be the second's.
    NAMED_BY = 13
    # The rest come from `statements`. In APPOSED, the description is first.
    STATED = 14
    APPOSED = 15
    COUPLE = 16
    MISSPELT = 17
    # For one person: speaks as the narrator.
    SPEAKS_AS_I = 18
    # A sentence makes one the other's relative, so they are two.
    KIN = 19


def gather(discourse: Discourse, owner: list[int], speakers: np.ndarray | None = None) -> Signs:
    """`owner` numbers whom each mention names, and `speakers` who speaks each turn, if that is known."""
    everyone = np.array([*owner, NOBODY], np.int64)
    named = np.array([i for i in range(len(owner)) if owner[i] != NOBODY], np.int64)
    who, head, turn = everyone[named], discourse.heads[named], discourse.turn_of[named]
    sentence, governor = discourse.tree.sentences[head], discourse.tree.head[head]
    is_vocative = np.isin(named, [index for turn in discourse.turns for index in turn.vocatives])
    # A narrator's "I" is near everyone.
    is_name = np.array([discourse.mentions[i].person == 3 for i in named.tolist()], bool)
    is_argument = discourse.tree.plays(*_ARGUMENTS)[head] & ~is_vocative
    is_argument &= (discourse.tree.verbs & ~discourse.tree.spelled(discourse.language.naming_verbs))[governor]
    firsts, stops = (
        np.array([getattr(discourse.mentions[i], edge) for i in named.tolist()], int)
        for edge in ("first", "stop")
    )

    is_narrated = is_name & (turn == NOBODY)
    rows = [_rows(Sign.NAMED, who, who), _rows(Sign.NARRATED, who[is_narrated], who[is_narrated])]
    acts = is_narrated & discourse.tree.plays(Role.SUBJECT, Role.PASSIVE_SUBJECT)[head]
    actor, at, paragraph = who[acts], head[acts], np.searchsorted(discourse.bounds, head[acts], "right")
    follows = (np.diff(paragraph) == 0) & (np.diff(sentence[acts]) > 0)
    rows.append(_rows(Sign.FOLLOWS, actor[:-1][follows], actor[1:][follows]))
    ends = np.array([found.speeches[-1].stop for found in discourse.turns], int)[turn[is_vocative]]
    following = at.searchsorted(ends)
    is_soon = np.append(at, np.inf)[following] - ends <= _SOON
    rows.append(_rows(Sign.TOLD_OF_NEXT, who[is_vocative][is_soon], actor[following[is_soon]]))
    for step in range(1, _MOST_NEIGHBOURS + 1):
        a, b = slice(None, -step), slice(step, None)
        together = (sentence[a] == sentence[b]) & (turn[a] == turn[b])
        clash = together & is_argument[a] & is_argument[b] & (governor[a] == governor[b])
        if step == 1:
            joined = (firsts[b] - stops[a] == 1) & discourse.tree.spelled(discourse.language.coordinators)[
                firsts[b] - 1
            ]
            rows.append(_rows(Sign.COORDINATED, who[a][joined], who[b][joined]))
            clash |= joined
        for sign, holds in (
            (Sign.NEAR, (head[b] - head[a] <= NEAR_TOKENS) & is_name[a] & is_name[b]),
            (Sign.TOGETHER, together),
            (Sign.CLASH, clash),
        ):
            rows.append(_rows(sign, who[a][holds], who[b][holds]))

    speaker = everyone[[turn.tag if not turn.is_thought else NOBODY for turn in discourse.turns] + [NOBODY]]
    if speakers is not None:
        is_i = [turn.tag != NOBODY and discourse.mentions[turn.tag].person == 1 for turn in discourse.turns]
        teller = np.append(np.where(is_i, speakers, NOBODY), NOBODY).astype(np.int64)
        rows.append(_rows(Sign.SPEAKS_AS_I, teller, teller))
        speaker = np.where(teller != NOBODY, teller, speaker)
    # In a long tale, a speaker quotes others who name the speaker.
    is_brief = [sum(s.stop - s.first for s in turn.speeches) <= _LONG_SPEECH for turn in discourse.turns]
    brief_speaker = np.where([*is_brief, False], speaker, NOBODY)
    caller = brief_speaker
    if speakers is not None:
        # "Said she" shows who calls someone as well as a name does.
        is_told = [
            turn.tag != NOBODY and brief and discourse.mentions[turn.tag].person == 3
            for turn, brief in zip(discourse.turns, is_brief, strict=True)
        ]
        # But not if "she" is guessed to be a name that is only ever spoken.
        named_often, told = (
            np.bincount(some, minlength=everyone.max() + 2) for some in (who, who[is_narrated])
        )
        is_seen = told * _SELDOM_TOLD > named_often
        caller = np.append(np.where(np.array(is_told, bool) & is_seen[speakers], speakers, NOBODY), NOBODY)
        guessed = np.append(np.where(is_brief, speakers, NOBODY), NOBODY)
        rows.append(_rows(Sign.NAMED_BY, who[is_name], guessed[turn[is_name]]))
    answers = np.array([turn.gap <= 25 and not turn.continues for turn in discourse.turns[1:]], bool)
    # One who goes on after a pause may be tagged twice in a row; that is no answer.
    answers &= np.array([_answers(discourse, number) for number in range(1, len(discourse.turns))], bool)
    rows += [
        _rows(Sign.SPEAKS, speaker, speaker),
        _rows(Sign.CALLED, who[is_vocative], who[is_vocative]),
        _rows(
            Sign.ALTERNATE,
            speaker[:-3][answers[:-1] & answers[1:]],
            speaker[2:-1][answers[:-1] & answers[1:]],
        ),
        _rows(Sign.CLASH, speaker[:-2][answers], speaker[1:-1][answers]),
        _rows(Sign.CLASH, caller[turn][is_vocative], who[is_vocative]),
        _rows(Sign.TOGETHER, brief_speaker[turn], who),
    ]
    parties = (speaker if speakers is None else speakers).tolist()
    called, party, is_told = _addressed(discourse, owner, parties)
    rows.append(_rows(Sign.ADDRESSED, called[is_told > 0], party[is_told > 0]))
    rows.append(_rows(Sign.SEEMS_ADDRESSED, called[is_told == 0], party[is_told == 0]))
    return _summed(np.concatenate(rows))


def _answers(discourse: Discourse, number: int) -> bool:
    before, turn = discourse.turns[number - 1], discourse.turns[number]
    return turn.speeches[0].paragraph == before.speeches[0].paragraph + 1


def _addressed(discourse: Discourse, owner: list[int], speakers: list[int]) -> np.ndarray:
    """Each name called out, those who speak just before and after, and whether the narration shows that."""
    rows, turns = [], discourse.turns
    for number, turn in enumerate(turns):
        called = {owner[index] for index in turn.vocatives} - {NOBODY}
        if len(called) != 1:
            continue
        parties: dict[int, bool] = {}
        for other in (number + 1, number - 1):
            is_near = 0 <= other < len(turns) and turns[max(number, other)].gap <= 60
            if is_near and (party := speakers[other]) not in (NOBODY, speakers[number]):
                parties[party] = parties.get(party) or max(turns[other].tag, turns[other].actor) != NOBODY
        rows += [(min(called), *party) for party in parties.items()]
    return np.array(rows, np.int64).reshape(-1, 3).T


def _rows(sign: Sign, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    known = (first != NOBODY) & (second != NOBODY)
    return (int(sign) << 48) + (first[known] << 24) + second[known]


def _summed(codes: np.ndarray) -> Signs:
    codes, counts = np.unique(codes, return_counts=True)
    return Signs.joined([Signs(codes >> 24 & 0xFFFFFF, codes & 0xFFFFFF, counts, sign=codes >> 48)])
