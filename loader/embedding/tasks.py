"""The stored steps from a survey to its similarity graph."""

from importlib import import_module

from msgspec import structs

from ..settings import Method
from ..steps import Steps
from ..store import Store, digest, revision
from ..survey import Survey
from .communities import Similarity, find_similarity
from .vectors import Vectors, train_vectors


def get_ready() -> None:
    import_module("gensim.models")


def start_embedding(steps: Steps, survey: str, method: Method) -> tuple[str, str]:
    """Returns the keys of the vectors and the similarity. The steps must run one after another."""
    vectors = digest(survey, method.epochs, method.min_count, method.dimensions, method.seed, revision())
    similarity = digest(vectors, structs.replace(method, resolutions=()))
    steps.start((Vectors,), vectors, _train, steps.store, survey, method)
    steps.start((Similarity,), similarity, _compare, steps.store, survey, vectors, method)
    return vectors, similarity


def _train(store: Store, survey: str, method: Method) -> Vectors:
    return train_vectors(store.get(Survey, survey), method)


def _compare(store: Store, survey: str, vectors: str, method: Method) -> Similarity:
    return find_similarity(store.get(Survey, survey), store.get(Vectors, vectors), method)
