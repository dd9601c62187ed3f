"""spaCy's name tagger, with all the sentences of a text stepped together."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from .moves import NO_TOKEN, Chooser, moves_of

# spaCy's numbers for a word's position in a name.
INSIDE, OUTSIDE, BEGINS = 1, 2, 3
_SAMPLES_PER_NAME = 2


class NameTagger:
    def __init__(self, component: Any) -> None:
        letters, labels = moves_of(component)
        kinds, kind = np.unique(labels, return_inverse=True)
        position = np.select([np.isin(letters, ["B", "U"]), letters == "O"], [BEGINS, OUTSIDE], INSIDE)
        label = [component.vocab.strings[label] for label in labels.tolist()]
        self.position_and_label = np.array([position, label], np.uint64).T
        goes_on = np.isin(letters, ["B", "I"])
        # The kind of name that each move leaves open. The empty label is number 0.
        self.leaves_open = kind * goes_on

        def legal(is_last: bool, open_kind: int) -> np.ndarray:
            fits = (position == INSIDE) & (kind == open_kind) if open_kind else position != INSIDE
            return fits & ((kind > 0) | (position == OUTSIDE)) & ~(goes_on & is_last)

        self.kinds = len(kinds)
        self.chooser = Chooser(
            component, (legal(*each) for each in product((False, True), range(len(kinds))))
        )

    def tag(self, vectors: np.ndarray, starts: np.ndarray) -> np.ndarray:
        """Each word's position in a name, and the name's label. No name runs across one of `starts`."""
        choose, move = self.chooser.among(vectors), np.zeros(len(vectors), np.int64)
        token, last = starts.astype(np.int64), np.append(starts[1:], len(vectors)) - 1
        open_kind, first = np.zeros_like(token), np.full_like(token, NO_TOKEN)
        while len(token):
            tokens = np.stack([token, first, np.where(open_kind, token - 1, NO_TOKEN)], axis=1)
            move[token] = choose(tokens, (token == last) * self.kinds + open_kind)
            open_kind = self.leaves_open[move[token]]
            first = np.where(open_kind, np.where(first < 0, token, first), NO_TOKEN)
            token, last, open_kind, first = np.stack([token + 1, last, open_kind, first])[:, token < last]
        return self.position_and_label[move]


def sampled_names(
    words: np.ndarray, capitalised: np.ndarray, likely: np.ndarray
) -> Iterator[tuple[int, int]]:
    """The first few times that each run of capitalised words stands, if one of them is likely a name."""
    first, stop = np.flatnonzero(np.diff(capitalised, prepend=False, append=False)).reshape(-1, 2).T
    likely_before = np.append(0, np.cumsum(likely))
    seen: Counter[bytes] = Counter()
    for run in np.stack([first, stop], axis=1)[likely_before[stop] > likely_before[first]].tolist():
        name = words[run[0] : run[1]].tobytes()
        seen[name] += 1
        if seen[name] <= _SAMPLES_PER_NAME:
            yield run
