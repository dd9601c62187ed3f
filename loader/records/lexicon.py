"""The names that the user has listed."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

STORED = "authority.json"


class Entry(NamedTuple):
    kind: str
    # Names with one id have one character. Empty in a plain list.
    id: str
    name: str


@dataclass(eq=False)
class Lexicon:
    entries: list[Entry] = field(default_factory=list)
    # The inflections of names in a model's language, so that "Ивану" finds "Иванъ".
    endings: list[str] = field(default_factory=list)

    def save(self, model_folder: Path) -> None:
        (model_folder / STORED).write_bytes(msgspec.json.encode(self))
