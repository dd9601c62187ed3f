"""What the words alone show of scenes, before anything is known of who speaks."""

from typing import NamedTuple

import numpy as np

from ...learning.network import sigmoid
from ...learning.weights import model
from .mention_table import MentionTable
from .scene_features import break_features, presence_features

# The model learns from the starts of chapters. Scenes are so many times as frequent.
_SCENES_A_CHAPTER = 4
# In tokens: a sure break puts so much between what is on its two sides.
_BREAK = 2000


class SceneEvidence(NamedTuple):
    # For each mention outside speech or in a tale, the chance that its person is on the spot. Else 0.
    presence: np.ndarray
    # For each paragraph, the log odds that a scene begins with it.
    breaks: np.ndarray
    # For each token and the end: its place in the text, if each break is counted as a long passage.
    place: np.ndarray


def scene_evidence(table: MentionTable, in_tale: np.ndarray) -> SceneEvidence:
    """`in_tale` is for each token."""
    discourse = table.discourse
    presence = np.zeros(table.size, np.float32)
    is_told = ~table.is_spoken | (in_tale[table.head] & ~table.is_retold)
    rows = np.flatnonzero(is_told & ~table.is_thing)
    presence[rows] = sigmoid(model("presence").scores(presence_features(table, rows)))
    breaks = model("breaks").scores(break_features(discourse)) + np.log(_SCENES_A_CHAPTER)
    breaks[np.isin(discourse.bounds[:-1], [0, *discourse.scene_starts])] = np.inf
    gaps = np.cumsum(_BREAK * sigmoid(breaks)).astype(int).repeat(np.diff(discourse.bounds))
    return SceneEvidence(presence[table.rows], breaks, np.arange(len(gaps) + 1) + np.append(gaps, gaps[-1]))
