"""The words that show how speech is marked and brought in. Each language has a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SpeechWords:
    pass
