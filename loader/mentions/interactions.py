"""Two entities interact if they descend from the same predicate verb."""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from ..grammar.tree import Tree
from ..records.mention import Form, Mention
from ..records.table import Pairs, Table
from ..records.tokens import Pos, Role, Tokens

# A roll of fifty names under one verb is a list, not 1,225 dealings.
_FARTHEST_NEIGHBOUR = 8


class VerbPairs(Pairs, frozen=True):
    verb: np.ndarray


class Interactions(Struct, frozen=True):
    entities: list[str]
    verbs: list[str]
    # A row per pair of `entities` and one of `verbs`.
    rows: VerbPairs


class _Arguments(Table, frozen=True):
    verb: np.ndarray
    entity: np.ndarray


def find_interactions(tokens: Tokens, mentions: Sequence[Mention]) -> Interactions:
    entities = [mention for mention in mentions if mention.form != Form.PRONOUN]
    keys = sorted({mention.key for mention in entities})
    number = {key: index for index, key in enumerate(keys)}
    tree = Tree(tokens)
    is_predicate = tree.tagged(Pos.VERB) & ~tree.plays(Role.OPEN_COMPLEMENT, Role.ADJECTIVE)
    heads = tokens.head[np.array([mention.head for mention in entities], np.int32)]
    verb = tree.climb(heads, ~is_predicate & (tokens.head != np.arange(len(tokens))))
    entity = np.array([number[mention.key] for mention in entities], np.int64)
    under = _Arguments(verb, entity)[is_predicate[verb]].grouped("verb", "entity")

    pairs = []
    for step in range(1, _FARTHEST_NEIGHBOUR + 1):
        left, right = under[:-step], under[step:]
        found = VerbPairs(left.entity, right.entity, np.ones_like(left.entity), tokens.lemma[left.verb])
        pairs.append(found[left.verb == right.verb])
    rows = VerbPairs.joined(pairs).grouped("one", "other", "verb", sums=["count"])
    lemmas, numbers = np.unique(rows.verb, return_inverse=True)
    verbs = [tokens.strings[lemma].lower() for lemma in lemmas.tolist()]
    return Interactions(keys, verbs, rows.replaced(verb=numbers.astype(np.int32)))
