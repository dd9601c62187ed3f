"""Open a parser, and run it on one chunk: the task that workers and clusters are given."""

from functools import lru_cache
from pathlib import Path
from typing import Protocol

from .chunks import Chunk
from .models import ModelChoice, is_trained_model, locate
from .tokens import Tokens


class Parser(Protocol):
    def parse(self, text: str, paragraphs: list[tuple[int, int]]) -> Tokens: ...


def open_parser(choice: ModelChoice) -> Parser:
    if is_trained_model(choice.name):
        from .trained import TrainedParser

        return TrainedParser(Path(choice.name), [(kind, Path(path)) for kind, path in choice.lexicons])
    from .spacy_parser import SpacyParser

    return SpacyParser(locate(choice.name))


@lru_cache(maxsize=1)
def _kept_parser(choice: ModelChoice, identity: str) -> Parser:
    return open_parser(choice)


def parse_chunk(choice: ModelChoice, identity: str, chunk: Chunk) -> Tokens:
    return _kept_parser(choice, identity).parse(chunk.text, chunk.paragraphs)
