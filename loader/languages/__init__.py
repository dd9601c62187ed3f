"""What castgraph knows of each language. To add one, copy a folder under the new code, and list it here."""

from functools import cache
from importlib import import_module

from .base import Language

# In each script, the first is taken for a text too short to show its language.
READY = ("en", "ru", "fr", "de")


@cache
def language_for(code: str) -> Language:
    return import_module(f".{code}", __name__).LANGUAGE if code in READY else Language(code)


def ready_languages() -> list[Language]:
    return [language_for(code) for code in READY]
