"""How else a name may begin, as a user types it."""

from ...common.search_keys import search_key
from ..languages.base import Language


def name_openings(language: Language) -> list[str]:
    """A first word, "=", and what stored names have for it: "mme=madame", or nothing for an article."""
    meant = dict.fromkeys(language.drama.articles, "") | dict(language.naming.titles.spellings)
    return sorted(f"{search_key(typed)}={search_key(stored)}" for typed, stored in meant.items())
