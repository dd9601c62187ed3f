"""spaCy's parser and name tagger, with their moves scored in NumPy.

spaCy makes a BLAS call for each feature of each state, and those calls are most of its parsing time.
The weights, the features and the legal moves here are still spaCy's own.
"""

from typing import Any

import numpy as np
from scipy.sparse import csr_array
from spacy.tokens import Doc


class Transitions:
    def __init__(self, component: Any) -> None:
        self.component = component
        model = component.model
        projection = model.get_ref("tok2vec").layers[-1]
        lower, upper = model.get_ref("lower"), model.get_ref("upper")
        self.projection = projection.get_param("W").T.copy(), projection.get_param("b")
        # Pieces go before units, so that maxout compares whole slices.
        weights = lower.get_param("W").transpose(0, 2, 1, 3)
        self.features, self.pieces, self.width, _ = weights.shape
        self.weights = weights.reshape(-1, weights.shape[-1]).T.copy()
        self.missing = lower.get_param("pad").transpose(0, 1, 3, 2).ravel()
        self.bias = lower.get_param("b").T.ravel()
        self.output = upper.get_param("W").T.copy(), upper.get_param("b").copy()
        self.output[1][list(model.attrs["unseen_classes"])] = -1e9
        self.buffer = np.empty((0, self.weights.shape[1]), np.float32)

    def annotate(self, docs: list[Doc], vectors: list[np.ndarray]) -> None:
        table = self._contributions(np.concatenate(vectors))
        # Any step model can read the features off the states; one for a single word costs nothing.
        reader = self.component.model.predict([_one_word(docs[0], vectors[0])])
        states = self.component.moves.init_batch(docs)
        columns = np.arange(self.features, dtype=np.int32) + self.features
        ones = np.ones(len(docs) * self.features, np.float32)
        bounds = np.arange(len(docs) + 1, dtype=np.int32) * self.features
        active = states
        while count := len(active):
            rows = (reader.get_token_ids(active) * self.features + columns).ravel()
            chosen = csr_array((ones[: len(rows)], rows, bounds[: count + 1]), shape=(count, len(table)))
            hidden = (chosen @ table + self.bias).reshape(count, self.pieces, self.width).max(axis=1)
            active = self.component.transition_states(active, hidden @ self.output[0] + self.output[1])
        self.component.set_annotations(docs, states)

    def _contributions(self, vectors: np.ndarray) -> np.ndarray:
        """What each token adds to the hidden layer as each feature; "no such token" comes first."""
        if len(self.buffer) <= len(vectors):
            self.buffer = np.empty((2 * len(vectors), self.weights.shape[1]), np.float32)
        table = self.buffer[: len(vectors) + 1]
        table[0] = self.missing
        np.matmul(vectors @ self.projection[0] + self.projection[1], self.weights, out=table[1:])
        return table.reshape(-1, self.pieces * self.width)


def _one_word(doc: Doc, vectors: np.ndarray) -> Doc:
    word = Doc(doc.vocab, words=["a"])
    word.tensor = vectors[:1]
    return word
