"""The stored steps from a corpus's names to their communities."""

from importlib import import_module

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


def get_ready() -> None:
    for module in ("gensim.models", "community"):
        import_module(module)


def start_embedding(steps: Steps, corpus_names: str, method: Method, language: str) -> tuple[str, str]:
    """Returns the keys of the vectors and the similarity. The steps must run one after another."""
    training = method.recipe, method.epochs, method.min_count, method.dimensions, method.seed
    vectors = digest(corpus_names, training, revision())
    similarity = digest(vectors, structs.replace(method, resolutions=()))
    steps.start((Vectors,), vectors, _train, steps.store, corpus_names, method)
    steps.start((Similarity,), similarity, _compare, steps.store, corpus_names, vectors, method, language)
    return vectors, similarity


def store_communities(store: Store, key: str, method: Method) -> None:
    """At each resolution, for the similarity graph that is stored under this key."""
    similarity = store.get(Similarity, key)
    ladder, steps = Ladder(similarity, method), Steps(store)
    for resolution, partition in partition_keys(similarity, key, method):
        steps.start((Partition,), partition, ladder.partition, resolution)


def partition_keys(similarity: Similarity, key: str, method: Method) -> list[tuple[float, str]]:
    return [(resolution, digest(key, resolution)) for resolution in resolutions(similarity, method)]


def _train(store: Store, corpus_names: str, method: Method) -> Vectors:
    return train_vectors(store.get(CorpusNames, corpus_names), method)


def _compare(store: Store, corpus_names: str, vectors: str, method: Method, language: str) -> Similarity:
    return find_similarity(
        store.get(CorpusNames, corpus_names), store.get(Vectors, vectors), method, language_for(language)
    )
