"""What the grammar says of each mention, as columns."""

from collections.abc import Mapping, Set
from typing import NamedTuple

import numpy as np
from msgspec.structs import astuple

from ...grammar.clauses import ON_NOUN
from ...records.columns import MentionColumns, numbered
from ...records.mention import NOBODY, Form, Gender, Kind
from ...records.tokens import Feature, Pos, Role
from ..arrays import may_agree, previous_alike
from ..discourse import Discourse
from ..roster import Roster

_DEEPEST = 6
# In tokens.
_THING_REACH, _JUST_USED = 30, 300


class Candidates(NamedTuple):
    """A row for each person whom a mention may mean."""

    mention: np.ndarray
    person: np.ndarray


class MentionTable:
    """`features` are the columns that the networks read as they stand."""

    def __init__(self, discourse: Discourse, roster: Roster, known: Mapping[int, int]) -> None:
        self.discourse, tokens = discourse, discourse.text.tokens
        things = _things(discourse)
        own = MentionColumns(*map(np.append, astuple(discourse.columns), astuple(things)))
        order = np.argsort(own.first, kind="stable")
        own = own[order]
        self.size, self.people = len(own), len(roster.genders)
        self.is_thing = order >= len(discourse.mentions)
        # The row of each of the discourse's mentions.
        self.rows = np.flatnonzero(~self.is_thing)
        self.first, self.stop, self.head, self.grammatical_person = own.first, own.stop, own.head, own.person
        self._is_definite = own.definite > 0
        lemmas = [discourse.text.lemma[token] for token in things.head.tolist()]
        self.keys, key = numbered([mention.key for mention in discourse.mentions] + lemmas)
        self.key = key[order]
        self.is_name, self.is_description, self.is_pronoun = (own.form == form for form in Form)
        self.sentence, self.chapter = discourse.tree.sentences[self.head], discourse.chapter[self.head]
        self.paragraph = tokens.paragraph_numbers()[self.head]

        self.named = np.full(self.size, NOBODY)
        self.named[self.rows] = roster.person
        self.named[self.rows[list(known)]] = list(known.values())
        self.is_known = np.zeros(self.size, bool)
        self.is_known[self.rows[list(known)]] = True
        self.is_settled = self.is_name | self.is_thing | self.is_known | (self.named != NOBODY)
        self.row_at = np.full(len(tokens) + 1, NOBODY)
        self.row_at[self.head] = np.arange(self.size)
        self.genders = np.append(roster.genders, Gender.UNKNOWN).astype(int)
        self.gender = np.where(
            self.is_pronoun | (self.genders[self.named] == 0), own.gender, self.genders[self.named]
        )
        # One person, who is neither "I" nor "you".
        self.is_third = (
            (self.grammatical_person == 3)
            & ((self.named != NOBODY) | ((own.plural == 0) & (~self.is_name | (own.kind == Kind.PERSON))))
            & ~self.is_thing
        )
        self._read_turns()
        self._read_clauses()
        self.features = self._features()

    def _read_turns(self) -> None:
        self.turn = self.discourse.turn_at[self.head]
        self.is_spoken, self.is_retold = self.turn != NOBODY, self.discourse.is_retold[self.head]
        # The turn that each mention is the speech tag of.
        self.tagged = np.full(self.size, NOBODY)
        tags = self.discourse.turn_columns.tag
        self.tagged[self.rows[tags[tags != NOBODY]]] = np.flatnonzero(tags != NOBODY)
        self.is_vocative = np.zeros(self.size, bool)
        self.is_vocative[self.rows] = self.discourse.is_vocative
        is_you = (self.grammatical_person == 2) & self.is_spoken
        self.is_address = (is_you | (self.is_vocative & self.is_third)) & ~self.is_retold

    def _read_clauses(self) -> None:
        discourse, tree = self.discourse, self.discourse.tree
        language, mention_at = discourse.language, self.row_at
        self.phrase = tree.phrase(self.head)
        self.role, self.governor = tree.tokens.role[self.phrase], tree.head[self.phrase]
        self.is_subject = np.isin(self.role, (Role.SUBJECT, Role.PASSIVE_SUBJECT))
        # Where there are cases, a possessor is a determiner or a genitive.
        owning = tree.plays(Role.POSSESSOR) | (tree.plays(Role.DETERMINER) & (mention_at[:-1] != NOBODY))
        owning |= (
            tree.plays(Role.NOUN_MODIFIER) & tree.has(Feature.GENITIVE) & ~tree.governs(tree.plays(Role.CASE))
        )
        self.is_possessor = owning[self.phrase]
        self.is_possessed = tree.governs(owning)[self.head]
        self.possessor = mention_at[tree.child(owning)[self.head]]
        is_clause = tree.tagged(Pos.VERB, Pos.AUX) | tree.plays(Role.ROOT) | (discourse.subject >= 0)
        self.clause = tree.climb(self.governor, ~is_clause)
        self.outer_clause = tree.climb(tree.head[self.clause], ~is_clause)
        self.subject = mention_at[discourse.subject[self.clause]]
        self.outer_subject = mention_at[discourse.subject[self.outer_clause]]
        # "Sa" does not show the owner's gender, but mostly refers to the subject, which may show it.
        is_open = self.is_pronoun & self.is_possessor & self.is_third & (self.gender == Gender.UNKNOWN)
        is_open &= (self.subject != NOBODY) & self.is_third[self.subject]
        self.gender[is_open] = self.gender[self.subject[is_open]]
        self.is_reflexive = self.keyed(language.reflexive_pronouns)
        # In "Ada saw her", "her" is not Ada.
        is_argument = (self.governor == self.clause) & ~self.is_subject & (self.role != Role.PREDICATE)
        self.shuns_subject = ~self.is_reflexive & np.where(
            self.is_possessor, not language.possessives_reflect, is_argument
        )

    def fits(self, gender: Gender) -> np.ndarray:
        """The mentions that a word of this gender may refer to."""
        return self.is_third & may_agree(self.gender, gender)

    def may_be(self, mention: np.ndarray, person: np.ndarray) -> np.ndarray:
        return may_agree(self.gender[mention], self.genders[person])

    def keyed(self, words: Set[str]) -> np.ndarray:
        return np.array([key in words for key in self.keys], bool)[self.key]

    def _features(self) -> dict[str, np.ndarray]:
        tree, language = self.discourse.tree, self.discourse.language
        words, head = language.reference, self.head
        before_noun = tree.plays(Role.DETERMINER, Role.ADJECTIVE, Role.OTHER)
        depth, above = np.zeros(self.size), self.clause
        for _ in range(_DEEPEST):
            depth += (tree.head[above] != above) & (tree.tokens.role[above] != Role.CONJUNCT)
            above = tree.head[above]

        is_definite = self._is_definite.copy()
        if not language.speech.articles:
            # With no article to say so, a noun is someone known if it acts or has just been used.
            last = previous_alike(self.key)
            is_definite &= self.is_subject | ((last != NOBODY) & (head - head[last] < _JUST_USED))

        def noun_has(children: np.ndarray) -> np.ndarray:
            return self.is_description & tree.governs(children)[head]

        return {
            "name": self.is_name,
            "description": self.is_description,
            "thing": self.is_thing,
            "neuter": self.is_thing & tree.has(Feature.NEUTER)[head],
            "after preposition": tree.governs(tree.plays(Role.CASE) & tree.tagged(Pos.ADP))[self.phrase],
            "spoken": self.is_spoken,
            "genderless": self.gender == Gender.UNKNOWN,
            "subject": self.is_subject,
            "object": np.isin(self.role, (Role.OBJECT, Role.INDIRECT_OBJECT)),
            "possessor": self.is_possessor,
            "predicate": np.isin(self.role, (Role.PREDICATE, Role.OPEN_COMPLEMENT))
            | noun_has(tree.plays(Role.SUBJECT, Role.COPULA)),
            "modifier": np.isin(self.role, (Role.NAME_PART, Role.ADJECTIVE)),
            "apposed": tree.tokens.role[head] == Role.APPOSITION,
            "joined": (tree.plays(Role.CONJUNCT) | tree.governs(tree.plays(Role.CONJUNCT)))[head],
            "vocative": self.is_vocative,
            "tag": self.tagged != NOBODY,
            "reflexive": self.is_reflexive,
            "depth": depth / 2,
            "opens sentence": np.diff(self.sentence, prepend=-1) > 0,
            "opens paragraph": np.diff(self.paragraph, prepend=-1) > 0,
            "of saying": tree.spelled({*language.speech_verbs, *language.thought_verbs})[self.clause],
            "introduced": noun_has(before_noun & tree.spelled(words.introducing)),
            "quantified": noun_has(before_noun & tree.spelled(words.quantifying)),
            "pointed at": noun_has(before_noun & tree.spelled(words.pointing)),
            "possessed": self.is_description & self.is_possessed,
            "definite": self.is_description & ~self.is_possessed & is_definite,
            "compared": noun_has(tree.spelled(words.comparing)),
            "qualified": noun_has(tree.plays(Role.ADJECTIVE)),
            "restricted": tree.governs(tree.plays(*ON_NOUN, Role.NOUN_MODIFIER))[head],
            # "Sa femme" is kin, and "la femme" anyone.
            "kin": self.keyed(words.kin) & (self.is_possessed | ~self.keyed(words.anyone)),
            "relation": self.keyed(words.relations),
            "animal": self.keyed(words.animals) & self.is_description,
            "anyone": self.keyed(words.anyone) & ~(self.is_possessed & self.keyed(words.kin)),
        }


