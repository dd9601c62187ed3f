"""What castgraph knows of each language. docs/languages.md says how to add one."""

from functools import cache
from importlib import import_module

from .base import Language, words

# In each script, the first is taken for a text too short to show its language.
READY = ("en", "ru", "fr", "de")
# Those with no folder for which there are spaCy pipelines, and whose script has capitals.
_WITH_CAPITALS = words("ca cs da el es et fi hr hu is it lt lv mk nb nl pl pt ro sk sl sv tr uk")


@cache
def language_for(code: str) -> Language:
    if code in READY:
        return import_module(f".{code}", __name__).LANGUAGE
    return (
        import_module(".unlisted", __name__).UnlistedLanguage(code)
        if code in _WITH_CAPITALS
        else Language(code)
    )


def ready_languages() -> list[Language]:
    return [language_for(code) for code in READY]
