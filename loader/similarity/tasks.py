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


def start_embedding(steps: Steps, corpus_names: str, method: Method, language: str) -> tuple[str, str]:
    """Returns the keys of the vectors and the similarity."""
    training = method.recipe, method.epochs, method.min_count, method.dimensions, method.seed
    vectors = digest(corpus_names, training, revision())
    similarity = digest(vectors, structs.replace(method, resolutions=()))
    if not (steps.store.has(Vectors, vectors) and steps.store.has(Similarity, similarity)):
        steps.run(_embed, steps.store, corpus_names, vectors, similarity, method, language)
    return vectors, similarity


def store_communities(store: Store, key: str, method: Method) -> None:
    """At each resolution, for the similarity graph that is stored under this key."""
    similarity = store.get(Similarity, key)
    ladder, steps = Ladder(similarity, method), Steps(store)
    for resolution, partition in partition_keys(similarity, key, method):
        steps.start((Partition,), partition, ladder.partition, resolution)


def partition_keys(similarity: Similarity, key: str, method: Method) -> list[tuple[float, str]]:
    return [(resolution, digest(key, resolution)) for resolution in resolutions(similarity, method)]


def _embed(store: Store, names: str, vectors: str, similarity: str, method: Method, language: str) -> None:
    corpus_names, steps, rules = store.get(CorpusNames, names), Steps(store), language_for(language)
    steps.start((Vectors,), vectors, train_vectors, corpus_names, method)
    steps.start(
        (Similarity,), similarity, find_similarity, corpus_names, store.get(Vectors, vectors), method, rules
    )
