"""The answers of a checked chapter, as one person's row of the corrections keeps them.

A place is counted in printed characters from the chapter's start, so that it outlasts a new wrapping.
"""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from ...common.errors import CastgraphError
from .anchors import checksum

# Where the person speaks, hears, is meant and is present; and where scenes begin.
SAYS, HEARS, MEANT, PRESENT, SCENES = PARTS = ("says", "hears", "meant", "present", "scenes")


class ChapterText:
    def __init__(self, text: str, start: int, end: int) -> None:
        self.offsets = np.array([own.start() for own in re.compile(r"\S").finditer(text, start, end)], int)
        self.checksum = checksum("".join(text[start:end].split()))

    def written(self, answers: Mapping[str, Sequence[int]]) -> str:
        parts = (" ".join([part, *map(str, self.offsets.searchsorted(own))]) for part, own in answers.items())
        return "; ".join([f"text {self.checksum}", *parts])

    def read(self, written: str) -> dict[str, list[int]]:
        stamp, *parts = (own.split() for own in written.split(";"))
        if stamp != ["text", self.checksum]:
            raise CastgraphError("The chapter's text is not the one that was checked.")
        try:
            found = {part: self.offsets[list(map(int, places))].tolist() for part, *places in parts}
        except (ValueError, IndexError):
            raise CastgraphError("Its list of answers has been altered.") from None
        return {part: found.get(part, []) for part in PARTS}
