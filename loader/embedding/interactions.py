"""Steps 1 and 2: two entities interact if they descend from the same predicate verb."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from ..mention import Form, Mention
from ..parsing.tokens import Pos, Role, Tokens
from ..profiles.tree import Tree

# A roll of fifty names under one verb is a list, not 1,225 dealings.
_FARTHEST_NEIGHBOUR = 8


class Interactions(Struct):
    entities: list[str]
    verbs: list[str]
    # A row per pair and verb: two indexes of `entities`, one of `verbs`, and the count.
    rows: np.ndarray


def find_interactions(tokens: Tokens, mentions: Sequence[Mention]) -> Interactions:
    entities = [mention for mention in mentions if mention.form != Form.PRONOUN]
    keys = sorted({mention.key for mention in entities})
    number = {key: index for index, key in enumerate(keys)}
    tree = Tree(tokens)
    is_predicate = tree.tagged(Pos.VERB) & ~tree.plays(Role.OPEN_COMPLEMENT, Role.ADJECTIVE)
    heads = tokens.head[np.array([mention.head for mention in entities], np.int32)]
    verb = tree.climb(heads, ~is_predicate & (tokens.head != np.arange(len(tokens))))
    entity = np.array([number[mention.key] for mention in entities], np.int64)
    under = np.unique(np.column_stack([verb, entity])[is_predicate[verb]], axis=0)

    pairs = []
    for step in range(1, _FARTHEST_NEIGHBOUR + 1):
        left, right = under[:-step], under[step:]
        shared = left[:, 0] == right[:, 0]
        pairs.append(np.column_stack([left[shared, 1], right[shared, 1], tokens.lemma[left[shared, 0]]]))
    rows, counts = np.unique(np.concatenate(pairs), axis=0, return_counts=True)
    lemmas, rows[:, 2] = np.unique(rows[:, 2], return_inverse=True)
    verbs = [tokens.strings[lemma].lower() for lemma in lemmas.tolist()]
    return Interactions(keys, verbs, np.column_stack([rows, counts]).astype(np.int32))
