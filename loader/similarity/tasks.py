"""The stored steps from a corpus's names to their communities."""

from msgspec import structs

from ..languages import language_for
from ..mentions.corpus_names import CorpusNames
from ..records.settings import Method
from ..runtime.revisions import revision
from ..runtime.steps import Steps
from ..runtime.store import Store, digest
from .communities import Ladder, Partition, resolutions
from .graph import Similarity, find_similarity
from .vectors import Vectors, train_vectors


def start_comparing(steps: Steps, corpus_names: str, method: Method, language: str) -> tuple[str, str]:
    """Store the vectors, the similarity and its communities. Returns the keys of the first two."""
    training = method.recipe, method.epochs, method.min_count, method.dimensions, method.seed
    vectors = digest(corpus_names, training, revision())
    similarity = digest(vectors, structs.replace(method, resolutions=()))
    steps.run(_compare, steps.store, corpus_names, vectors, similarity, method, language)
    return vectors, similarity


def partition_keys(similarity: Similarity, key: str, method: Method) -> list[tuple[float, str]]:
    return [(resolution, digest(key, resolution)) for resolution in resolutions(similarity, method)]


def _compare(store: Store, names: str, vectors: str, similarity: str, method: Method, language: str) -> None:
    corpus_names, steps, rules = store.get(CorpusNames, names), Steps(store), language_for(language)
    steps.start((Vectors,), vectors, train_vectors, corpus_names, method)
    steps.start(
        (Similarity,), similarity, find_similarity, corpus_names, store.get(Vectors, vectors), method, rules
    )
    ladder = Ladder(store.get(Similarity, similarity), method)
    for resolution, partition in partition_keys(ladder.similarity, similarity, method):
        steps.start((Partition,), partition, ladder.partition, resolution)
