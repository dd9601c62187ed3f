"""Whom the words of a sentence stand for, and how sure that is."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...grammar.clauses import SUBJECTS
from ...records.mention import NOBODY, Form, Gender
from ...records.tokens import Feature, Pos, Role
from ..coreference.decoder import Referents
from ..discourse import Discourse
from ..roster import Roster
from ..speaker_answers import Speakers

# Discounts on the confidence: for a person found by way of a speaker or subject, and for any pronoun.
_TRACED, _AT_BEST = 0.75, 0.9
# In tokens: so far from a narrator's "I", the narration is still theirs.
_NARRATOR_REACH = 1500
_DEEPEST, _AS_A_NAME = 6, 20
_AGREEING = (Pos.ADJ, Pos.DET)
_FREE_STANDING = (Role.ROOT, Role.RELATIVE_CLAUSE, Role.PARATAXIS)
_SHARING_MOOD = (Role.CONJUNCT, Role.OPEN_COMPLEMENT, Role.ADVERBIAL_CLAUSE)


class Referent(NamedTuple):
    person: int
    confidence: float


NO_REFERENT = Referent(NOBODY, 0.0)


class ClauseReader:
    def __init__(
        self, discourse: Discourse, roster: Roster, speakers: Speakers, referents: Referents
    ) -> None:
        self.discourse, self.speakers, self._confidence = discourse, speakers, referents.confidence
        self.text, self.tree = self.discourse.text, self.discourse.tree
        self.roster, self.genders = roster, roster.genders.tolist()
        self.words, reference = discourse.language.kinship, discourse.language.reference
        # With any of these, a noun of kinship means no relative.
        self.spoiling = {*self.words.spoiling, *reference.comparing, *reference.quantifying}
        self._adjective_form = discourse.language.adjective_form
        # A memoryview gives plain integers, several times faster than an array does.
        self.person_of, self.named, self.mention_at = (
            referents.person.data,
            roster.person.data,
            discourse.mention_at.data,
        )
        self._order = np.argsort(self.tree.head, kind="stable").data
        self._bounds = np.append(0, np.cumsum(np.bincount(self.tree.head, minlength=len(self.text)))).data

    def lemma(self, token: int) -> str:
        lemma = self.text.lemma[token].lower()
        return self._adjective_form(lemma) if self.text.pos[token] in _AGREEING else lemma

    def children(self, token: int, *roles: Role) -> list[int]:
        found = self._order[self._bounds[token] : self._bounds[token + 1]].tolist()
        if self.text.head[token] == token:
            found.remove(token)
        return [child for child in found if self.text.role[child] in roles] if roles else found

    def with_conjuncts(self, token: int) -> list[int]:
        found = [token]
        for own in found:
            found += (c for c in self.children(own, Role.CONJUNCT) if c > own)
        return found

    def preposition(self, token: int) -> str:
        cases = (c for c in self.children(token, Role.CASE) if self.text.pos[c] == Pos.ADP)
        return next((self.text.lemma[c] for c in cases), "")

    def at(self, token: int) -> Referent:
        """Whom the mention with this head means."""
        index = self.mention_at[token]
        if index == NOBODY or self.person_of[index] == NOBODY:
            return NO_REFERENT
        if self.named[index] != NOBODY:
            return Referent(self.person_of[index], 1.0)
        return Referent(self.person_of[index], float(self._confidence[index]) ** 2 * _AT_BEST)

    def may_be(self, person: int, gender: Gender) -> bool:
        return person == NOBODY or {gender, self.genders[person]} != {Gender.MALE, Gender.FEMALE}

    def is_fact(self, predicate: int) -> bool:
        """Whether a clause is told as true, and not under a wish, a fear or an "as though"."""
        text, token = self.text, predicate
        if text.features[token] & Feature.INFINITIVE or self._is_a_gerund(token):
            return False
        for _ in range(_DEEPEST):
            round_it = {text.lemma[child].lower() for child in self.children(token)}
            if (
                self.tree.is_negated[token]
                or self.tree.is_unreal[token]
                or not round_it.isdisjoint(self.words.supposing_marks)
            ):
                return False
            if self._is_inverted(token):
                return False
            role, token = text.role[token], text.head[token]
            if role not in _FREE_STANDING and self.lemma(token) in self.words.supposing:
                return False
            if role not in _SHARING_MOOD:
                break
        return True

    def _is_a_gerund(self, token: int) -> bool:
        """As in "her marrying Hugh"."""
        return self.text.pos[token] == Pos.VERB and bool(self.children(token, Role.POSSESSOR))

    def _is_inverted(self, token: int) -> bool:
        """As in "had she married him"."""
        if self.text.role[token] != Role.ADVERBIAL_CLAUSE:
            return False
        roles = [self.text.role[child] for child in self.children(token) if self.text.pos[child] != Pos.PUNCT]
        return len(roles) > 1 and roles[0] == Role.AUXILIARY and roles[1] in SUBJECTS

    def is_spoken(self, token: int) -> bool:
        return bool(self.discourse.turn_at[token] != NOBODY)

    def voice(self, token: int) -> Referent:
        """Who says these words: the speaker, or a narrator."""
        if self.discourse.is_retold[token]:
            return NO_REFERENT
        if (turn := self.discourse.turn_at[token]) != NOBODY:
            return Referent(int(self.speakers.speaker[turn]), float(self.speakers.confidence[turn]) * _TRACED)
        places, narrators = self._narrators
        if not len(places):
            return NO_REFERENT
        nearest = np.abs(places - token).argmin()
        is_near = abs(places[nearest] - token) < _NARRATOR_REACH
        return Referent(narrators[nearest], _TRACED) if is_near else NO_REFERENT

    def hearer(self, token: int) -> Referent:
        turn = self.discourse.turn_at[token]
        if turn == NOBODY or self.discourse.is_retold[token]:
            return NO_REFERENT
        return Referent(int(self.speakers.addressee[turn]), _TRACED**2)

    def subject_over(self, token: int) -> Referent:
        """That of the nearest clause that has one."""
        for _ in range(_DEEPEST):
            above = self.text.head[token]
            if (subject := self.discourse.subject[above]) not in (NOBODY, token):
                person, confidence = self.at(subject)
                return Referent(person, confidence * _TRACED)
            token = above
        return NO_REFERENT

    @cached_property
    def nouns_as_names(self) -> set[str]:
        """Someone whom the narration calls simply «мать» is not the mother of whoever is near."""
        discourse = self.discourse
        own = (discourse.columns.form == Form.DESCRIPTION) & (self.roster.person != NOBODY)
        counts = Counter(discourse.mentions[index].key for index in np.flatnonzero(own).tolist())
        return {noun for noun, count in counts.items() if count >= _AS_A_NAME}

    @cached_property
    def _narrators(self) -> tuple[np.ndarray, list[int]]:
        discourse, named = self.discourse, self.roster.person
        own = (discourse.columns.person == 1) & (named != NOBODY) & (discourse.turn_of == NOBODY)
        return discourse.heads[own], named[own].tolist()


def nearest_naming(discourse: Discourse, roster: Roster, one: int, other: int) -> list[int]:
    """The two tokens at which they are named nearest each other, if both are named."""
    both = np.flatnonzero((roster.person == one) | (roster.person == other))
    heads, changes = discourse.heads[both], np.flatnonzero(np.diff(roster.person[both]))
    return heads[changes[np.diff(heads)[changes].argmin()] :][:2].tolist() if len(changes) else []
