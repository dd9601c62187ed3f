"""The small file that marks a folder as a trained model and says what is in it."""

from pathlib import Path

import msgspec

from ....common.errors import CastgraphError

FILE = "castgraph-model.json"
FORMAT = 2


class Manifest(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    language: str
    # Whether the script puts spaces between words.
    spaced: bool
    # Whether there was a treebank to learn from, and whether it had punctuation.
    parses: bool
    punctuated: bool
    sources: list[str] = []

    def save(self, folder: Path) -> None:
        (folder / FILE).write_bytes(msgspec.json.format(msgspec.json.encode(self)))


class _Version(msgspec.Struct):
    format: int


def read_manifest(folder: Path) -> Manifest:
    try:
        data = (folder / FILE).read_bytes()
        if (found := msgspec.json.decode(data, type=_Version).format) not in range(1, FORMAT + 1):
            remedy = "upgrade castgraph" if found > FORMAT else "train it again"
            raise CastgraphError(f"The model in {folder} has format {found}, not {FORMAT}: {remedy}.")
        return msgspec.json.decode(data, type=Manifest)
    except FileNotFoundError as error:
        raise CastgraphError(f"{folder} holds no model from `castgraph train`.") from error
    except (OSError, msgspec.DecodeError) as error:
        raise CastgraphError(f"{folder / FILE} is damaged; train the model again.") from error
