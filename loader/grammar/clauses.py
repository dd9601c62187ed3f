"""Each clause's subject, stated or understood, and its voice, polarity and mood."""

import numpy as np

from ..records.tokens import Feature, Role
from . import words
from .tree import LONGEST_CHAIN, Tree

SUBJECTS = (Role.SUBJECT, Role.PASSIVE_SUBJECT)
OBJECTS = (Role.OBJECT, Role.INDIRECT_OBJECT)
CHAINED = (Role.CONJUNCT, Role.SERIAL, Role.PARATAXIS)
ON_NOUN = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE)
AGREEMENT = Feature.MASCULINE | Feature.FEMININE | Feature.NEUTER | Feature.PLURAL


def find_subjects(tree: Tree) -> np.ndarray:
    """For each token taken as a predicate, the head of its subject."""
    subject = tree.child(tree.plays(*SUBJECTS))
    stated = np.flatnonzero(subject >= 0)
    subject[stated] = antecedents(tree, subject[stated])
    lacking = subject < 0

    # "A man walking by": the noun that the clause hangs under.
    on_noun = lacking & tree.plays(*ON_NOUN) & ~tree.has(Feature.INFINITIVE) & ~tree.verbs[tree.head]
    # Before its noun, only agreement shows that the noun is the subject.
    on_noun &= (tree.head < np.arange(len(subject))) | tree.has(AGREEMENT)
    subject[on_noun] = tree.phrase(tree.head[on_noun])

    # "Ada asked Hugh to stay": the object of the verb above.
    controller = tree.child(tree.plays(*OBJECTS))
    controller[tree.spelled(words.PROMISING_VERBS)] = -1
    open_ = np.flatnonzero(lacking & tree.plays(Role.OPEN_COMPLEMENT))
    subject[open_] = controller[tree.head[open_]]

    # "Ada rose and left", "wished to leave", "smiling, Ada left": the subject of the verb above.
    sharing = tree.plays(*CHAINED, Role.OPEN_COMPLEMENT, Role.ADVERBIAL_CLAUSE)
    sharing &= ~tree.has(Feature.IMPERATIVE) & ~tree.spelled(words.IMPERSONAL_VERBS)
    waiting = np.flatnonzero((subject < 0) & sharing)
    for _ in range(LONGEST_CHAIN):
        subject[waiting] = subject[tree.head[waiting]]
        waiting = waiting[subject[waiting] < 0]
    return subject


def antecedents(tree: Tree, numbers: np.ndarray) -> np.ndarray:
    """These arguments, with each relative pronoun replaced by the noun that it stands for."""
    numbers = numbers.copy()
    relative = np.flatnonzero(tree.relative_pronouns[numbers])
    within = tree.plays(Role.CONJUNCT, Role.OPEN_COMPLEMENT, Role.CLAUSAL_COMPLEMENT)
    clause = tree.climb(tree.head[numbers[relative]], within)
    attached = tree.plays(*ON_NOUN)[clause]
    numbers[relative[attached]] = tree.phrase(tree.head[clause[attached]])
    return numbers


def find_passives(tree: Tree) -> np.ndarray:
    passive = tree.has(Feature.PASSIVE)
    passive |= tree.governs(tree.plays(Role.PASSIVE_SUBJECT, Role.PASSIVE_AUXILIARY, Role.AGENT))
    # An English past participle with no "have" of its own: "Hugh, thanked by all", "was seized and bound".
    bare = tree.has(Feature.PARTICIPLE) & tree.has(Feature.PAST) & ~tree.has(AGREEMENT)
    bare &= ~tree.governs(tree.plays(Role.AUXILIARY, Role.SUBJECT, Role.OBJECT))
    passive |= bare & tree.plays(Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.OPEN_COMPLEMENT)
    return tree.inherit(passive, bare & tree.plays(Role.CONJUNCT))


def find_negated(tree: Tree) -> np.ndarray:
    negative = tree.has(Feature.NEGATIVE)
    particles = negative & tree.plays(Role.ADVERB, Role.PARTICLE, Role.AUXILIARY, Role.OTHER)
    return tree.inherit(tree.governs(particles) | (negative & tree.verbs), _under_same_auxiliary(tree))


def find_unreal(tree: Tree, negated: np.ndarray) -> np.ndarray:
    """Clauses that are wished, ordered, supposed or asked, not told as fact."""
    unreal = tree.has(Feature.IMPERATIVE | Feature.MODAL)
    modals = tree.has(Feature.MODAL) | tree.spelled(words.MODALS)
    unreal |= tree.governs(modals & tree.plays(Role.AUXILIARY, Role.PASSIVE_AUXILIARY))
    unreal |= tree.governs(tree.spelled(words.CONDITIONS))
    unreal |= _questions(tree)
    complement = tree.plays(Role.OPEN_COMPLEMENT)
    purpose = tree.plays(Role.ADVERBIAL_CLAUSE, Role.CLAUSAL_COMPLEMENT, *ON_NOUN)
    purpose &= ~tree.governs(tree.plays(Role.SUBJECT) & tree.has(Feature.NOMINATIVE))
    fulfilled = (tree.spelled(words.FULFILLING_VERBS) & ~negated)[tree.head]
    unreal |= (complement | purpose) & tree.has(Feature.INFINITIVE) & ~fulfilled
    return tree.inherit(unreal, complement | _under_same_auxiliary(tree))


def _under_same_auxiliary(tree: Tree) -> np.ndarray:
    """ "Drink" in "would not eat or drink"."""
    own = tree.governs(tree.plays(Role.AUXILIARY, *SUBJECTS))
    return tree.plays(Role.CONJUNCT) & tree.has(Feature.INFINITIVE | Feature.PARTICIPLE) & ~own


def _questions(tree: Tree) -> np.ndarray:
    """Tokens with a question mark ahead in their sentence: not the "asked Ada" that follows one."""
    marks = np.flatnonzero(tree.spelled(words.QUESTION_MARKS))
    last_mark = np.full(len(tree.head), -1, np.int32)
    last_mark[tree.sentences[marks]] = marks
    asked = np.arange(len(tree.head)) < last_mark[tree.sentences]
    # Nor the "Ada asked" that leads to one.
    return asked & ~(
        tree.plays(Role.ROOT) & tree.governs(tree.plays(Role.CLAUSAL_COMPLEMENT, Role.PARATAXIS))
    )
