"""Parse with a model from `castgraph train`."""

from collections.abc import Sequence
from pathlib import Path

from ...records.tokens import Tokens
from . import manifest


def is_trained(path: Path) -> bool:
    return (Path(path) / manifest.FILE).is_file()


def trained_language(folder: Path) -> str:
    return manifest.read_manifest(folder).language


class TrainedParser:
    def __init__(self, folder: Path, lexicons: Sequence[tuple[str, Path]] = ()) -> None:
        """`lexicons` are added to those that the model keeps."""
        from .model import Model

        self.model = Model.load(folder, lexicons)
        self.language = self.model.manifest.language

    def parse(self, text: str, paragraphs: list[tuple[int, int]]) -> Tokens:
        return self.model.parse(text, paragraphs)
