"""Number the distinct words that a pipeline meets, so that what turns on a word alone is done once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count

import numpy as np
from spacy.attrs import IS_LOWER, IS_STOP, IS_TITLE, LENGTH, NORM, ORTH
from spacy.tokens import Doc
from spacy.vocab import Vocab

_ATTRIBUTES = [ORTH, NORM, LENGTH, IS_TITLE, IS_LOWER, IS_STOP]
_WORD = np.dtype(
    [("orth", "u8"), ("norm", "u8"), ("length", "i4"), ("is_title", "?"), ("is_lower", "?"), ("is_stop", "?")]
)


class Numbers(defaultdict):
    """Gives each new key the next number."""

    def __init__(self) -> None:
        super().__init__(count().__next__)

    def of(self, keys: Iterable[Hashable]) -> np.ndarray:
        return np.fromiter(map(self.__getitem__, keys), np.int64)


class Words:
    def __init__(self, vocab: Vocab) -> None:
        self.vocab, self.table, self._numbers = vocab, np.zeros(0, _WORD), Numbers()

    def of(self, doc: Doc) -> np.ndarray:
        """Each token's row in the table."""
        rows = doc.to_array(_ATTRIBUTES).reshape(len(doc), -1)  # pyright: ignore
        numbers = self._numbers.of(zip(*rows[:, :2].T.tolist(), strict=True))
        distinct, firsts = np.unique(numbers, return_index=True)
        new = rows[firsts[distinct >= len(self.table)]]
        self.table = np.append(self.table, np.rec.fromarrays(new.T, _WORD))
        return numbers
