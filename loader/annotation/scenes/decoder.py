"""Divide prose where the words suggest a break and the company changes, and say who is in each scene."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import lgamma

import numpy as np
from msgspec.structs import astuple

from ...records.mention import NOBODY
from ..coreference.decoder import Referents
from ..first_reading.reading import FirstReading
from ..speaker_answers import Speakers
from .scenes import Scenes, Signs
from .stage import staged_scenes

# In tokens: a scene may begin once in so many; and its bounds, unless the text marks the breaks.
_STEP, _SHORTEST, _LONGEST = 100, 100, 10_000
# The Dirichlet prior of a scene's company: for each person, and for all.
_EACH, _ALL = 0.15, 1.5
# Signs are counted in parts of this size.
_PARTS = 4
# A mention shows nothing at the first chance, since most who are named amid talk are there anyhow; and all
# that it can at the second. Between them it counts by the square, so that hints do not add up to a presence.
_IDLE, _PLAIN = 0.3, 0.9
_CALLED, _PRESENT = 0.6, 0.65


def find_scenes(reading: FirstReading, speakers: Speakers, referents: Referents) -> Scenes:
    discourse, holds = reading.discourse, reading.tales.holds
    if discourse.stage:
        return staged_scenes(discourse, discourse.stage, reading.roster, speakers)
    bounds, odds = np.array(discourse.bounds), reading.scenes.breaks.copy()
    is_told = _told_paragraphs(reading)
    odds[1:][np.diff(is_told)] = np.inf
    signs = _signs(reading, speakers, referents, is_told.repeat(np.diff(bounds)))
    firsts = np.array(
        [
            first
            for block in _blocks(bounds, odds)
            for first in _divide(bounds[block], odds[block[:-1]], signs)
        ],
        int,
    )
    teller, told = np.full(len(firsts), NOBODY), np.flatnonzero(holds)
    in_tale = is_told[bounds.searchsorted(firsts)]
    teller[in_tale] = speakers.speaker[discourse.turn_at[told[told.searchsorted(firsts[in_tale])]]]
    return Scenes(firsts, teller, signs.present(firsts, _PRESENT), signs, _PRESENT)


def _told_paragraphs(reading: FirstReading) -> np.ndarray:
    """Those that are mostly of a tale."""
    bounds = reading.discourse.bounds
    return 2 * np.add.reduceat(reading.tales.holds, bounds[:-1], dtype=int) > np.diff(bounds)


def _signs(reading: FirstReading, speakers: Speakers, referents: Referents, is_told: np.ndarray) -> Signs:
    """In a tale, what counts is who is there in the tale, and not who tells or hears it."""
    frame, (person, sure) = reading.discourse, referents
    shown = ((reading.scenes.presence - _IDLE) / (_PLAIN - _IDLE)).clip(0, 0.97) ** 2
    shown[(frame.turn_of != NOBODY) != is_told[frame.heads]] = 0
    parts = []
    for discourse, own, told in (
        (frame, speakers, False),
        *([(*speakers.retold, True)] if speakers.retold else []),
    ):
        shown[discourse.is_vocative & (is_told[frame.heads] == told)] = _CALLED
        first = discourse.openings.first
        parts.append(Signs(first, own.speaker, own.confidence)[is_told[first] == told])
    parts.append(Signs(frame.heads, person, shown * sure))
    signs = Signs(*map(np.concatenate, zip(*map(astuple, parts), strict=True)))
    return signs[(signs.person != NOBODY) & (signs.chance > 0)].sorted_by("token")


def _blocks(bounds: np.ndarray, odds: np.ndarray) -> Iterator[np.ndarray]:
    """Between two sure breaks, the paragraphs that may begin a scene, and then the end."""
    sure = [*np.flatnonzero(odds == np.inf).tolist(), len(odds)]
    for first, stop in pairwise(sure):
        while bounds[stop] - bounds[first] > _LONGEST and stop - first > 1:
            low, high = bounds.searchsorted(bounds[first] + np.array([_LONGEST // 2, _LONGEST])).clip(
                max=stop - 1
            )
            cut = low + int(odds[low : high + 1].argmax())
            yield _openings(bounds, odds, first, cut)
            first = cut
        yield _openings(bounds, odds, first, stop)


def _openings(bounds: np.ndarray, odds: np.ndarray, first: int, stop: int) -> np.ndarray:
    ranked = first + np.argsort(-odds[first + 1 : stop], kind="stable") + 1
    best = np.unique((bounds[ranked] - bounds[first]) // _STEP, return_index=True)[1]
    return np.concatenate([[first], ranked[best], [stop]])


def _divide(edges: np.ndarray, odds: np.ndarray, signs: Signs) -> list[int]:
    """The likeliest division, if each scene draws its signs from a company of its own."""
    own = signs[slice(*signs.token.searchsorted(edges[[0, -1]]))]
    people, column = np.unique(own.person, return_inverse=True)
    counts = np.zeros((len(edges), len(people)))
    np.add.at(counts, (edges.searchsorted(own.token, "right"), column), own.chance)
    totals = np.round(counts.cumsum(axis=0) * _PARTS).astype(int)
    within = (totals[:, None] - totals).clip(0)
    size = 1 << int(totals[-1].sum()).bit_length()
    fit = _log_rising(_EACH, size)[within].sum(axis=2) - _log_rising(_ALL, size)[within.sum(axis=2)]
    scores = fit[:, :-1] + np.append(0, odds[1:])
    is_brief = edges[:, None] - edges[:-1] < _SHORTEST
    is_brief[-1, 0] = False
    scores[is_brief] = -np.inf
    best, before = np.zeros(len(edges)), [0] * len(edges)
    for stop in range(1, len(edges)):
        reached = best[:stop] + scores[stop, :stop]
        before[stop] = int(reached.argmax())
        best[stop] = reached[before[stop]]
    found = [before[-1]]
    while found[-1]:
        found.append(before[found[-1]])
    return edges[found[::-1]].tolist()


@cache
def _log_rising(prior: float, size: int) -> np.ndarray:
    return np.array([lgamma(prior + parts / _PARTS) - lgamma(prior) for parts in range(size)])