def _things(discourse: Discourse) -> MentionColumns:
    """The lifeless nouns shortly before a "he" or "she" that may stand for one."""
    tree, own = discourse.tree, discourse.columns
    if not discourse.language.reference.things_have_gender:
        return own[:0]
    pronouns = own.head[(own.form == Form.PRONOUN) & (own.person == 3)]
    is_thing = tree.tagged(Pos.NOUN) & ~tree.has(Feature.PLURAL) & (discourse.mention_at[:-1] == NOBODY)
    if discourse.language.speech.articles:
        # French and German mostly have other words for a thing after a preposition: "y", "darauf".
        is_thing &= tree.plays(Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT)
    nouns = np.flatnonzero(is_thing & tree.has(Feature.MASCULINE | Feature.FEMININE | Feature.NEUTER))
    nouns = nouns[np.append(pronouns, np.inf)[np.searchsorted(pronouns, nouns)] - nouns <= _THING_REACH]
    gender = np.where(tree.has(Feature.FEMININE)[nouns], Gender.FEMALE, Gender.MALE)
    each = np.ones_like(nouns)
    return MentionColumns(
        first=nouns, stop=nouns + 1, head=nouns, form=Form.DESCRIPTION * each, kind=Kind.OTHER * each,
        gender=gender, person=3 * each, plural=0 * each, definite=each,
    )  # fmt: skip
