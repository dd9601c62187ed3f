"""Reshape the trees of German models, labelled as in the TIGER treebank, as Universal Dependencies would."""

from collections.abc import Callable

import numpy as np

from ...records.tokens import Feature, Pos, Role, Tokens
from .english_trees import hang_prepositions_under_objects

# "Wird gerufen worden sein".
_MOST_AUXILIARIES = 3


def to_universal(tokens: Tokens, labelled: Callable[[str], np.ndarray]) -> None:
    """`labelled` marks the tokens that have one of the model's own dependency labels."""
    head, role, pos = tokens.head, tokens.role, tokens.pos
    nominal = np.isin(pos, [Pos.NOUN, Pos.PROPN, Pos.PRON])
    verbal = np.isin(pos, [Pos.VERB, Pos.AUX])
    tokens.features[labelled("ng")] |= Feature.NEGATIVE
    # The models give all punctuation one lemma.
    tokens.lemma[pos == Pos.PUNCT] = tokens.word[pos == Pos.PUNCT]

    # One label serves all words of a noun phrase, and one all that modifies a verb.
    in_phrase, modifies = labelled("nk"), labelled("mo")
    role[in_phrase] = np.select(
        [nominal, pos == Pos.DET], [Role.APPOSITION, Role.DETERMINER], Role.ADJECTIVE
    )[in_phrase]
    role[modifies] = np.select([nominal, verbal], [Role.OBLIQUE, Role.ADVERBIAL_CLAUSE], Role.ADVERB)[
        modifies
    ]

    after_and = labelled("cj") & labelled("cd")[head]
    head[after_and] = head[head[after_and]]
    hang_prepositions_under_objects(tokens, in_phrase & nominal & (pos[head] == Pos.ADP))

    non_finite = verbal & (tokens.features & (Feature.INFINITIVE | Feature.PARTICIPLE) != 0)
    role[labelled("oc") & non_finite] = Role.OPEN_COMPLEMENT
    for verb in np.flatnonzero(role == Role.OPEN_COMPLEMENT).tolist():
        for _ in range(_MOST_AUXILIARIES):
            if role[verb] == Role.OPEN_COMPLEMENT and pos[head[verb]] == Pos.AUX:
                _hang_auxiliary_under(tokens, verb)
    _join_particles(tokens)


def _hang_auxiliary_under(tokens: Tokens, verb: int) -> None:
    head, role = tokens.head, tokens.role
    auxiliary = head[verb]
    head[verb], role[verb] = head[auxiliary], role[auxiliary]
    head[head == auxiliary] = verb
    head[auxiliary], role[auxiliary] = verb, Role.AUXILIARY
    # With an infinitive it is a modal or the future.
    if tokens.features[verb] & Feature.INFINITIVE:
        tokens.features[auxiliary] |= Feature.MODAL


def _join_particles(tokens: Tokens) -> None:
    """ "Stand auf" is the same verb as "aufgestanden"."""
    strings = tokens.strings
    numbers = {string: number for number, string in enumerate(strings)}
    for particle in np.flatnonzero((tokens.role == Role.PARTICLE) & (tokens.pos[tokens.head] == Pos.VERB)):
        verb = tokens.head[particle]
        lemma = strings[tokens.word[particle]].lower() + strings[tokens.lemma[verb]].lower()
        tokens.lemma[verb] = numbers.setdefault(lemma, len(numbers))
        if len(numbers) > len(strings):
            strings.append(lemma)
