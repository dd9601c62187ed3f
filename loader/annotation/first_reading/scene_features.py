"""The words that show a mention's person to be on the spot, and a paragraph to begin a new scene."""

import numpy as np

from ...learning.features import Features
from ...learning.lookup import paired
from ...records.mention import NOBODY
from ...records.tokens import Feature, Pos, Role
from ..discourse import Discourse
from .mention_table import MentionTable

# In tokens: so much is read of the start of a paragraph, and of the end of the one before.
_OPENING, _CLOSE = 14, 10
_TELLING = (Pos.NOUN, Pos.VERB, Pos.ADV, Pos.ADJ, Pos.ADP, Pos.SCONJ, Pos.AUX)


def presence_features(table: MentionTable, rows: np.ndarray) -> Features:
    """ "Ada smiled" shows her there, and "he had never liked Ada" does not."""
    discourse, tree, tokens = table.discourse, table.discourse.tree, table.discourse.text.tokens
    lemma, word = (np.append(discourse.word_codes[own], 0) for own in (tokens.lemma, tokens.word))
    role, clause, outer = table.role[rows], table.clause[rows], table.outer_clause[rows]
    root = np.flatnonzero(tree.plays(Role.ROOT))
    main = np.full(tree.sentences.max(initial=0) + 1, NOBODY)
    main[tree.sentences[root]] = root
    root, auxiliary = main[table.sentence[rows]], np.append(_first_child(discourse, Role.AUXILIARY), NOBODY)
    preposition = lemma[tree.child(tree.plays(Role.CASE) & tree.tagged(Pos.ADP))[table.phrase[rows]]]
    is_owner, governor = table.is_possessor[rows], lemma[table.governor[rows]]
    starts, paragraph = np.array(discourse.bounds[:-1]), table.paragraph[rows]
    is_narrated = discourse.turn_at == NOBODY
    told, remote = (
        np.add.reduceat(is_narrated & marked, starts, dtype=int)[paragraph]
        for marked in (True, tree.plays(Role.AUXILIARY) & tree.has(Feature.PAST))
    )
    return {
        "role": paired(role, tokens.role[clause]),
        "subject of": lemma[clause] * table.is_subject[rows],
        "argument of": lemma[clause] * ~table.is_subject[rows],
        "preposition": preposition,
        "governor and preposition": paired(governor, preposition) * (preposition > 0),
        "owns": governor * is_owner,
        "under": paired(lemma[outer], tokens.role[clause]) * (outer != clause),
        "main verb": lemma[root] * (root != clause),
        "auxiliary": paired(word[auxiliary[clause]], tree.is_unreal[clause]),
        "main auxiliary": word[auxiliary[root]] * (root != clause),
        "tense": tokens.features[clause] & int(Feature.PAST | Feature.INFINITIVE | Feature.PARTICIPLE),
        "word before": lemma[table.first[rows] - 1] * (tokens.pos[table.first[rows] - 1] != Pos.PROPN),
        "word after": np.append(np.isin(tokens.pos, (*_TELLING, Pos.PUNCT)), 0)[table.stop[rows]]
        * lemma[table.stop[rows]],
        "opens sentence": paired(table.features["opens sentence"][rows], table.is_subject[rows]),
        "narration": paired(_size(told), told < np.diff(discourse.bounds)[paragraph]),
        "auxiliaries": np.minimum(60 * remote // (told + 20), 5),
    }


def break_features(discourse: Discourse) -> Features:
    """For each paragraph. Those of a time, a place, a coming or a going are the words that count."""
    tokens, bounds = discourse.text.tokens, np.array(discourse.bounds)
    first, stop, is_spoken = bounds[:-1], bounds[1:], np.append(discourse.turn_at != NOBODY, False)
    is_plain = (tokens.pos != Pos.PROPN) & ~is_spoken[:-1]
    # The kind of word stands in for a name, and all speech is alike.
    lemma = np.append(np.where(is_plain, discourse.word_codes[tokens.lemma], 1 + is_spoken[:-1]), 0)
    telling = lemma * np.append(np.isin(tokens.pos, _TELLING) & is_plain, False)
    opening = first[:, None] + np.arange(_OPENING)
    opening[opening >= stop[:, None]] = NOBODY
    close = first[:, None] - 1 - np.arange(_CLOSE)
    close[close < np.append(0, first[:-1])[:, None]] = NOBODY
    told = _size(np.add.reduceat(~is_spoken[:-1], first, dtype=int))
    has_speech = np.add.reduceat(is_spoken[:-1], first) > 0
    shape = paired(told, has_speech)
    return {
        "first word": lemma[first],
        "first words": paired(lemma[opening[:, :4]], lemma[opening[:, 1:5]]),
        "opening": telling[opening],
        "close": telling[close],
        "last words": paired(lemma[close[:, 2]], lemma[close[:, 1]]),
        "shape": shape,
        "shape before": np.append(0, shape[:-1]),
        "shape after": np.append(shape[1:], 0),
        "speech round": 4 * is_spoken[first - 1] + 2 * is_spoken[first] + np.append(0, has_speech[:-1]),
    }


def _first_child(discourse: Discourse, role: Role) -> np.ndarray:
    found, children = np.full(len(discourse.text), NOBODY), np.flatnonzero(discourse.tree.plays(role))[::-1]
    found[discourse.tree.head[children]] = children
    return found


def _size(count: np.ndarray) -> np.ndarray:
    return np.log2(count + 1).astype(int)
