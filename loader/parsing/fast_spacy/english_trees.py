"""Reshape the trees of spaCy's English models as Universal Dependencies would draw them."""

from collections.abc import Callable

import numpy as np

from ...records.tokens import Pos, Role, Tokens


def to_universal(tokens: Tokens, labelled: Callable[[str], np.ndarray]) -> None:
    """`labelled` marks the tokens that have one of the model's own dependency labels."""
    hang_prepositions_under_objects(tokens, labelled("pobj") | labelled("pcomp"))


def hang_prepositions_under_objects(tokens: Tokens, is_object: np.ndarray) -> None:
    head, role = tokens.head, tokens.role
    governs = np.zeros(len(tokens), bool)
    governs[head[is_object]] = True
    objects = np.flatnonzero(is_object & ~governs)
    prepositions, firsts = np.unique(head[objects], return_index=True)
    objects = objects[firsts]

    stand_in = np.arange(len(tokens), dtype=np.int32)
    stand_in[prepositions] = objects
    head[objects] = head[prepositions]
    head[:] = stand_in[head]
    head[prepositions] = objects

    # "out of the house": the outer word is a second preposition of the same noun.
    outer = head[objects]
    double = (role[outer] == Role.CASE) & (stand_in[outer] == outer) & (head[outer] != outer)
    head[objects[double]] = head[outer[double]]
    head[outer[double]] = objects[double]

    is_clause = tokens.pos[objects] == Pos.VERB
    under_noun = np.isin(tokens.pos[head[objects]], [Pos.NOUN, Pos.PROPN, Pos.PRON, Pos.NUM])
    modifier = np.select(
        [is_clause & under_noun, is_clause, under_noun],
        [Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.NOUN_MODIFIER],
        Role.OBLIQUE,
    )
    inherited = np.isin(role[prepositions], [Role.ROOT, Role.AGENT, Role.INDIRECT_OBJECT, Role.CONJUNCT])
    role[objects] = np.where(inherited, role[prepositions], modifier)
    role[prepositions] = np.where(is_clause, Role.MARK, Role.CASE)
