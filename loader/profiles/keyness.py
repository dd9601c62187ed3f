"""How distinctive a count is."""

import numpy as np


def keyness(seen: np.ndarray, expected: np.ndarray) -> np.ndarray:
    """The signed root of Dunning's log-likelihood. One use proves little, however rare the word."""
    deviance = 2 * (seen * np.log(np.maximum(seen, 1) / np.maximum(expected, 1e-9)) - (seen - expected))
    # Coarse steps keep a correction from shifting every value.
    return (np.sign(seen - expected) * np.sqrt(np.maximum(deviance, 0)) * (seen > 1)).round(1) + 0.0
