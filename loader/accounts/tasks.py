"""The stored step that reads each book."""

from functools import lru_cache

from ..build import parsed_tables
from ..census import Census, Mentions
from ..document import Document
from ..lexicons import Authority
from ..parse_books import Keys
from ..parsing.tokens import Tokens
from ..profiles.places import needs_markers
from ..settings import Settings
from ..sources import Sources, authority_for
from ..steps import Steps
from ..store import Store, digest
from ..survey import Survey
from .counting import account_of
from .reading import Brief, read_book
from .records import Account, Placings


def start_accounts(
    steps: Steps, sources: Sources, survey: Survey, books: list[Keys], names: list[list[str]]
) -> list[str]:
    """Returns each account's key. It changes with the kind of any name in that book."""
    language, settings = sources.language, sources.settings
    markers = survey.markers if needs_markers(settings.strategy, language) else []
    authority, listed, accounts = digest(sources.authority), set(survey.listed), []
    parsed = parsed_tables()
    for book, own in zip(books, names, strict=True):
        kinds = {name: survey.kinds[name] for name in own if name in survey.kinds}
        brief = Brief(language, settings.strategy, kinds, sorted(listed & kinds.keys()), markers)
        accounts.append(digest(book.census, brief, authority))
        steps.start((Account, Placings), accounts[-1], _read, parsed, book, brief, settings, authority)
    return accounts


def _read(
    parsed: Store, keys: Keys, brief: Brief, settings: Settings, authority: str
) -> tuple[Account, Placings]:
    document, tokens = parsed.get(Document, keys.document), parsed.get(Tokens, keys.tokens)
    mentions, cues = parsed.get(Mentions, keys.census).mentions, parsed.get(Census, keys.census).cues
    reading = read_book(document, tokens, mentions, cues, brief, _kept_authority(settings, authority))
    return account_of(reading, brief)


@lru_cache(maxsize=1)
def _kept_authority(settings: Settings, key: str) -> Authority:
    return authority_for(settings)
