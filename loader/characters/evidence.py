"""How the people of a text stand to each other: the counts for and against two being one."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import coo_array, csr_array

from ..dialogue.discourse import Discourse
from ..records.book_facts import Signs
from ..records.mention import NOBODY
from ..records.tokens import Role

NEAR_TOKENS = 200
_MOST_NEIGHBOURS = 12
_LONG_SPEECH = 200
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


def gather(discourse: Discourse, owner: list[int], speakers: np.ndarray | None = None) -> Signs:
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

    rows = [_rows(Sign.NAMED, who, who), _rows(Sign.NARRATED, who[turn == NOBODY], who[turn == NOBODY])]
    for step in range(1, _MOST_NEIGHBOURS + 1):
        a, b = slice(None, -step), slice(step, None)
        together = (sentence[a] == sentence[b]) & (turn[a] == turn[b])
        clash = together & is_argument[a] & is_argument[b] & (governor[a] == governor[b])
        if step == 1:
            clash |= (firsts[b] - stops[a] == 1) & discourse.tree.spelled(discourse.language.coordinators)[
                firsts[b] - 1
            ]
        for sign, holds in (
            (Sign.NEAR, (head[b] - head[a] <= NEAR_TOKENS) & is_name[a] & is_name[b]),
            (Sign.TOGETHER, together),
            (Sign.CLASH, clash),
        ):
            rows.append(_rows(sign, who[a][holds], who[b][holds]))

    speaker = everyone[[turn.tag if not turn.is_thought else NOBODY for turn in discourse.turns] + [NOBODY]]
    # In a long tale, a speaker quotes others who name the speaker.
    is_brief = [sum(s.stop - s.first for s in turn.speeches) <= _LONG_SPEECH for turn in discourse.turns]
    brief_speaker = np.where([*is_brief, False], speaker, NOBODY)
    caller = brief_speaker
    if speakers is not None:
        # "Said she" shows who calls someone as well as a name does.
        is_told = [
            turn.tag != NOBODY and brief for turn, brief in zip(discourse.turns, is_brief, strict=True)
        ]
        caller = np.append(np.where(is_told, speakers, NOBODY), NOBODY)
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
    rows.append(_rows(Sign.ADDRESSED, *_addressed(discourse, owner, parties)))
    return _summed(np.concatenate(rows))


def _answers(discourse: Discourse, number: int) -> bool:
    before, turn = discourse.turns[number - 1], discourse.turns[number]
    return turn.speeches[0].paragraph == before.speeches[0].paragraph + 1


def _addressed(discourse: Discourse, owner: list[int], speakers: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """Each name called out, with those whom the narration shows to speak just before and after."""
    pairs, known = [], max(owner, default=NOBODY)
    for number, turn in enumerate(discourse.turns):
        called = {owner[index] for index in turn.vocatives} - {NOBODY}
        if len(called) != 1:
            continue
        parties = set()
        for step in (1, -1):
            other = number + step
            if 0 <= other < len(discourse.turns) and discourse.turns[max(number, other)].gap <= 60:
                told = max(discourse.turns[other].tag, discourse.turns[other].actor) != NOBODY
                if told and speakers[other] not in (NOBODY, speakers[number]):
                    parties.add(speakers[other])
        pairs += [(min(called), party) for party in parties if party <= known]
    return np.array(pairs, np.int64).reshape(-1, 2).T  # pyright: ignore


def _rows(sign: Sign, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    known = (first != NOBODY) & (second != NOBODY)
    return (int(sign) << 48) + (first[known] << 24) + second[known]


def _summed(codes: np.ndarray) -> Signs:
    codes, counts = np.unique(codes, return_counts=True)
    return Signs.joined([Signs(codes >> 24 & 0xFFFFFF, codes & 0xFFFFFF, counts, sign=codes >> 48)])


class Meetings(NamedTuple):
    near: float
    clashes: float
    together: float
    # The mentions of the rarer of the two.
    mentions: float

    @property
    def count(self) -> float:
        return self.clashes + 0.7 * self.together

    @property
    def rate(self) -> float:
        """About 0.1 for two people who share scenes, and about 0.02 for two names of one person."""
        return self.count / (self.near + 15)

    @property
    def are_two(self) -> bool:
        return self.exceed(1)

    def exceed(self, tolerance: float) -> bool:
        """Whether they meet more often than a parser's slips and a writer's asides would explain."""
        most_clashes = min(1.5 + 0.015 * self.near, 0.15 * self.mentions)
        return self.count > tolerance * (1.5 + 0.031 * self.near) or self.clashes > tolerance * most_clashes


class Evidence:
    """Signs as one matrix per sign."""

    def __init__(self, signs: Signs, size: int) -> None:
        self.signs, self.size = signs, size
        self._rows: dict[tuple[int, int], dict[int, float]] = {}
        self.near, self.clash, self.together = (
            self._mutual(s) for s in (Sign.NEAR, Sign.CLASH, Sign.TOGETHER)
        )
        self.alternate = self._mutual(Sign.ALTERNATE)
        self.addressed = self._matrix(Sign.ADDRESSED)
        self.named, self.speaks = self._own(Sign.NAMED), self._own(Sign.SPEAKS)
        self.narrated, self.called = self._own(Sign.NARRATED), self._own(Sign.CALLED)

    def meetings(self, ones: Sequence[int], others: Sequence[int]) -> Meetings:
        """How two groups of names stand to each other."""
        near, clashes, together = (
            sum(self.row(sign, one).get(other, 0) for one in ones for other in others)
            for sign in (Sign.NEAR, Sign.CLASH, Sign.TOGETHER)
        )
        return Meetings(
            near, clashes, together, min(self.named[list(ones)].sum(), self.named[list(others)].sum())
        )

    def row(self, sign: Sign, index: int) -> dict[int, float]:
        """One person's counts of NEAR, CLASH or TOGETHER with each other person."""
        if (sign, index) not in self._rows:
            self._rows[sign, index] = row_of((self.near, self.clash, self.together)[sign], index)
        return self._rows[sign, index]

    @classmethod
    def between_groups(cls, signs: Signs, group: Sequence[int] | np.ndarray, size: int) -> Self:
        """With each person replaced by their group, or left out if that is NOBODY."""
        group = np.asarray(group, np.int32)
        signs = signs.replaced(one=group[signs.one], other=group[signs.other])
        return cls(signs[(signs.one != NOBODY) & (signs.other != NOBODY)], size)

    def _matrix(self, sign: Sign, between_two: bool = False) -> csr_array:
        rows = self.signs[self.signs.sign == sign]
        rows = rows[rows.one != rows.other] if between_two else rows
        return csr_array(
            coo_array((rows.count.astype(float), (rows.one, rows.other)), (self.size, self.size))
        )

    def _own(self, sign: Sign) -> np.ndarray:
        return np.asarray(self._matrix(sign).diagonal(), float)

    def _mutual(self, sign: Sign) -> csr_array:
        matrix = self._matrix(sign, between_two=True)
        return csr_array(matrix + matrix.T)


def row_of(matrix: csr_array, index: int) -> dict[int, float]:
    span = slice(matrix.indptr[index], matrix.indptr[index + 1])
    return dict(zip(matrix.indices[span].tolist(), matrix.data[span].tolist(), strict=True))
