"""Location markers: the verbs and prepositions that govern the names of places."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from ..grammar.tree import Tree
from ..records.mention import Form, Mention
from ..records.tokens import Pos, Role, Tokens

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
