"""spaCy's parser and name tagger, with their moves scored in NumPy.

spaCy makes a BLAS call for each feature of each state, and those calls are most of its parsing time.
The weights, the features and the legal moves here are still spaCy's own.
"""

from typing import Any

import numpy as np
from spacy.tokens import Doc


class Transitions:
    def __init__(self, component: Any) -> None:
        self.component = component
        model = component.model
        projection = model.get_ref("tok2vec").layers[-1]
        lower, upper = model.get_ref("lower"), model.get_ref("upper")
        self.projection = projection.get_param("W").T.copy(), projection.get_param("b")
        # By feature, input, piece and unit. One more input stands for "no such token".
        weights = np.concatenate(
            [lower.get_param("W").transpose(0, 3, 2, 1), lower.get_param("pad").transpose(1, 0, 3, 2)], axis=1
        )
        _, self.inputs, self.pieces, width = weights.shape
        self.hidden = weights.reshape(-1, self.pieces * width), lower.get_param("b").T.ravel()
        self.output = upper.get_param("W").T.copy(), upper.get_param("b").copy()
        self.output[1][list(model.attrs["unseen_classes"])] = -1e9

    def annotate(self, docs: list[Doc], vectors: list[np.ndarray]) -> None:
        # The last row is for a token that a state lacks, which spaCy numbers -1.
        table = np.zeros((sum(map(len, vectors)) + 1, self.inputs), np.float32)
        table[:-1, :-1] = np.concatenate(vectors) @ self.projection[0] + self.projection[1]
        table[-1, -1] = 1
        # Any step model can read the features off the states; one for a single word costs nothing.
        reader = self.component.model.predict([_one_word(docs[0], vectors[0])])
        active = states = self.component.moves.init_batch(docs)
        while count := len(active):
            features = table.take(reader.get_token_ids(active), axis=0).reshape(count, -1)
            hidden = (features @ self.hidden[0] + self.hidden[1]).reshape(count, self.pieces, -1).max(axis=1)
            active = self.component.transition_states(active, hidden @ self.output[0] + self.output[1])
        self.component.set_annotations(docs, states)


def _one_word(doc: Doc, vectors: np.ndarray) -> Doc:
    word = Doc(doc.vocab, words=["a"])
    word.tensor = vectors[:1]
    return word
