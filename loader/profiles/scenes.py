"""A book's scenes as they are stored, each with its place and its people."""

import numpy as np
from msgspec.structs import asdict

from ..annotation.scenes.scenes import Scenes
from ..records.book_facts import Attendance, SceneSpans
from ..records.mention import NOBODY
from .contacts import Sentences
from .usages import Usages


def attendance(scenes: Scenes, placed: Usages, sentences: Sentences) -> Attendance:
    present, chapter = scenes.present, placed.annotation.discourse.chapter
    rows = Attendance(
        **asdict(sentences.around(present.token)),
        who=placed.nearest(present.person, present.token),
        scene=present.scene,
        chapter=chapter[present.token],
        confidence=np.round(100 * present.chance).astype(int),
    )
    return Attendance.joined([rows])


def scene_spans(scenes: Scenes, placed: Usages, places: np.ndarray) -> SceneSpans:
    """`places` has the mention of the place for each time that someone is seen at one."""
    discourse, first = placed.annotation.discourse, scenes.first
    tokens, place = discourse.text.tokens, np.full(len(first), NOBODY)
    scene = first.searchsorted(discourse.heads[places], "right") - 1
    # Where two are named as often, the scene is at the later: people set out from the first.
    pairs, last, counts = np.unique(
        [scene[::-1], placed.of_mention[places][::-1]], axis=1, return_index=True, return_counts=True
    )
    best = np.lexsort((-last, counts))
    place[pairs[0, best]] = pairs[1, best]
    last_token = np.append(first[1:], len(tokens))[: len(first)] - 1
    rows = SceneSpans(
        0 * first, tokens.start[first], tokens.end[last_token], np.arange(len(first)),
        discourse.chapter[last_token], place, placed.nearest(scenes.teller, first),
    )  # fmt: skip
    return SceneSpans.joined([rows])
