"""Character-verb pairs, by the three strategies of Wong and Lee (2019)."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace

import numpy as np

from ...common.errors import CastgraphError
from ..annotation.annotation import Annotation
from ..annotation.clause_tree import ClauseTree
from ..grammar import clauses
from ..grammar.tree import Tree, join
from ..records.columns import MentionColumns
from ..records.mention import NOBODY, Mention
from ..records.tokens import Pos, Role, Tokens

STRATEGIES = ("baseline", "pos", "dependency")

# Mention indexes, verb tokens, and whether the mention is the patient.
_Arguments = tuple[np.ndarray, np.ndarray, np.ndarray]


@dataclass
class Actions:
    """One row per mention and verb, in the order of the verbs.

    Both of "Ada, his sister, left" get a row, so count each character once per verb.
    """

    mention: np.ndarray
    verb: np.ndarray
    patient: np.ndarray
    negated: np.ndarray
    # Wished, ordered, supposed or asked, not told as fact.
    unreal: np.ndarray

    def __len__(self) -> int:
        return len(self.mention)


def find_actions(tokens: Tokens, mentions: Sequence[Mention], strategy: str = "dependency") -> Actions:
    return actions_in(ClauseTree(tokens), MentionColumns.read(mentions), strategy)


def actions_in(tree: ClauseTree, mentions: MentionColumns, strategy: str = "dependency") -> Actions:
    check_strategy(strategy)
    if strategy == "dependency":
        mention, verb, patient = _arguments(tree, mentions.head)
    else:
        mention, verb, patient = _neighbours(tree, mentions.stop, strategy)
    order = np.lexsort((patient, mention, verb))
    verb = verb[order]
    return Actions(mention[order], verb, patient[order], tree.is_negated[verb], tree.is_unreal[verb])


def with_tags(annotation: Annotation, actions: Actions) -> Actions:
    """In "cried Ada" a parser often takes her for the object. Nor does anyone undergo "have"."""
    discourse, retold = annotation.discourse, annotation.speakers.retold
    tagging = np.full(len(discourse.mentions) + 1, NOBODY)
    for own in (discourse, *(retold or ())[:1]):
        tagging[own.turn_columns.tag] = own.turn_columns.verb
    patient = actions.patient & (tagging[actions.mention] != actions.verb)
    kept = ~(patient & discourse.tree.spelled(discourse.language.describing.empty_verbs)[actions.verb])
    return Actions(*(column[kept] for column in astuple(replace(actions, patient=patient))))


def check_strategy(strategy: str) -> None:
    if strategy not in STRATEGIES:
        raise CastgraphError(f"There is no strategy {strategy!r}: choose {', '.join(STRATEGIES)}.")


def _neighbours(tree: Tree, stops: np.ndarray, strategy: str) -> _Arguments:
    """Baseline: the next word, whatever it is. POS: the next word if a verb, an adverb allowed between."""
    last = len(tree.head) - 1
    following = np.minimum(stops, last)
    if strategy == "pos":
        following = np.minimum(following + tree.tagged(Pos.ADV)[following], last)
    fits = tree.verbs if strategy == "pos" else ~tree.tagged(Pos.PUNCT)
    same_sentence = tree.sentences[following] == tree.sentences[stops - 1]
    mention = np.flatnonzero((stops <= last) & same_sentence & fits[following])
    return mention, following[mention], np.zeros(len(mention), bool)


def _arguments(tree: ClauseTree, heads: np.ndarray) -> _Arguments:
    subject = tree.subject
    verbs = np.flatnonzero(tree.verbs & (subject >= 0))
    others = np.flatnonzero(tree.plays(*clauses.OBJECTS, Role.AGENT) & tree.verbs[tree.head])

    argument = np.concatenate([subject[verbs], clauses.antecedents(tree, others)])
    verb = np.concatenate([verbs, tree.head[others]])
    patient = np.concatenate([clauses.find_passives(tree)[verbs], tree.tokens.role[others] != Role.AGENT])
    rows, mention = join(argument, tree.phrase(heads))
    # A parser may take part of a name for its verb.
    outside = verb[rows] != heads[mention]
    rows, mention = rows[outside], mention[outside]
    return mention, verb[rows], patient[rows]
