"""Fit a network so that each choice's right candidates get the probability."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from thinc.api import Adam, Linear, NumpyOps, Relu, chain, fix_random_seed, warmup_linear

from ..loader.learning.features import Features, stacked
from ..loader.learning.network import Network, probabilities

_CHOICES_A_STEP = 128
_WARMING_STEPS = 30


@dataclass
class Examples:
    """A row per candidate, those of one choice together. Where none is right, nobody is."""

    features: Features
    choice: np.ndarray
    is_right: np.ndarray

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        numbers = [np.unique(part.choice, return_inverse=True)[1] for part in parts]
        firsts = np.cumsum([0, *(own.max(initial=-1) + 1 for own in numbers)])
        return cls(
            {name: np.concatenate([part.features[name] for part in parts]) for name in parts[0].features},
            np.concatenate([own + first for own, first in zip(numbers, firsts, strict=False)]),
            np.concatenate([part.is_right for part in parts]),
        )


class Schedule(NamedTuple):
    # The width of each hidden layer. With none, the network is a weighted sum.
    hidden: tuple[int, ...]
    epochs: int
    rate: float
    decay: float
    # The share of the features that each step does without.
    dropout: float = 0


def fit_network(parts: Sequence[Examples], schedule: Schedule) -> Network:
    """Thinc's Adam with weight decay, at a rate that falls to nothing."""
    examples, random = Examples.joined(parts), np.random.default_rng(0)
    names = list(examples.features)
    table = np.ascontiguousarray(stacked(examples.features, names))
    # A rare feature would have next to no spread, and so a huge scale.
    mean, scale = table.mean(axis=0), np.maximum(table.std(axis=0), 0.25)
    table -= mean
    table /= scale
    sizes = np.bincount(examples.choice)
    firsts = np.cumsum(sizes) - sizes
    batches = [
        some
        for _ in range(schedule.epochs)
        for some in np.array_split(random.permutation(len(sizes)), len(sizes) // _CHOICES_A_STEP + 1)
    ]
    layers = _layers([len(names), *schedule.hidden])
    network: Any = chain(*layers) if schedule.hidden else layers[0]
    rates: Any = warmup_linear(schedule.rate, _WARMING_STEPS, len(batches) + _WARMING_STEPS)
    adam = Adam(rates, L2=schedule.decay, beta2=0.99, eps=1e-6, grad_clip=0.0, use_averages=False)
    for chosen in batches:
        choice = np.repeat(np.arange(len(chosen)), sizes[chosen])
        rows = (firsts[chosen] - np.cumsum(sizes[chosen]) + sizes[chosen])[choice] + np.arange(len(choice))
        given = table[rows]
        if schedule.dropout:
            # The same for all the candidates of a choice.
            is_kept = random.random((len(chosen), len(names)), np.float32) >= schedule.dropout
            given *= (is_kept / np.float32(1 - schedule.dropout))[choice]
        scores, backprop = network.begin_update(given)
        backprop(_gradient(scores[:, 0], choice, examples.is_right[rows]))
        for layer in layers:
            for name, decay in (("W", schedule.decay), ("b", 0.0)):
                # The bias says how often nobody is right, which is no weight to be shrunk.
                adam.L2 = decay
                weights, gradient = adam((layer.id, name), layer.get_param(name), layer.get_grad(name))
                layer.set_param(name, weights)
                layer.set_grad(name, gradient)
        adam.step_schedules()
    weights, biases = [own.get_param("W").T.copy() for own in layers], [own.get_param("b") for own in layers]
    weights[0] /= scale[:, None]
    biases[0] -= mean @ weights[0]
    return Network(names, weights, biases)


def fit_with_indirect(labelled: list[Examples], indirect: list[Examples], schedule: Schedule) -> Network:
    """Indirect examples differ from real cases, so while fitting one more feature marks them."""
    parts = [
        replace(part, features={**part.features, "indirect": np.full(len(part.choice), mark)})
        for mark, own in enumerate((labelled, indirect))
        for part in own
    ]
    fitted = fit_network(parts, schedule)
    return Network(fitted.features[:-1], [fitted.weights[0][:-1], *fitted.weights[1:]], fitted.biases)


def _layers(widths: list[int]) -> list[Any]:
    fix_random_seed(0)
    layers = [*(Relu(after, before) for before, after in pairwise(widths)), Linear(1, widths[-1])]
    for layer in layers:
        layer.ops = NumpyOps(use_blis=False)
    return [layer.initialize() for layer in layers]


def _gradient(scores: np.ndarray, choice: np.ndarray, is_right: np.ndarray) -> np.ndarray:
    """Of minus the log of the probability that the right candidates have together."""
    given = probabilities(scores, choice)
    deserved = (given + 1e-30) * is_right
    deserved /= np.maximum(np.bincount(choice, deserved), 1e-40)[choice]
    return ((given - deserved) / (choice[-1] + 1)).astype(np.float32)[:, None]
