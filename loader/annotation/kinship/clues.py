"""All that one book shows of who is related to whom, counted by bond."""

from collections import Counter, defaultdict
from enum import IntEnum, auto
from typing import NamedTuple, TypeVar

import numpy as np

from ...languages.kinship import KinWord
from ...records.kin import Bond, Relation, bond
from ...records.mention import NOBODY, Gender
from ...records.tokens import Role
from ..annotation import Annotation
from .clauses import ClauseReader
from .households import Households
from .nouns import KinNoun, Slot, in_laws, kin_nouns
from .weddings import weddings

# In tokens.
_WINDOW = 120


K = TypeVar("K")


class Tally(dict[K, float]):
    """A Counter of fractions."""

    def __missing__(self, key: K) -> float:
        return 0.0

    def total(self) -> float:
        return sum(self.values())


class Source(IntEnum):
    """The plainest first."""

    # "Her brother Hugh", "Ada married Hugh", "Papa!", "Mr. and Mrs. Thorne".
    STATED = auto()
    WEDDING = auto()
    ADDRESS = auto()
    COUPLED = auto()
    # "Her brother", taken for Hugh from its context.
    TRACED = auto()
    TALK_OF_MARRIAGE = auto()
    NEAR_A_WEDDING = auto()


class KinClue(NamedTuple):
    source: Source
    token: int
    weight: float
    is_spoken: bool
    slot: Slot | None = None
    # "Your loving sister" is often none.
    is_fond: bool = False


