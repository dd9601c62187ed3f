"""Minimise a smooth loss plus an L1 penalty, by Andrew and Gao's orthant-wise L-BFGS (ICML 2007)."""

from collections import deque
from collections.abc import Callable, Sequence

import numpy as np

MEMORY = 6
MOST_HALVINGS = 20
# A step must gain this share of what its slope promised.
LEAST_GAIN = 1e-4
FLAT = 1e-5

# The value and the gradient at a point.
Loss = Callable[[np.ndarray], tuple[float, np.ndarray]]


def minimise(loss: Loss, size: int, l1: float, rounds: int) -> np.ndarray:
    point = np.zeros(size)
    value, gradient = loss(point)
    history: deque[tuple[np.ndarray, np.ndarray]] = deque(maxlen=MEMORY)
    for _ in range(rounds):
        # At zero the penalty has a corner, which holds a weight unless the loss pulls harder.
        slope = gradient + np.where(point == 0, -gradient.clip(-l1, l1), l1 * np.sign(point))
        if np.linalg.norm(slope) <= FLAT * max(float(np.linalg.norm(point)), 1):
            break
        direction = _direction(slope, history)
        direction[direction * slope >= 0] = 0
        for halvings in range(MOST_HALVINGS):
            trial = point + direction / 2**halvings
            trial[trial * point < 0] = 0
            trial_value, trial_gradient = loss(trial)
            trial_value += l1 * np.abs(trial).sum()
            if trial_value < value + LEAST_GAIN * ((trial - point) @ slope):
                break
        else:
            break
        history.append((trial - point, trial_gradient - gradient))
        point, value, gradient = trial, trial_value, trial_gradient
    return point


def _direction(slope: np.ndarray, history: Sequence[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    """Downhill, bent by the curvature that the last steps and their changes of gradient show."""
    if not history:
        return -slope / np.linalg.norm(slope)
    direction, shares = -slope, []
    for step, change in reversed(history):
        shares.append(step @ direction / (step @ change))
        direction -= shares[-1] * change
    step, change = history[-1]
    direction *= step @ change / (change @ change)
    for (step, change), share in zip(history, reversed(shares), strict=True):
        direction += (share - change @ direction / (step @ change)) * step
    return direction
