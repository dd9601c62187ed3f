"""spaCy's convolutional encoder, run several times as fast.

A word's embedding does not depend on its neighbours, so it is computed once per distinct word. The
convolutions run in ONNX Runtime with 8-bit weights.
"""

from typing import Any

import numpy as np
from spacy.attrs import NORM, ORTH, SPACY
from spacy.tokens import Doc
from thinc.api import Model

from .convolutions import part, session_for

_EMBEDDER = {"extract_features", "hashembed", "maxout"}
_CONVOLUTION = "residual(expand_window>>maxout>>layernorm>>dropout)"
_MOST_CACHED_WORDS = 200_000


def can_speed_up(model: Model) -> bool:
    """Whether this is MultiHashEmbed under a MaxoutWindowEncoder with a window of one."""
    if len(model.layers) != 2 or not {layer.name for layer in model.layers[0].walk()} >= _EMBEDDER:
        return False
    layers = list(model.layers[1].walk())
    windows = [layer.attrs["window_size"] for layer in layers if layer.name == "expand_window"]
    return set(windows) == {1} and len(windows) == sum(layer.name == _CONVOLUTION for layer in layers)


class Encoder:
    def __init__(self, model: Model) -> None:
        self.embedder = model.layers[0]
        blocks = [layer for layer in model.layers[1].walk(order="dfs_pre") if layer.name == _CONVOLUTION]
        self.padding = len(blocks)
        self.session = session_for(blocks)
        self.rows: dict[int, int] = {}
        # Row 0 stays zero: it pads the texts apart.
        self.embeddings = np.zeros((1024, part(blocks[0], "maxout").get_dim("nO")), np.float32)

    def encode(self, docs: list[Doc]) -> list[np.ndarray]:
        """One vector per token of each text."""
        lengths = np.array([len(doc) for doc in docs])
        starts = np.cumsum(lengths + self.padding) - lengths
        rows = np.zeros(starts[-1] + lengths[-1] + self.padding, np.int64)
        positions = np.arange(lengths.sum()) + self.padding * np.repeat(np.arange(len(docs)) + 1, lengths)
        rows[positions] = self._embedding_rows(docs)
        vectors = self._convolve(rows)
        return [vectors[start : start + length] for start, length in zip(starts, lengths, strict=True)]

    def _convolve(self, rows: np.ndarray, step: int = 512) -> np.ndarray:
        """Slices this small stay in the processor's cache; they overlap by the encoder's reach."""
        vectors = np.empty((len(rows), self.embeddings.shape[1]), np.float32)
        for start in range(0, len(rows), step):
            first = max(start - self.padding, 0)
            piece = self.embeddings[rows[first : start + step + self.padding]]
            result: Any = self.session.run(None, {"x0": piece})[0]
            vectors[start : start + step] = result[start - first : start - first + step]
        return vectors

    def _embedding_rows(self, docs: list[Doc]) -> np.ndarray:
        if len(self.rows) > _MOST_CACHED_WORDS:
            self.rows.clear()
        attributes = np.concatenate([doc.to_array([ORTH, NORM, SPACY]) for doc in docs])
        signatures = attributes[:, 0] * np.uint64(31) + attributes[:, 1] * np.uint64(2) + attributes[:, 2]
        distinct, firsts, inverse = np.unique(signatures, return_index=True, return_inverse=True)
        keys = distinct.tolist()
        if new := [i for i, key in enumerate(keys) if key not in self.rows]:
            first_row = len(self.rows) + 1
            self._embed(docs[0], attributes[firsts[new]], first_row)
            self.rows.update((keys[i], row) for row, i in enumerate(new, first_row))
        return np.array([self.rows[key] for key in keys])[inverse]

    def _embed(self, like: Doc, attributes: np.ndarray, first_row: int, step: int = 256) -> None:
        while first_row + len(attributes) > len(self.embeddings):
            self.embeddings = np.concatenate([self.embeddings, np.zeros_like(self.embeddings)])
        for start in range(0, len(attributes), step):
            batch = attributes[start : start + step]
            # BLAS rounds differently for other shapes, and a result must not depend on what was cached.
            full = np.resize(batch, (step, 3))
            words = Doc(like.vocab, words=full[:, 0].tolist(), spaces=full[:, 2].astype(bool).tolist())
            words.from_array([NORM], np.ascontiguousarray(full[:, 1:2]))  # pyright: ignore
            row = first_row + start
            self.embeddings[row : row + len(batch)] = self.embedder.predict([words])[0][: len(batch)]