class KinClues:
    def __init__(self, annotation: Annotation) -> None:
        discourse, naming, speakers, referents, *_ = annotation
        self.reader = reader = ClauseReader(discourse, naming.roster(), speakers, referents)
        self.households = Households(annotation)
        self.genders = reader.genders
        self.length = len(reader.text)
        self.nouns = list(kin_nouns(reader))
        self.of: dict[Bond, list[KinClue]] = defaultdict(list)
        # For each slot: how often it is used, and how much of that is taken for each person.
        self.uses: Tally[Slot] = Tally()
        self.bearers: dict[Slot, Tally[int]] = defaultdict(Tally)
        # "Ada and her sister": Ada is not that sister.
        self.beside: Tally[Bond] = Tally()
        # For each two people: all the nouns that relate them, and those that only marriage does.
        self.between: Tally[frozenset[int]] = Tally()
        self.in_laws = Tally(Counter(in_laws(reader)))
        for noun in self.nouns:
            self._add_noun(noun)
        for wedding in weddings(reader):
            source = Source.WEDDING if wedding.is_fact else Source.TALK_OF_MARRIAGE
            if not wedding.is_outright:
                source = Source.NEAR_A_WEDDING
            self.of[wedding.bond].append(
                KinClue(source, wedding.token, wedding.confidence, reader.is_spoken(wedding.token))
            )
        self._add_couples()
        self.nearness = self._nearness()

    def __getstate__(self) -> dict:
        """Fitting hands the clues between processes, and needs no more of the book."""
        return {name: own for name, own in vars(self).items() if name not in ("reader", "nouns")}

    def _add_noun(self, noun: KinNoun) -> None:
        reader, slot = self.reader, noun.slot
        head = int(reader.discourse.heads[noun.mention])
        self.uses[slot] += noun.confidence
        found = [(Source.STATED, referent.person, referent.confidence) for referent in noun.stated]
        if not found and (person := reader.person_of[noun.mention]) not in (NOBODY, slot.possessor):
            found = [
                (
                    Source.ADDRESS if noun.is_address else Source.TRACED,
                    person,
                    reader.at(head).confidence ** 0.5,
                )
            ]
        is_fond = not reader.words.fond.isdisjoint(map(reader.lemma, reader.children(head, Role.ADJECTIVE)))
        for source, person, confidence in found:
            if (own := self.bond(slot, person)) is not None:
                weight = confidence * noun.confidence
                self.of[own].append(KinClue(source, head, weight, reader.is_spoken(head), slot, is_fond))
                self.between[frozenset((person, slot.possessor))] += weight
                self.bearers[slot][person] += weight
        first = reader.text.head[head] if reader.text.role[head] == Role.CONJUNCT else head
        for token in reader.with_conjuncts(first):
            index = reader.mention_at[token]
            if token != head and index != NOBODY and reader.named[index] not in (NOBODY, slot.possessor):
                self.beside[slot.bond(reader.named[index])] += noun.confidence

    def bond(self, slot: Slot, bearer: int) -> Bond | None:
        """The bond that holds if this person fills the slot, unless their gender forbids it."""
        one, relation, other = slot.bond(bearer)
        if not self.reader.may_be(bearer, slot.word.gender):
            return None
        if relation == Relation.UNCLE and slot.word.is_reversed:
            relation = {Gender.MALE: Relation.UNCLE, Gender.FEMALE: Relation.AUNT}.get(self.genders[one])
        return None if relation is None else (one, relation, other)

    def support(self, own: Bond) -> float:
        return sum(clue.weight for clue in self.of.get(own, ()) if clue.source != Source.NEAR_A_WEDDING)

    def slots(self, own: Bond) -> tuple[Slot, Slot]:
        """What the first is called as the second's, and the second as the first's."""
        one, relation, other = own
        return (
            Slot(other, KinWord(relation, self.genders[one])),
            Slot(one, KinWord(relation, self.genders[other], not relation.is_mutual)),
        )

    def _add_couples(self) -> None:
        """ "Mr. and Mrs. Thorne"."""
        reader, language = self.reader, self.reader.discourse.language
        mentions, word = reader.discourse.mentions, reader.text.word
        follows_and = reader.tree.spelled(language.coordinators)[reader.discourse.columns.first - 1]
        for index in np.flatnonzero(follows_and & (reader.roster.person != NOBODY)).tolist():
            mention = mentions[index]
            wife, name = reader.named[index], self.households.names.get(mention.key)
            if not name or name.title not in language.married_titles:
                continue
            if index and mentions[index - 1].stop == mention.first - 1:
                husbands = [reader.named[index - 1]]
            else:
                title = word[mention.first - 2].lower().rstrip(".")
                people = enumerate(self.households.people)
                husbands = [n for n, person in people if (title, name.surname) in person.titled]
            for husband in husbands:
                if husband not in (NOBODY, wife) and self.households.named_for(wife, husband):
                    clue = KinClue(
                        Source.COUPLED, mention.head, 1 / len(husbands), reader.is_spoken(mention.head)
                    )
                    self.of[bond(wife, Relation.SPOUSE, husband)].append(clue)

    def _nearness(self) -> dict[Bond, float]:
        """How much oftener each person is named round "her sister" than round her, as a z-score."""
        reader = self.reader
        window, person_of = reader.discourse.heads // _WINDOW, np.asarray(reader.person_of)
        named = reader.roster.person
        people, rows = np.unique(named[named != NOBODY], return_inverse=True)
        is_there = np.zeros((window.max(initial=0) + 1, len(people)), np.float32)
        is_there[window[named != NOBODY], rows] = 1
        places = defaultdict(set)
        for noun in self.nouns:
            places[noun.slot].add(int(window[noun.mention]))
        found: dict[Bond, float] = {}
        usual = {}
        for slot, own in places.items():
            if slot.possessor not in usual:
                round_them = is_there[np.unique(window[person_of == slot.possessor])]
                usual[slot.possessor] = round_them.sum(axis=0) / (len(round_them) + 1)
            seen, expected = is_there[list(own)].sum(axis=0), usual[slot.possessor] * len(own)
            # Once proves nothing.
            scores = (np.where(seen == 1, np.minimum(expected, 1), seen) - expected) / np.sqrt(expected + 1)
            for column in np.flatnonzero(np.abs(scores) > 0.5).tolist():
                if people[column] != slot.possessor and (one := self.bond(slot, int(people[column]))):
                    found[one] = found.get(one, 0) + float(scores[column])
        return found
