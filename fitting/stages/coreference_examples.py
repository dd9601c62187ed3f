"""Examples of coreference: from excerpts with every mention labelled, and from whole novels."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path

import numpy as np

from ...loader.annotation.coreference.descriptions import Descriptions
from ...loader.annotation.coreference.listeners import Listeners
from ...loader.annotation.coreference.model import Coreference
from ...loader.annotation.coreference.people import Pronouns
from ...loader.annotation.first_reading.reading import FirstReading
from ...loader.annotation.speaker_answers import Speakers
from ...loader.learning.network import Network
from ...loader.records.mention import NOBODY
from ..networks import Examples
from .antecedents import OPENING, labels_at, true_characters


class _Text:
    # The labelled character of each mention and of each person of the cast.
    true: np.ndarray
    character: np.ndarray

    def __init__(self, reading: FirstReading, speakers: Speakers) -> None:
        self.table = reading.table
        # Those that have been fitted so far.
        self.networks: dict[str, Network] = {}
        self.model = Coreference(reading, speakers, self.networks.__getitem__)

    def commonest_characters(self, people: np.ndarray, labels: np.ndarray) -> np.ndarray:
        character = np.full(self.table.people + 1, NOBODY)
        for (person, label), _ in Counter(zip(people, labels, strict=True)).most_common()[::-1]:
            character[person] = label
        return character

    def examples(
        self, decision: Listeners | Descriptions | Pronouns, only: np.ndarray | None = None
    ) -> Examples:
        mention, person = decision.candidates
        kept = np.argsort(mention, kind="stable")
        if only is not None:
            kept = kept[np.isin(mention[kept], only)]
        mention, person = mention[kept], person[kept]
        is_right = (self.character[person] == self.true[mention]) & (self.true[mention] != NOBODY)
        return Examples({name: own[kept] for name, own in decision.features().items()}, mention, is_right)


class Excerpt(_Text):
    def __init__(self, folder: Path, reading: FirstReading, speakers: Speakers) -> None:
        super().__init__(reading, speakers)
        self.true = true_characters(folder, self.table)
        self.character = self.commonest_characters(self.table.named, self.true)


class Novel(_Text):
    def __init__(self, folder: Path, reading: FirstReading, speakers: Speakers) -> None:
        super().__init__(reading, speakers)
        openings = reading.discourse.openings
        spoken_by = labels_at(
            folder / "quotes.tsv", "speaker", reading.discourse.text, (openings.first + openings.stop) // 2
        )
        self.true = np.append(spoken_by, NOBODY)[self.table.tagged]
        is_labelled = spoken_by != NOBODY
        self.character = self.commonest_characters(speakers.speaker[is_labelled], spoken_by[is_labelled])

    def description_examples(self) -> Iterator[Examples]:
        """ "Said her father" is labelled by its speaker, who is hidden for half of the tags at a time."""
        table, model = self.table, self.model
        tags = np.flatnonzero(
            table.is_description & ~table.is_settled & (self.true != NOBODY) & (table.head > OPENING)
        )
        for hidden in (tags[::2], tags[1::2]):
            hints, speakers = deepcopy((model.hints, model.speakers._replace(retold=None)))
            turns = table.tagged[hidden]
            hints.person[hidden], hints.confidence[hidden] = NOBODY, 0
            speakers.speaker[turns], speakers.addressee[turns], speakers.confidence[turns] = NOBODY, NOBODY, 0
            yield self.examples(Descriptions(model.people_given(speakers, hints)), only=hidden)
