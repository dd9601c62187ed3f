"""Character-place pairs, by the three strategies of Wong and Lee (2019)."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ..mention import Form, Kind, Mention
from ..parsing.tokens import Pos, Role, Tokens
from . import stays, words
from .actions import Actions, check_strategy
from .tree import Tree, join

# The published threshold: a marker governs more than this share of all place names.
MARKER_SHARE = 0.001


def count_governors(tokens: Tokens, mentions: Sequence[Mention]) -> dict[str, dict[str, int]]:
    """For each name's key, how often each verb or preposition governs it."""
    names = [mention for mention in mentions if mention.form == Form.NAME]
    tree = Tree(tokens)
    phrases = tree.phrase(np.array([name.head for name in names], np.int32))
    governed = tree.plays(Role.OBJECT, Role.OBLIQUE)[phrases] & tree.verbs[tree.head[phrases]]
    prepositions = tree.child(tree.plays(Role.CASE) & tree.tagged(Pos.ADP))[phrases]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for governors in (np.where(governed, tree.head[phrases], -1), prepositions):
        found = np.flatnonzero(governors >= 0)
        for index, lemma in zip(found.tolist(), tokens.lemma[governors[found]].tolist(), strict=True):
            counts[names[index].key][tokens.strings[lemma]] += 1
    return {key: dict(governors) for key, governors in counts.items()}


def learn_markers(counts: Mapping[str, int]) -> frozenset[str]:
    """The location markers, from how often each word governs a place name."""
    least = MARKER_SHARE * sum(counts.values())
    return frozenset(word for word, count in counts.items() if count > least)


def needs_markers(strategy: str, language: str) -> bool:
    return strategy == "pos" or (strategy == "dependency" and language not in words.WELL_LISTED_LANGUAGES)


def find_visits(
    tokens: Tokens,
    mentions: Sequence[Mention],
    actions: Actions,
    markers: frozenset[str],
    strategy: str = "dependency",
    language: str = "",
) -> list[tuple[int, int]]:
    """Indexes of a person's mention and of the mention of a place where that person is."""
    check_strategy(strategy)
    markers = markers if needs_markers(strategy, language) else frozenset()
    kinds = np.array([mention.kind for mention in mentions], np.uint8)
    heads = np.array([mention.head for mention in mentions], np.int32)
    people, places = np.flatnonzero(kinds == Kind.PERSON), np.flatnonzero(kinds == Kind.PLACE)
    tree = Tree(tokens)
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
