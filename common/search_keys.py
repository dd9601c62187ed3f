"""The key under which a name is stored and looked up."""

import re
import unicodedata

_MARKS = re.compile("[\u0300-\u036f]")
_WORDS = re.compile(r"[^\W_]+")


def search_key(name: str) -> str:
    """The name without case, accents, punctuation or a leading "the"."""
    bare = _MARKS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return " ".join(_WORDS.findall(bare)).removeprefix("the ")


def is_unspaced(word: str) -> bool:
    """Whether it begins in a script that puts no spaces between words."""
    return bool(word) and unicodedata.east_asian_width(word[0]) == "W"
