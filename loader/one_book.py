"""The steps within one parsed book: who is who, who speaks, whom each pronoun means, and the counts."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from .builds.build import Keys, parsed_tables
from .builds.results import Results
from .characters.annotation import Annotation
from .characters.naming import name_by_authority, name_by_rules, with_kinds
from .characters.narrators import with_narrators
from .dialogue.discourse import Discourse
from .dialogue.pronouns import find_meant
from .dialogue.speakers import find_speakers
from .languages import language_for
from .mentions.book_names import BookNames, Cues, Mentions
from .mentions.corpus_names import CorpusNames
from .mentions.kinds import kinds_in_book
from .profiles.counting import count_facts
from .profiles.places import needs_markers
from .records.book_facts import BookFacts, BookMentions
from .records.document import Document
from .records.lexicon import Lexicon
from .records.mention import Mention
from .records.settings import BookContext, Settings
from .records.text import Text
from .records.tokens import Tokens
from .runtime.steps import Steps
from .runtime.store import Store, digest
from .sources import Sources, lexicon_for


def annotate_book(
    document: Document,
    tokens: Tokens,
    mentions: list[Mention],
    cues: Cues,
    context: BookContext,
    lexicon: Lexicon,
) -> Annotation:
    language, text = language_for(context.language), Text(document.text, tokens)
    chapter_starts = [chapter.start for chapter in document.chapters]
    if language.has_name_rules:
        signs = {key: Counter(counts) for key, counts in cues.items()}
        kinds = kinds_in_book(signs, context.kinds, language) | {
            key: context.kinds[key] for key in context.listed
        }
        discourse = Discourse(
            text, with_kinds(text, mentions, kinds, signs, language), language, chapter_starts
        )
        naming = name_by_rules(discourse, kinds, signs)
    else:
        discourse = Discourse(text, mentions, language, chapter_starts)
        naming = name_by_authority(discourse, lexicon)
    naming = with_narrators(discourse, naming, document.chapters)
    speakers = find_speakers(discourse, roster := naming.roster())
    return Annotation(discourse, naming, speakers, find_meant(discourse, roster, speakers))


def annotate_stored(results: Results, book: int) -> Annotation:
    build, keys = results.build, results.build.keys[book]
    names = parsed_tables().get(BookNames, keys.book_names).cues
    context = _context(build.settings, build.language, results.corpus_names, names)
    return _annotate(parsed_tables(), keys, context, lexicon_for(build.settings))


def start_books(
    steps: Steps, sources: Sources, corpus_names: CorpusNames, books: list[Keys], names: list[list[str]]
) -> list[str]:
    """Returns the key of each book's facts. It changes with the kind of any name in that book."""
    settings, lexicon, parsed, keys = sources.settings, digest(sources.lexicon), parsed_tables(), []
    for book, own in zip(books, names, strict=True):
        context = _context(settings, sources.language, corpus_names, own)
        keys.append(digest(book.book_names, context, lexicon))
        steps.start((BookFacts, BookMentions), keys[-1], _read, parsed, book, context, settings, lexicon)
    return keys


def _context(
    settings: Settings, language: str, corpus_names: CorpusNames, names: Iterable[str]
) -> BookContext:
    kinds = {name: corpus_names.kinds[name] for name in names if name in corpus_names.kinds}
    markers = corpus_names.markers if needs_markers(settings.strategy, language) else []
    return BookContext(
        language, settings.strategy, kinds, sorted(kinds.keys() & corpus_names.listed), markers
    )


def _read(
    parsed: Store, keys: Keys, context: BookContext, settings: Settings, lexicon: str
) -> tuple[BookFacts, BookMentions]:
    return count_facts(_annotate(parsed, keys, context, _kept_lexicon(settings, lexicon)), context)


def _annotate(parsed: Store, keys: Keys, context: BookContext, lexicon: Lexicon) -> Annotation:
    document, tokens = parsed.get(Document, keys.document), parsed.get(Tokens, keys.tokens)
    mentions = parsed.get(Mentions, keys.book_names).mentions
    return annotate_book(
        document, tokens, mentions, parsed.get(BookNames, keys.book_names).cues, context, lexicon
    )


@lru_cache(maxsize=1)
def _kept_lexicon(settings: Settings, key: str) -> Lexicon:
    return lexicon_for(settings)
