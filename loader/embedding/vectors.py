"""Step 3: each interacting pair, in both orders, is a two-word sentence for Word2Vec."""

import numpy as np
from msgspec import Struct

from ..scratch import ascii_scratch_file
from ..settings import Method
from ..survey import Survey
from ..tables import summed

# Training is on one thread, to be repeatable; past this many pairs a sample serves as well.
MOST_PAIRS = 3_000_000


class Vectors(Struct):
    # Indexes of the survey's entities, and a unit vector for each.
    entities: np.ndarray
    vectors: np.ndarray


def scaled_method(survey: Survey, method: Method) -> Method:
    return method.scaled(sum(survey.tokens), int(survey.interactions.rows[:, 3].sum()))


def train_vectors(survey: Survey, method: Method) -> Vectors:
    from gensim.models import Word2Vec

    method = scaled_method(survey, method)
    counted = summed(survey.interactions.rows[:, [0, 1, 3]])
    random = np.random.default_rng(method.seed)
    pairs = random.permutation(np.repeat(counted[:, :2], counted[:, 2], axis=0))[:MOST_PAIRS]
    counts = 2 * np.bincount(pairs.ravel(), minlength=len(survey.mentions))
    entities = np.flatnonzero(counts >= max(method.min_count or 0, 1))
    if len(entities) < 2:
        return Vectors(entities[:0], np.zeros((0, method.dimensions), np.float32))

    # gensim's default `sample` would throw most of so small a vocabulary away.
    model = Word2Vec(
        vector_size=method.dimensions,
        window=1,
        min_count=1,
        sample=0,
        sg=1,
        alpha=0.05,
        seed=method.seed,
        workers=1,
    )
    model.build_vocab_from_freq({str(entity): int(counts[entity]) for entity in entities})
    # gensim waits for ever for the end of a file that it could not open.
    with ascii_scratch_file() as sentences:
        with sentences.open("w", encoding="ascii") as file:
            for block in np.array_split(pairs, len(pairs) // 100_000 + 1):
                file.writelines(f"{a} {b}\n{b} {a}\n" for a, b in block.tolist())
        model.train(corpus_file=str(sentences), total_words=4 * len(pairs), epochs=method.epochs)
    vectors = model.wv[[str(entity) for entity in entities]]
    return Vectors(entities, vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
