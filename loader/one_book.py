"""The steps within one parsed book: who is who, who speaks, whom each pronoun means, and the counts."""

from collections import Counter
from functools import lru_cache

from .builds.build import parsed_tables
from .characters.annotation import Annotation
from .characters.naming import name_by_authority, name_by_rules, with_kinds
from .dialogue.discourse import Discourse
from .dialogue.resolution import Resolution
from .dialogue.spoken_pronouns import resolve_spoken_pronouns
from .languages import language_for
from .mentions.book_names import BookNames, Cues, Mentions
from .mentions.corpus_names import CorpusNames
from .mentions.kinds import kinds_in_book
from .parse_books import Keys
from .profiles.counting import count_facts
from .profiles.places import needs_markers
from .records.book_facts import BookFacts, BookMentions
from .records.document import Document
from .records.lexicon import Lexicon
from .records.mention import NOBODY, Kind, Mention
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
    is_person = [book_character.kind == Kind.PERSON for book_character in naming.book_characters] + [False]
    people = [who if is_person[who] else NOBODY for who in naming.owner]
    resolution = Resolution(
        discourse, people, [book_character.traits.gender for book_character in naming.book_characters]
    )
    resolve_spoken_pronouns(resolution)
    return Annotation(discourse, naming, resolution)


def start_books(
    steps: Steps, sources: Sources, corpus_names: CorpusNames, books: list[Keys], names: list[list[str]]
) -> list[str]:
    """Returns the key of each book's facts. It changes with the kind of any name in that book."""
    language, settings = sources.language, sources.settings
    markers = corpus_names.markers if needs_markers(settings.strategy, language) else []
    lexicon, listed, facts_by_book = digest(sources.lexicon), set(corpus_names.listed), []
    parsed = parsed_tables()
    for book, own in zip(books, names, strict=True):
        kinds = {name: corpus_names.kinds[name] for name in own if name in corpus_names.kinds}
        context = BookContext(language, settings.strategy, kinds, sorted(listed & kinds.keys()), markers)
        facts_by_book.append(digest(book.book_names, context, lexicon))
        steps.start(
            (BookFacts, BookMentions), facts_by_book[-1], _read, parsed, book, context, settings, lexicon
        )
    return facts_by_book


def _read(
    parsed: Store, keys: Keys, context: BookContext, settings: Settings, lexicon: str
) -> tuple[BookFacts, BookMentions]:
    document, tokens = parsed.get(Document, keys.document), parsed.get(Tokens, keys.tokens)
    mentions, cues = (
        parsed.get(Mentions, keys.book_names).mentions,
        parsed.get(BookNames, keys.book_names).cues,
    )
    annotation = annotate_book(document, tokens, mentions, cues, context, _kept_lexicon(settings, lexicon))
    return count_facts(annotation, context)


@lru_cache(maxsize=1)
def _kept_lexicon(settings: Settings, key: str) -> Lexicon:
    return lexicon_for(settings)
