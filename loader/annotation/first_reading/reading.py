"""What a book's words show before its speakers are known, for the speakers and the pronouns to draw on."""

from collections.abc import Mapping
from functools import cached_property

import numpy as np

from ...records.mention import NOBODY
from ..discourse import Discourse
from ..roster import Roster
from ..tales import find_tales
from .antecedents import Links
from .chains import Beliefs, follow_links
from .hints import hints_of_names
from .mention_table import MentionTable
from .scene_evidence import SceneEvidence, scene_evidence


class FirstReading:
    def __init__(self, discourse: Discourse, roster: Roster, known: Mapping[int, int] = {}) -> None:
        """`known` gives the people of some mentions."""
        self.discourse, self.roster, self.tales = discourse, roster, find_tales(discourse)
        self.table = MentionTable(discourse, roster, known)
        self.links = Links(self.table)

    @cached_property
    def scenes(self) -> SceneEvidence:
        return scene_evidence(self.table, self.tales.holds)

    @cached_property
    def beliefs(self) -> Beliefs:
        """Whom each of the discourse's mentions means, by the links between mentions alone."""
        table, links = self.table, self.links
        people = follow_links(
            table, links.antecedents.candidates, links.chances, hints_of_names(table)
        ).people
        index = table.rows.searchsorted(people.mention)
        return Beliefs(len(table.rows), index, people.person, people.chance)

    @cached_property
    def likeliest(self) -> tuple[np.ndarray, np.ndarray]:
        """For each mention and one more: a person or NOBODY, and the chance."""
        beliefs, size = self.beliefs, len(self.table.rows) + 1
        person, chance, best = (
            np.full(size, NOBODY),
            np.zeros(size),
            np.argsort(beliefs.chance, kind="stable"),
        )
        person[beliefs.mention[best]], chance[beliefs.mention[best]] = (
            beliefs.person[best],
            beliefs.chance[best],
        )
        return person, chance
