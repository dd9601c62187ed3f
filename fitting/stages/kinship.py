"""Fit the models that say who is whose parent, spouse or sibling, and the one for other relations."""

import tomllib
from collections import Counter, defaultdict
from itertools import combinations, islice
from typing import Any

import numpy as np

from ...loader.annotation.annotation import Annotation
from ...loader.annotation.book import name_book
from ...loader.annotation.coreference.decoder import find_referents
from ...loader.annotation.first_reading.reading import FirstReading
from ...loader.annotation.kinship.clues import KinClues
from ...loader.annotation.kinship.model import BY_WORDS, ROUNDS, Bonds, chances_of
from ...loader.annotation.speakers.speakers import find_speakers
from ...loader.learning.features import Features
from ...loader.learning.trees import Trees
from ...loader.records.kin import Bond, Relation, bond
from ...loader.records.lexicon import Lexicon
from ...loader.records.mention import Form
from ..cast.passages import Passage, passages_of
from ..cast.stories import COPIES, stories
from ..scoring.shelf import LEADS
from ..scoring.tables import name_key
from ..sources.texts import Labelled
from ..stage import Draws, Stage
from ..trees import Boosting, Cases, fit_trees

_BOOSTING = dict.fromkeys(ROUNDS, Boosting(400, 4, 0.1, ridge=3)) | {BY_WORDS: Boosting(150, 4, 0.1, 0.5, 3)}
# A person is a labelled one if so many of their listed names are that one's.
_MOSTLY = 0.6

Lists = dict[str, Any]


class LabelledBonds:
    """The families are complete among the leads, so only their bonds are examples."""

    def __init__(self, passage: Passage, lists: Lists, work: int = 0) -> None:
        book = passage.prepared()
        naming = name_book(book, Lexicon())
        speakers = find_speakers(reading := FirstReading(book.discourse, naming.roster()))
        self.bonds = Bonds(
            KinClues(Annotation(book.discourse, naming, speakers, find_referents(reading, speakers)))
        )
        line_of = {name: number for number, line in enumerate(lists["cast"]) for name in line.split(", ")}
        by_key, votes = {name_key(name): line for name, line in line_of.items()}, defaultdict(Counter)
        for mention, person in zip(book.discourse.mentions, reading.roster.person.tolist(), strict=True):
            if mention.form == Form.NAME and (line := by_key.get(name_key(mention.name))) is not None:
                votes[person][line] += 1
        chief = {person: own.most_common(1)[0] for person, own in votes.items()}
        self.line = {
            who: line for who, (line, count) in chief.items() if count > _MOSTLY * votes[who].total()
        }

        def lines(names: str) -> list[int]:
            return [line_of[name] for name in names.split(", ")]

        self.true = {
            (line_of[one], Relation.PARENT, other)
            for one, own in lists.get("children", {}).items()
            for other in lines(own)
        }
        for relation in (Relation.SPOUSE, Relation.SIBLING):
            pairs = (
                pair for own in lists.get(f"{relation.word}s", ()) for pair in combinations(lines(own), 2)
            )
            self.true |= {bond(one, relation, other) for one, other in pairs}
        self.unsure, self.work = [set(lines(own)) for own in lists.get("unsure", ())], work

    def labelled(self, bonds: list[Bond]) -> list[Bond]:
        pairs = ((own, {self.line.get(own[0], LEADS), self.line.get(own[2], LEADS)}) for own in bonds)
        return [own for own, pair in pairs if max(pair) < LEADS and pair not in self.unsure]

    def cases(self, bonds: list[Bond], features: Features) -> Cases:
        is_true = [
            bond(self.line[one], relation, self.line[other]) in self.true for one, relation, other in bonds
        ]
        return Cases(features, np.array(is_true), np.ones(len(bonds)))


def _examples(labelled: Labelled) -> list[LabelledBonds]:
    lists = tomllib.loads(labelled.labels.read_text(encoding="utf-8"))
    if "children" not in lists:
        return []
    # The shortest passages seldom have a relation.
    whole, *parts = passages_of(labelled.text)
    return [LabelledBonds(own, lists, len(whole.tokens)) for own in (whole, *islice(parts, 4, None))]


def _fit(books: list[list[LabelledBonds]]) -> dict[str, Trees]:
    texts = [text for own in books for text in own]
    texts += [LabelledBonds(*story, number) for number, story in enumerate(stories("families.toml"))] * COPIES
    first, second, by_words = [], [], []
    for text in texts:
        if bonds := text.labelled(text.bonds.near):
            first.append((text.work % 2, text.cases(bonds, text.bonds.by_text(bonds))))
        if worded := [own for own in bonds if text.bonds.clues.support(own)]:
            by_words.append(text.cases(worded, text.bonds.by_words(worded)))
    # The second round learns from chances for books that the first has not seen, as it will get in use.
    without = [fit_trees([own for half, own in first if half != n], _BOOSTING[ROUNDS[0]]) for n in (0, 1)]
    for text in texts:
        bonds, features = text.bonds.in_family(
            chances_of(without[text.work % 2], text.bonds.near, text.bonds.by_text)
        )
        if bonds := text.labelled(bonds):
            second.append(text.cases(bonds, features(bonds)))
    cases = {ROUNDS[0]: [own for _, own in first], ROUNDS[1]: second, BY_WORDS: by_words}
    return {name: fit_trees(own, _BOOSTING[name]) for name, own in cases.items()}


KINSHIP = Stage(
    "kinship", ("shelf/en", "shelf/ru", "shelf/de"), _examples, _fit, _BOOSTING, Draws.ONCE_HELD_OUT
)
