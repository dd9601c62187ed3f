"""Three networks in turn, each reading the answers of those before. docs/pronouns.md has the method."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from ...learning.network import Network, probabilities
from ...learning.weights import model
from ..first_reading.chains import follow_links
from ..first_reading.hints import Hints, find_hints
from ..first_reading.reading import FirstReading
from ..speaker_answers import Speakers
from .descriptions import Descriptions
from .listeners import Listeners
from .people import People, Pronouns


class Coreference:
    """Each decision has `candidates` and `features`. A network is sought only when needed, so that fitting
    can draw the examples for one network with the networks before it.
    """

    def __init__(
        self, reading: FirstReading, speakers: Speakers, networks: Callable[[str], Network] = model
    ) -> None:
        self.reading, self.table, self.speakers, self._networks = reading, reading.table, speakers, networks
        self.listeners = Listeners(self.table, speakers)

    @cached_property
    def hints(self) -> Hints:
        candidates = self.listeners.candidates
        scores = self._networks("listeners").scores(self.listeners.features())
        return find_hints(self.table, self.speakers, candidates, probabilities(scores, candidates.mention))

    @cached_property
    def people(self) -> People:
        return self.people_given(self.speakers, self.hints)

    def people_given(self, speakers: Speakers, hints: Hints) -> People:
        links = self.reading.links
        chains = follow_links(self.table, links.antecedents.candidates, links.chances, hints)
        return People(self.table, chains, speakers, hints, self.reading.scenes)

    @cached_property
    def descriptions(self) -> Descriptions:
        return Descriptions(self.people)

    @cached_property
    def description_chances(self) -> np.ndarray:
        scores = self._networks("descriptions").scores(self.descriptions.features())
        return probabilities(scores, self.descriptions.candidates.mention)

    @cached_property
    def pronouns(self) -> Pronouns:
        return Pronouns(self.people, self.descriptions.candidates, self.description_chances)

    @cached_property
    def pronoun_chances(self) -> np.ndarray:
        features = self.pronouns.features()
        chances = probabilities(self._networks("pronouns").scores(features), self.pronouns.candidates.mention)
        return chances * (1 - self.pronouns.newcomers(features))
