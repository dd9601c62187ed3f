"""Which properties and relationships of a corpus castgraph wrote. All others are a user's."""

import json
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Self

from ..model import LABELS

if TYPE_CHECKING:
    from pandas import DataFrame

# The property of the corpus node in which a write lists its columns.
COLUMNS = "columns"

_ALWAYS = f"corpus name loaded_at format revision writer switching {COLUMNS}"
_CHARACTER = "id name key mentions books authority"
_ACTION = "count negated distinctiveness passages"
# Release 0.1 listed nothing, and wrote these.
_FIRST_RELEASE = {
    "Corpus": "build language model paths separate documents tokens characters resolutions chosen_resolution",
    "Document": "id name title author tokens position chapters",
    "Entity": "id text name key spellings kind named mentions embedding community",
    "Character": f"{_CHARACTER} gender pronouns",
    "Place": _CHARACTER,
    "Group": _CHARACTER,
    "Verb": "id lemma count",
    "Passage": "id text document chapter chapter_title start end",
    "INTERACTS_WITH": "verb verbs count",
    "SIMILAR_TO": "cosine together",
    "NAMES": "name mentions reason passages",
    "TIED_TO": "weight interactions exchanges forward backward verbs passages "
    "forward_verbs forward_counts backward_verbs backward_counts",
    "DOES": _ACTION,
    "UNDERGOES": _ACTION,
    "SEEN_AT": "count passages",
    "APPEARS_IN": "mentions chapters chapter_mentions",
}


class Ownership:
    """For each label and relationship type its columns, and for each column whether every row has a value."""

    def __init__(self, columns: dict[str, dict[str, bool]]) -> None:
        self.columns = columns

    @classmethod
    def of(cls, corpus: dict) -> Self:
        """From the properties of a corpus node."""
        if COLUMNS in corpus:
            return cls(json.loads(corpus[COLUMNS]))
        columns = {name: dict.fromkeys(titles.split(), True) for name, titles in _FIRST_RELEASE.items()}
        for resolution in corpus.get("resolutions", ()):
            columns["Entity"][f"community_{resolution:g}".replace(".", "_")] = False
        return cls(columns)

    def noting(self, frames: Iterable[tuple[str, "DataFrame"]]) -> Iterator[tuple[str, "DataFrame"]]:
        """Pass the frames on, and take their columns for our own."""
        for name, frame in frames:
            columns = self.columns.setdefault(name, {})
            for title, column in frame.items():
                if name in LABELS or title not in ("source", "target"):
                    columns[str(title)] = columns.get(str(title), True) and not column.hasnans
            yield name, frame

    def as_property(self) -> dict[str, str]:
        return {COLUMNS: json.dumps(self.columns, separators=(",", ":"))}

    def keys(self, name: str) -> list[str]:
        implied = _ALWAYS.split() if name == "Corpus" else ["corpus"] * (name in LABELS)
        return [*self.columns.get(name, ()), *implied]

    def extra(self, name: str, properties: dict) -> dict:
        own = self.keys(name)
        return {key: value for key, value in properties.items() if key not in own}

    def likeness(self, kind: str, properties: dict) -> float:
        """The share that a relationship has of the properties that all of ours have. Ours have 1."""
        if kind not in self.columns or kind in (*LABELS, "Corpus"):
            return 0
        required = {title for title, is_full in self.columns[kind].items() if is_full}
        return len(required & properties.keys()) / len(required) if required else 1
