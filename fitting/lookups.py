"""Fit a weight for each word or category, by logistic regression."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import expit

from ..loader.learning.lookup import Lookup, keys_of
from .trees import Cases

# A value is kept if so many texts have it, so that no word is particular to one book.
_FEWEST_TEXTS = 3
_NEGLIGIBLE, _STEPS = 0.02, 80


def fit_lookup(texts: Sequence[Cases], ridge: float) -> Lookup:
    names = list(texts[0].features)
    parts = [np.hstack([keys_of(n, own.features[name]) for n, name in enumerate(names)]) for own in texts]
    keys, counts = np.unique(np.concatenate([np.unique(part) for part in parts]), return_counts=True)
    keys, cells = keys[counts >= _FEWEST_TEXTS], np.vstack(parts)
    column = keys.searchsorted(cells).clip(max=len(keys) - 1)
    rows, places = np.nonzero(keys[column] == cells)
    table = sparse.csr_array((np.ones(len(rows)), (rows, column[rows, places])), (len(cells), len(keys)))
    is_true = np.concatenate([own.is_true for own in texts])
    weight = np.concatenate([own.weight for own in texts])
    # Common and rare values then take steps of a like size.
    scale = 1 / np.sqrt(table.T @ weight * is_true.mean() / 2 + ridge)

    def loss(scaled: np.ndarray) -> tuple[float, np.ndarray]:
        odds = table @ (weights := scaled * scale)
        value = weight @ (np.logaddexp(0, odds) - odds * is_true) + ridge * weights @ weights / 2
        return value, scale * (table.T @ (weight * (expit(odds) - is_true)) + ridge * weights)

    found = minimize(loss, np.zeros(len(keys)), jac=True, method="L-BFGS-B", options={"maxiter": _STEPS})
    kept = np.abs(weights := found.x * scale) > _NEGLIGIBLE
    return Lookup(names, keys[kept], weights[kept].astype(np.float32))
