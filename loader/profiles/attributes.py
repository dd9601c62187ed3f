"""The adjectives, roles and possessions that a book gives its characters."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..characters.annotation import Annotation
from ..grammar.clauses import find_negated, find_unreal
from ..records.book_facts import WordKind
from ..records.mention import NOBODY, Form, Gender
from ..records.tokens import Feature, Pos, Role
from .plain_words import PlainWords

# A word is given to a pronoun's or description's character only if that is as sure as this.
_SURE = 0.9
# In tokens: further off, a parser's attachments are too often wrong.
_BESIDE, _SAME_CLAUSE = 4, 10
_MOSTLY = 0.75

Pairs = tuple[np.ndarray, np.ndarray]


class Given(NamedTuple):
    """A row for each time that a word is given to a mention."""

    mention: np.ndarray
    token: np.ndarray
    kind: np.ndarray


def find_attributes(annotation: Annotation, plain: PlainWords) -> Given:
    reader = _Reader(annotation, plain)
    found = {
        WordKind.ADJECTIVE: reader.adjectives(),
        WordKind.ROLE: reader.roles(),
        WordKind.POSSESSION: reader.possessions(),
    }
    mention, token = (np.concatenate(side) for side in zip(*found.values(), strict=True))
    kind = np.repeat(list(found), [len(own) for own, _ in found.values()])
    kept = reader.is_sure[mention] & (plain.at[token] != NOBODY)
    return Given(mention[kept], token[kept], kind[kept])


class _Reader:
    """Each method gives mentions, and the token of the word that each is given."""

    def __init__(self, annotation: Annotation, plain: PlainWords) -> None:
        self.plain = plain
        self.discourse = discourse = annotation.discourse
        self.tree, self.language, meant = discourse.tree, discourse.language, annotation.meant
        tree, self.words = discourse.tree, discourse.language.describing
        self.is_sure = np.append((meant.person != NOBODY) & (meant.confidence >= _SURE), False)
        self.genders = np.append(annotation.naming.roster().genders, Gender.UNKNOWN)[meant.person]
        forms = np.array([mention.form for mention in discourse.mentions] + [NOBODY])
        self.form_at = forms[discourse.mention_at[:-1]]
        self.position = np.arange(len(tree.head))
        self.is_negated = find_negated(tree)
        self.is_doubtful = self.is_negated | find_unreal(tree, self.is_negated)
        self.is_doubtful |= tree.governs(tree.spelled(self.words.hedges)) | tree.has(Feature.INFINITIVE)
        is_fancied = tree.spelled(self.words.fancying_verbs) | self.is_doubtful
        self.is_doubtful |= tree.plays(Role.CLAUSAL_COMPLEMENT, Role.OPEN_COMPLEMENT) & is_fancied[tree.head]
        self.said_of = self._said_of()

    def _said_of(self) -> np.ndarray:
        """For each predicate that is told as true, the mention of its subject."""
        tree, subject = self.tree, self.discourse.subject
        under_verb = tree.plays(Role.PREDICATE, Role.OPEN_COMPLEMENT, Role.OBLIQUE)
        under_verb &= tree.spelled(self.words.linking_verbs)[tree.head] & ~tree.governs(tree.plays(Role.CASE))
        under_verb &= ~tree.plays(Role.OBLIQUE) | tree.has(Feature.INSTRUMENTAL)
        clause = np.where(under_verb, tree.head, self.position)
        is_said = under_verb | tree.governs(tree.plays(Role.SUBJECT))
        is_said &= ~self.is_doubtful & ~self.is_doubtful[clause] & tree.tagged(Pos.ADJ, Pos.NOUN)
        # "Ada and Hugh were" and "who was" are left to chance too often.
        own = subject[clause]
        is_said &= (own != NOBODY) & (np.abs(own - self.position) <= _SAME_CLAUSE) & (own != self.position)
        found = np.where(is_said, self.discourse.mention_at[own], NOBODY)
        # "Tall and proud".
        also = tree.plays(Role.CONJUNCT) & (tree.tokens.pos == tree.tokens.pos[tree.head]) & (found == NOBODY)
        also &= (self.position - tree.head <= _BESIDE) & ~self.is_doubtful
        for _ in range(2):
            found = np.where(also & ~tree.governs(tree.plays(Role.SUBJECT)), found[tree.head], found)
        return found

    def adjectives(self) -> Pairs:
        tree = self.tree
        is_adjective = (
            tree.tagged(Pos.ADJ) & ~self.plain.among(self.words.empty_adjectives) & ~self.is_doubtful
        )
        # "Glad to see you" and "fond of music" are no traits without the rest.
        completing = (
            Role.OPEN_COMPLEMENT,
            Role.CLAUSAL_COMPLEMENT,
            Role.OBLIQUE,
            Role.OBJECT,
            Role.NOUN_MODIFIER,
        )
        is_adjective &= ~tree.governs(tree.plays(*completing))
        # «Нелепо» is said of no person.
        is_adjective &= ~tree.has(Feature.NEUTER | Feature.PLURAL)
        is_cut_short = np.roll(tree.tagged(Pos.ADP, Pos.PART, Pos.ADJ, Pos.VERB), -1) & (
            self.said_of != NOBODY
        )
        is_adjective &= ~is_cut_short & ~tree.governs(tree.plays(Role.DETERMINER))
        noun = tree.climb(tree.head, tree.plays(Role.ADJECTIVE))
        on_noun = tree.plays(Role.ADJECTIVE) | (
            tree.plays(Role.CONJUNCT) & tree.plays(Role.ADJECTIVE)[tree.head]
        )
        on_noun &= (noun > self.position) & (noun - self.position <= _BESIDE)
        # "A new Bishop" is not the one who bears the name.
        is_another = tree.governs(tree.spelled(self.language.reference.introducing)) & (
            self.form_at == Form.NAME
        )
        on_noun &= ~self._is_addressed[noun] & ~is_another[noun]
        # "A handsome man" is said of the subject, if it is said of anyone.
        is_person = self.form_at[noun] == Form.DESCRIPTION
        of_noun = np.where(is_person & (self.said_of[noun] != NOBODY), self.said_of[noun], self._at(noun))
        return _pairs(np.where(on_noun, of_noun, self.said_of), is_adjective)

    def roles(self) -> Pairs:
        tree, reference = self.tree, self.language.reference
        is_role = (self.form_at == Form.DESCRIPTION) & ~tree.spelled(self.words.empty_roles)
        is_role &= ~tree.has(Feature.PLURAL) & ~self.is_negated
        is_role &= ~tree.governs(self.plain.among({*reference.comparing, *reference.quantifying}))
        is_role &= ~self._is_addressed & ~tree.governs(self.plain.among(self.language.kinship.spoiling))
        mention, token = _pairs(
            np.where(self.said_of != NOBODY, self.said_of, self._at(self.position)), is_role
        )
        nouns = [self.discourse.mentions[index].gender for index in self._at(token).tolist()]
        fits = np.array(nouns, int) * self.genders[mention] != Gender.MALE * Gender.FEMALE
        return mention[fits], token[fits]

    @cached_property
    def _is_addressed(self) -> np.ndarray:
        """With the noun in "ask your aunt, Ada", which is too like "ask your aunt Ada"."""
        discourse, found = self.discourse, np.zeros(len(self.position), bool)
        found[discourse.heads[[index for turn in discourse.turns for index in turn.vocatives]]] = True
        firsts = np.array(discourse.firsts, int)
        before_name = (self.form_at[discourse.heads[1:]] == Form.NAME) & (
            firsts[1:] - discourse.heads[:-1] == 2
        )
        found[discourse.heads[:-1][before_name & (discourse.turn_of[:-1] != NOBODY)]] = True
        return found

    def possessions(self) -> Pairs:
        tree = self.tree
        has_case = tree.governs(tree.plays(Role.CASE) & tree.tagged(Pos.ADP))
        owning = tree.plays(Role.POSSESSOR) | (tree.plays(Role.DETERMINER) & (self.form_at == Form.PRONOUN))
        is_genitive = tree.has(Feature.GENITIVE) | (self.form_at == Form.PRONOUN)
        if self.language.has_cases:
            is_after = (tree.head < self.position) | (self.form_at == Form.PRONOUN)
            owning |= tree.plays(Role.NOUN_MODIFIER) & is_genitive & is_after & ~has_case
        is_led = tree.governs(tree.plays(Role.CASE) & tree.spelled(self.words.owning_prepositions))
        owning |= tree.plays(Role.NOUN_MODIFIER) & is_led & (self.form_at == Form.NAME)
        owning &= np.abs(tree.head - self.position) <= _BESIDE
        owner = self._at(tree.child(owning))
        is_own = tree.governs(self.plain.among(self.words.reflexive_possessives))
        is_own &= tree.plays(Role.OBJECT, Role.OBLIQUE) & tree.governs(tree.plays(Role.SUBJECT))[tree.head]
        owner = np.where(is_own, self._at(self.discourse.subject[tree.head]), owner)
        is_thing = (
            tree.tagged(Pos.NOUN) & (self.form_at == NOBODY) & ~tree.spelled(self.words.empty_possessions)
        )
        # In "made her dance" and "gives his sister pleasure", a tagger sees a possession.
        word = tree.tokens.word
        is_thing &= (np.bincount(word, tree.tagged(Pos.NOUN)) > _MOSTLY * np.bincount(word))[word]
        is_thing &= ~np.roll(tree.spelled(self.language.reference.kin), 1)
        # ", my love," is someone addressed.
        is_mark = tree.tagged(Pos.PUNCT)
        is_thing &= ~(np.roll(is_mark, 2) & np.roll(is_mark, -1))
        return _pairs(owner, is_thing)

    def _at(self, tokens: np.ndarray) -> np.ndarray:
        return self.discourse.mention_at[tokens]


def _pairs(mention: np.ndarray, chosen: np.ndarray) -> Pairs:
    tokens = np.flatnonzero(chosen & (mention != NOBODY))
    return mention[tokens], tokens
