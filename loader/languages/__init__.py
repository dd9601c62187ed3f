"""What castgraph knows of each language. To add one, subclass `Language` in a folder named for its code."""

from functools import cache
from importlib import import_module

from .base import Language

READY = ("en", "ru")


@cache
def language_for(code: str) -> Language:
    return import_module(f".{code}", __name__).LANGUAGE if code in READY else Language(code)
