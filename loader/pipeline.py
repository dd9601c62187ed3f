"""From sources to a build. Each step stores its table under the hash of its inputs."""

from msgspec import structs

from .builds.build import Build, Claim, build_tables, parsed_tables
from .builds.results import Results
from .characters.across_books import link_books
from .characters.corrections.rulings import rulings
from .characters.decisions import Grouping, Links
from .characters.grouping import group_characters
from .mentions.book_names import BookNames
from .mentions.corpus_names import total_names
from .one_book import start_again, start_books
from .parse_books import keys_of, parse_books
from .records.settings import Settings
from .runtime.revisions import revision
from .runtime.steps import Steps
from .runtime.store import digest
from .runtime.workers import Workers
from .similarity.communities import Partition, find_communities, resolutions
from .similarity.tasks import get_ready, start_embedding
from .sources import Sources

_LARGE_CORPUS = 10_000_000
# Louvain is done with this many edges sooner than workers import it.
_FEW_EDGES = 5_000
# So many tokens are decided again sooner than workers start.
_FEW_TOKENS = 400_000


def make_build(corpus: str, sources: Sources, workers: Workers, scheduler: str | None = None) -> Results:
    settings, store = sources.settings, build_tables(corpus)
    books = [keys_of(book, sources) for book in sources.collection.books]
    claimed = sorted({*sources.collection.tables, *(key for book in books for key in structs.astuple(book))})
    store.put(digest(claimed), Claim(claimed))

    # Word2Vec has a process to itself, where it runs beside the reading and linking of the books.
    with workers.aside() as aside:
        aside.submit(get_ready)

        # Parse each book, and find its names.
        parse_books(sources, parsed_tables(), workers, scheduler)

        # Decide the kind of each name, by all the books together.
        names_by_book = (parsed_tables().get(BookNames, book.book_names) for book in books)
        corpus_names, names = total_names(names_by_book, sources.rules, sources.seeds)
        store.put(names_key := digest(corpus_names, revision()), corpus_names)

        # Compare the names by their dealings.
        embedding = Steps(store, aside)
        vectors, similarity = start_embedding(embedding, names_key, settings.method, sources.language)

        # Find each book's characters, speakers and counts.
        reading = Steps(store, workers)
        facts = start_books(reading, sources, corpus_names, books, names)
        reading.finish("Finding characters")
        if sum(corpus_names.tokens) > _LARGE_CORPUS:
            # Linking needs the memory that the workers' parsers hold. Those that start next will have none.
            workers.stop()

        # Link the characters of different books.
        build = Build(
            settings, sources.collection.books, sources.language, sources.model_identity, sources.seeds,
            sources.key, names_key, facts, vectors, similarity, *_later_keys(facts, settings, similarity),
            parsed=claimed, keys=books,
        )  # fmt: skip
        _link(results := Results(corpus, build))
        embedding.finish("Comparing names")
    return _group(results, workers)


def remake_build(corpus: str, build: Build) -> Results:
    """Similarity, communities and characters, after the method's settings have changed."""
    steps = Steps(build_tables(corpus))
    vectors, similarity = start_embedding(steps, build.corpus_names, build.settings.method, build.language)
    links, grouping = _later_keys(build.facts_by_book, build.settings, similarity)
    build = structs.replace(build, vectors=vectors, similarity=similarity, links=links, grouping=grouping)
    _link(results := Results(corpus, build))
    return _group(results, None)


def decide_again(results: Results) -> Results:
    """The speakers and pronouns of the books that the corrections touch."""
    ruled = dict(rulings(results.corrector)) if results.build.can_decide_again else {}
    is_much = len(ruled) > 1 and sum(results.corpus_names.tokens[book] for book in ruled) > _FEW_TOKENS
    with Workers() as workers:
        steps = Steps(results.store, workers if is_much else None)
        revised = {book: start_again(steps, results, book, ruling) for book, ruling in ruled.items()}
        if steps.running:
            steps.finish("Deciding speakers and pronouns again")
    return results.with_revised(revised)


def _later_keys(facts: list[str], settings: Settings, similarity: str) -> tuple[str, str]:
    """Those of the links and the grouping."""
    links = digest(facts, settings.separate, revision())
    return links, digest(links, similarity)


def _link(results: Results) -> None:
    build = results.build
    Steps(results.store).start(
        (Links,),
        build.links,
        lambda: link_books(results.uncorrected, results.language, build.settings.separate),
    )


def _group(results: Results, workers: Workers | None) -> Results:
    """The communities of names, and the characters of the whole corpus."""
    build, similarity, method = results.build, results.similarity, results.build.settings.method
    louvain = Steps(results.store, workers if len(similarity.edges) > _FEW_EDGES else None)
    partitions = [(r, digest(build.similarity, r)) for r in resolutions(similarity, method)]
    for resolution, key in partitions:
        louvain.start((Partition,), key, find_communities, similarity, resolution, method.seed)
    Steps(results.store).start((Grouping,), build.grouping, _grouping_of, results)
    louvain.finish("Finding communities")
    return results.with_partitions(partitions)


def _grouping_of(results: Results) -> Grouping:
    build, entities = results.build, results.corpus_names.interactions.entities
    kindred = results.similarity.kindred(entities)
    return group_characters(
        results.uncorrected,
        results.store.get(Links, build.links),
        results.language,
        kindred,
        build.settings.separate,
    )
