from itertools import pairwise, product

import numpy as np
import pytest
from castgraph.loader.taggers.crf import Crf
from castgraph.loader.taggers.passage_features import DISTANCES, Occurrences
from hypothesis import given, settings
from hypothesis import strategies as st


def test_the_lattice_agrees_with_summing_over_all_paths():
    chance = np.random.default_rng(0)
    column, starts = chance.integers(4, size=300), np.arange(300) % 5 == 0
    crf = Crf.train([column], (column + np.roll(column, 1)) % 3, starts)
    scores = crf.scores([column[:7]])
    forward, backward, *_ = crf.lattice([column[:7]], starts[:7])

    expected = np.zeros((5, 3))
    for path in product(range(3), repeat=5):
        score = scores[range(5), path].sum() + sum(crf.transitions[a, b] for a, b in pairwise(path))
        expected[range(5), path] += np.exp(score)
    assert (forward * backward).T[:5] == pytest.approx(
        expected / expected.sum(axis=1, keepdims=True), rel=1e-4
    )


def test_training_finds_weights_that_no_nudge_improves():
    chance, l1, l2 = np.random.default_rng(1), 0.4, 0.3
    column, labels = chance.integers(3, size=40), chance.integers(2, size=40)
    bounds = [0, *np.cumsum([1, 4, 2, 3] * 4)]
    crf = Crf.train([column], labels, np.isin(np.arange(40), bounds), l1, l2, rounds=200)

    def loss():
        scores = crf.scores([column]).astype(float)

        def score(first, path):
            moves = sum(float(crf.transitions[move]) for move in pairwise(path))
            return scores[range(first, first + len(path)), path].sum() + moves

        weights = np.append(crf.weights, crf.transitions).astype(float)
        total = l1 * np.abs(weights).sum() + l2 * weights @ weights
        for first, stop in pairwise(bounds):
            every = [score(first, path) for path in product(range(2), repeat=stop - first)]
            total += np.logaddexp.reduce(every) - score(first, labels[first:stop])
        return total

    least = loss()
    assert 0 < np.count_nonzero(crf.weights) < crf.weights.size
    for table in (crf.weights, crf.transitions):
        for cell, nudge in product(np.ndindex(table.shape), (-0.01, 0.01)):
            table[cell] += nudge
            assert loss() > least
            table[cell] -= nudge


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.booleans()), min_size=1, max_size=60), st.integers(0, 9))
def test_occurrences_agree_with_looking_at_every_item(items, reach):
    keys, marked = map(np.array, zip(*items, strict=True))
    found = Occurrences(keys)
    others = [
        [j for j, item in enumerate(items) if item == (key, True) and j != i] for i, key in enumerate(keys)
    ]
    assert found.count(marked, reach).tolist() == [
        sum(abs(i - j) <= reach for j in js) for i, js in enumerate(others)
    ]
    back = [min((i - j for j in js if j < i), default=10**6) for i, js in enumerate(others)]
    assert found.distances(marked)[0].tolist() == np.searchsorted(DISTANCES, back).tolist()
