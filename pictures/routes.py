"""How each line bends, so as not to run under a node that it does not end at."""

from itertools import product

import numpy as np

# Between a line and the rim of a node, in points.
CLEARANCE = 3.5
# A line is a cubic curve. Its two control points stand at the thirds, aside by these shares of its length.
_ASIDE = (0, 0.04, -0.04, 0.09, -0.09, 0.15, -0.15, 0.22, -0.22, 0.3, -0.3, 0.42, -0.42)
_BENDS = np.array(sorted(product(_ASIDE, repeat=2), key=lambda own: np.abs([*own, own[0] - own[1]]).sum()))


def controls(start: np.ndarray, end: np.ndarray, centres: np.ndarray, radii: np.ndarray) -> np.ndarray:
    """The control points of the gentlest curve that clears the other nodes, or else of the least bad."""
    chord = end - start
    normal, length = np.array([-chord[1], chord[0]]), np.hypot(*chord) or 1
    along, aside = (centres - start) @ chord / length**2, (centres - start) @ normal / length**2
    room = (radii + CLEARANCE) / length
    near = (along > 1e-6) & (along < 1 - 1e-6) & (np.abs(aside) < room + max(_ASIDE))
    t, aside, room, bend = along[near], aside[near], room[near], _BENDS[0]
    if (np.abs(aside) < room).any():
        offsets = _BENDS @ [3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t)]
        slopes = _BENDS @ [3 * (1 - t) * (1 - 3 * t), 3 * t * (2 - 3 * t)]
        overlaps = np.maximum(room - np.abs(offsets - aside) / np.sqrt(1 + slopes**2), 0)
        bend = _BENDS[(overlaps**2).sum(axis=1).argmin()]
    return start + np.outer([1 / 3, 2 / 3], chord) + np.outer(bend, normal)
