"""The printer's words of all languages together, since a file is read before its language is known."""

from ..languages import ready_languages

_PRINTINGS = [language.printing for language in ready_languages()]
SMALL_WORDS = frozenset().union(*(printing.small_words for printing in _PRINTINGS))


def worded(field: str) -> str:
    """A pattern for one field of `PrintingWords`."""
    return f"(?:{'|'.join(filter(None, (getattr(printing, field) for printing in _PRINTINGS)))})"
