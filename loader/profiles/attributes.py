"""The adjectives, roles and possessions that a book gives its characters."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..annotation.annotation import Annotation
from ..annotation.arrays import may_agree
from ..records.book_facts import WordKind
from ..records.kin import Relation
from ..records.mention import NOBODY, Form, Gender
from ..records.tokens import Feature, Pos, Role
from .plain_words import PlainWords

# The least confidence in a pronoun's or description's referent for a word to be given to that character.
_SURE = 0.9
# In tokens: further off, a parser's attachments are too often wrong.
_BESIDE, _SAME_CLAUSE = 4, 10
# A possession must be tagged as a noun in this share of its uses.
_MOSTLY = 0.75
_COMPLETING = (Role.OPEN_COMPLEMENT, Role.CLAUSAL_COMPLEMENT, Role.OBLIQUE, Role.OBJECT, Role.NOUN_MODIFIER)

_IndexPairs = tuple[np.ndarray, np.ndarray]


class GivenWords(NamedTuple):
    """A row for each time that a word is given to a mention."""

    mention: np.ndarray
    token: np.ndarray
    kind: np.ndarray


def find_attributes(annotation: Annotation, plain: PlainWords) -> GivenWords:
    finder = _AttributeFinder(annotation, plain)
    found = {
        WordKind.ADJECTIVE: finder.adjectives(),
        WordKind.ROLE: finder.roles(),
        WordKind.POSSESSION: finder.possessions(),
    }
    mention, token = (np.concatenate(side) for side in zip(*found.values(), strict=True))
    kind = np.repeat(list(found), [len(own) for own, _ in found.values()])
    kept = finder.is_sure[mention] & (plain.at[token] != NOBODY)
    return GivenWords(mention[kept], token[kept], kind[kept])


class _AttributeFinder:
    """Each public method returns mentions (or NOBODY), and the token of the word that each is given."""

    def __init__(self, annotation: Annotation, plain: PlainWords) -> None:
        self.plain = plain
        self.discourse = discourse = annotation.discourse
        self.tree, self.language, meant = discourse.tree, discourse.language, annotation.referents
        tree, self.words = discourse.tree, discourse.language.describing
        self.is_sure = np.append((meant.person != NOBODY) & (meant.confidence >= _SURE), False)
        self.genders = np.append(annotation.naming.roster().genders, Gender.UNKNOWN)[meant.person]
        # For each token, whether it heads a mention of that form.
        self.is_name, self.is_description, self.is_pronoun = (self._heads(form) for form in Form)
        self.position = np.arange(len(tree.head))
        self.is_doubtful = tree.is_negated | tree.is_unreal
        self.is_doubtful |= tree.governs(tree.spelled(self.words.hedges)) | tree.has(Feature.INFINITIVE)
        is_fancied = tree.spelled(self.words.fancying_verbs) | self.is_doubtful
        self.is_doubtful |= tree.plays(Role.CLAUSAL_COMPLEMENT, Role.OPEN_COMPLEMENT) & is_fancied[tree.head]
        self.said_of = self._said_of()

    def _heads(self, form: Form) -> np.ndarray:
        found = np.zeros(len(self.tree.head), bool)
        found[self.discourse.heads] = self.discourse.columns.form == form
        return found

    def _said_of(self) -> np.ndarray:
        """For each predicate that is told as true, the mention of its subject."""
        tree, subject = self.tree, self.discourse.subject
        under_verb = tree.plays(Role.PREDICATE, Role.OPEN_COMPLEMENT, Role.OBLIQUE)
        under_verb &= tree.spelled(self.words.linking_verbs)[tree.head] & ~tree.governs(tree.plays(Role.CASE))
        under_verb &= ~tree.plays(Role.OBLIQUE) | tree.has(Feature.INSTRUMENTAL)
        has_subject = tree.governs(tree.plays(Role.SUBJECT))
        said = np.flatnonzero((under_verb | has_subject) & ~self.is_doubtful & tree.tagged(Pos.ADJ, Pos.NOUN))
        clause = np.where(under_verb[said], tree.head[said], said)
        # The subjects of "Ada and Hugh were" and "who was" are too often parsed wrongly.
        own = subject[clause]
        kept = (
            ~self.is_doubtful[clause] & (own != NOBODY) & (np.abs(own - said) <= _SAME_CLAUSE) & (own != said)
        )
        found = np.full(len(tree.head), NOBODY)
        found[said[kept]] = self._at(own[kept])
        # "Tall and proud".
        also = np.flatnonzero(
            tree.plays(Role.CONJUNCT) & (found == NOBODY) & ~self.is_doubtful & ~has_subject
        )
        head = tree.head[also]
        kept = (tree.tokens.pos[also] == tree.tokens.pos[head]) & (also - head <= _BESIDE)
        for _ in range(2):
            found[also[kept]] = found[head[kept]]
        return found

    def adjectives(self) -> _IndexPairs:
        tree = self.tree
        # "The late Ada Thorne" has no such trait.
        is_empty = self.plain.among({*self.words.empty_adjectives, *self.language.drama.former})
        is_adjective = tree.tagged(Pos.ADJ) & ~is_empty & ~self.is_doubtful
        # "Glad to see you" and "fond of music" are no traits without the rest.
        is_adjective &= ~tree.governs(tree.plays(*_COMPLETING))
        # «Нелепо» is said of no person.
        is_adjective &= ~tree.has(Feature.NEUTER | Feature.PLURAL)
        is_cut_short = np.roll(tree.tagged(Pos.ADP, Pos.PART, Pos.ADJ, Pos.VERB), -1) & (
            self.said_of != NOBODY
        )
        is_adjective &= ~is_cut_short & ~tree.governs(tree.plays(Role.DETERMINER))
        token, modifies = np.flatnonzero(is_adjective), tree.plays(Role.ADJECTIVE)
        noun = tree.climb(tree.head[token], modifies)
        on_noun = modifies[token] | (tree.plays(Role.CONJUNCT)[token] & modifies[tree.head[token]])
        on_noun &= (noun > token) & (noun - token <= _BESIDE)
        # "A new Bishop" is not the one who bears the name.
        is_another = tree.governs(tree.spelled(self.language.reference.introducing)) & self.is_name
        on_noun &= ~self._is_addressed[noun] & ~is_another[noun]
        # "A handsome man" is said of the subject, if it is said of anyone.
        is_said = self.is_description[noun] & (self.said_of[noun] != NOBODY)
        of_noun = np.where(is_said, self.said_of[noun], self._at(noun))
        mention = np.where(on_noun, of_noun, self.said_of[token])
        persons = np.append(self.discourse.columns.person, 0)
        # "I am afraid" and "you are right" are turns of talk.
        is_talk = (self.discourse.turn_at[token] != NOBODY) & np.isin(persons[mention], (1, 2))
        return mention[~is_talk], token[~is_talk]

    def roles(self) -> _IndexPairs:
        tree, reference = self.tree, self.language.reference
        # Talk gives roles in jest, in anger and by mistaken commas. Relatives are for the family to state.
        is_role = self.is_description & (self.discourse.turn_at == NOBODY)
        is_role &= ~tree.spelled(
            self.words.empty_roles | reference.kin | self.language.kinship.nouns.keys() - self._servants()
        )
        is_role &= ~tree.has(Feature.PLURAL) & ~tree.is_negated
        is_role &= ~tree.governs(self.plain.among({*reference.comparing, *reference.quantifying}))
        is_role &= ~self._is_addressed & ~tree.governs(self.plain.among(self.language.kinship.spoiling))
        token = np.flatnonzero(is_role)
        mention = np.where(self.said_of[token] != NOBODY, self.said_of[token], self._at(token))
        fits = may_agree(self.discourse.columns.gender[self._at(token)], self.genders[mention])
        return mention[fits], token[fits]

    def _servants(self) -> set[str]:
        nouns = self.language.kinship.nouns
        return {noun for noun, word in nouns.items() if word.relation == Relation.SERVANT}

    @cached_property
    def _is_addressed(self) -> np.ndarray:
        """Vocatives, and the noun in "ask your aunt, Ada", which is too like "ask your aunt Ada"."""
        discourse, found = self.discourse, np.zeros(len(self.position), bool)
        found[discourse.heads[discourse.is_vocative]] = True
        later = discourse.columns[1:]
        before_name = (later.form == Form.NAME) & (later.first - discourse.heads[:-1] == 2)
        found[discourse.heads[:-1][before_name & (discourse.turn_of[:-1] != NOBODY)]] = True
        return found

    def possessions(self) -> _IndexPairs:
        tree = self.tree
        has_case = tree.governs(tree.plays(Role.CASE) & tree.tagged(Pos.ADP))
        owning = tree.plays(Role.POSSESSOR) | (tree.plays(Role.DETERMINER) & self.is_pronoun)
        is_genitive = tree.has(Feature.GENITIVE) | self.is_pronoun
        if self.language.has_cases:
            is_after = (tree.head < self.position) | self.is_pronoun
            owning |= tree.plays(Role.NOUN_MODIFIER) & is_genitive & is_after & ~has_case
        is_led = tree.governs(tree.plays(Role.CASE) & tree.spelled(self.words.owning_prepositions))
        owning |= tree.plays(Role.NOUN_MODIFIER) & is_led & self.is_name
        owning[owning] = np.abs(tree.head[owning] - self.position[owning]) <= _BESIDE
        is_own = tree.governs(self.plain.among(self.words.reflexive_possessives))
        is_own &= tree.plays(Role.OBJECT, Role.OBLIQUE) & tree.governs(tree.plays(Role.SUBJECT))[tree.head]
        is_thing = (
            tree.tagged(Pos.NOUN)
            & (self.discourse.mention_at[:-1] == NOBODY)
            & ~tree.spelled(self.words.empty_possessions)
        )
        # In "made her dance" and "gives his sister pleasure", a tagger sees a possession.
        word = tree.tokens.word
        is_thing &= (np.bincount(word, tree.tagged(Pos.NOUN)) > _MOSTLY * np.bincount(word)).take(word)
        is_thing &= ~np.roll(tree.spelled(self.language.reference.kin), 1)
        # ", my love," is someone addressed.
        is_mark = tree.tagged(Pos.PUNCT)
        is_thing &= ~(np.roll(is_mark, 2) & np.roll(is_mark, -1))
        token = np.flatnonzero(is_thing)
        owner = np.where(is_own[token], tree.subject[tree.head[token]], tree.child(owning)[token])
        return self._at(owner), token

    def _at(self, tokens: np.ndarray) -> np.ndarray:
        return self.discourse.mention_at[tokens]
