"""Character-place pairs, by the three strategies of Wong and Lee (2019)."""

from collections.abc import Sequence

import numpy as np

from ..annotation.annotation import Annotation, is_narrated
from ..annotation.clause_tree import ClauseTree
from ..grammar.tree import join
from ..languages import READY
from ..records.columns import MentionColumns
from ..records.mention import Kind, Mention
from ..records.tokens import Feature, Pos, Role, Tokens
from . import stays
from .actions import Actions, check_strategy


def needs_markers(strategy: str, language: str) -> bool:
    """Markers are verbs of place learned from the corpus. A ready language's lists do better alone."""
    return strategy == "pos" or (strategy == "dependency" and language not in READY)


def are_seen(annotation: Annotation, who: np.ndarray, place: np.ndarray) -> np.ndarray:
    """For the mentions of each visit, whether the narration shows it: not in talk, nor as "had been"."""
    discourse, tree = annotation.discourse, annotation.discourse.tree
    verb = tree.climb(discourse.heads[place], ~tree.tagged(Pos.VERB, Pos.AUX) & ~tree.plays(Role.ROOT))
    is_perfect = (
        tree.plays(Role.AUXILIARY)
        & tree.has(Feature.PAST)
        & tree.spelled(discourse.language.kinship.having_verbs)
    )
    is_earlier = tree.inherit(tree.governs(is_perfect), tree.plays(Role.CONJUNCT, Role.OPEN_COMPLEMENT))[verb]
    return is_narrated(annotation)[who] & is_narrated(annotation)[place] & ~is_earlier


def find_visits(
    tokens: Tokens,
    mentions: Sequence[Mention],
    actions: Actions,
    markers: frozenset[str],
    strategy: str = "dependency",
    language: str = "",
) -> list[tuple[int, int]]:
    """Indexes of a person's mention and of the mention of a place where that person is."""
    return visits_in(ClauseTree(tokens), MentionColumns.read(mentions), actions, markers, strategy, language)


def visits_in(
    tree: ClauseTree,
    mentions: MentionColumns,
    actions: Actions,
    markers: frozenset[str],
    strategy: str,
    language: str,
) -> list[tuple[int, int]]:
    check_strategy(strategy)
    markers, heads = markers if needs_markers(strategy, language) else frozenset(), mentions.head
    people, places = np.flatnonzero(mentions.kind == Kind.PERSON), np.flatnonzero(mentions.kind == Kind.PLACE)
    if strategy == "dependency":
        subjects = np.flatnonzero(np.isin(people, actions.mention[~actions.patient]))
        who, where = stays.find_stays(tree, heads[people], heads[places], subjects, markers, language)
    else:
        who, where = join(tree.sentences[heads[people]], tree.sentences[heads[places]])
        if strategy == "pos":
            passed = np.cumsum(tree.spelled(markers))
            between = passed[heads[places[where]]] > passed[heads[people[who]]]
            who, where = who[between], where[between]
    return sorted(set(zip(people[who].tolist(), places[where].tolist(), strict=True)))
