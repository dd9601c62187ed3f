"""Who deals with whom in a book, by verbs and by speech. Being talked or thought about does not count."""

from itertools import combinations, groupby

import numpy as np

from ..discourse.audience import hearers_of
from ..discourse.resolution import Resolution
from ..discourse.scene import NOBODY, Scene
from ..parsing.tokens import Role
from ..profiles.actions import Actions
from ..tables import table
from .records import Channel

_LONGEST_PASSAGE = 70
_LARGEST_PARTY = 6


class Passages:
    """Offsets of the sentence round a token, or of as much of it as a reader wants."""

    def __init__(self, scene: Scene) -> None:
        self.tokens, self.sentence = scene.text.tokens, scene.tree.sentences
        self.bounds = np.append(np.flatnonzero(self.tokens.opens), len(self.tokens))

    def around(self, tokens: np.ndarray) -> np.ndarray:
        first, stop = self.bounds[self.sentence[tokens]], self.bounds[self.sentence[tokens] + 1]
        first += (tokens - first) // _LONGEST_PASSAGE * _LONGEST_PASSAGE
        return self.between(first, stop)

    def between(self, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
        stop = np.minimum(stop, first + _LONGEST_PASSAGE + 20)
        return np.column_stack([self.tokens.start[first], self.tokens.end[stop - 1]])


def verb_contacts(scene: Scene, actions: Actions, usage: np.ndarray, passages: Passages) -> np.ndarray:
    """Rows of usage, usage, channel, the verb's lemma, chapter, start, end."""
    tree, language = scene.tree, scene.language
    phrase = tree.phrase(scene.heads)
    preposition = tree.child(tree.plays(Role.CASE))[phrase]
    absent = (preposition >= 0) & tree.spelled(language.absent_prepositions)[preposition]
    # In "crossed the yard with Hugh", a parser often hangs Hugh under the yard.
    above = tree.head[phrase]
    along = (
        (preposition >= 0)
        & tree.spelled(language.company_prepositions)[preposition]
        & tree.plays(Role.NOUN_MODIFIER)[phrase]
    )
    governor = np.where(along, tree.head[above], above)
    is_oblique = tree.plays(Role.OBLIQUE)[phrase] & ((preposition >= 0) | language.has_cases) & ~absent
    obliques = np.flatnonzero(is_oblique | (along & tree.verbs[governor]))
    real = ~actions.negated & ~actions.unreal
    mention = np.concatenate([actions.mention[real], obliques])
    verb = np.concatenate([actions.verb[real], governor[obliques]])
    is_agent = np.concatenate([~actions.patient[real], np.zeros(len(obliques), bool)])
    present = (usage[mention] != NOBODY) & ~tree.spelled(language.absent_verbs | language.naming_verbs)[verb]
    if language.has_name_rules:
        present &= scene.turn_of[mention] == NOBODY
    parties = np.unique(np.column_stack([verb, is_agent, usage[mention]])[present], axis=0)
    parties = parties[np.bincount(parties[:, 0], minlength=1)[parties[:, 0]] > 1]

    rows = []
    for token, group in groupby(parties.tolist(), lambda party: party[0]):
        party = list(group)[-_LARGEST_PARTY:]
        agents, others = ([who for _, acts, who in party if acts == side] for side in (1, 0))
        rows += ((agent, other, Channel.ACTS_ON, token) for agent in agents for other in others)
        rows += ((one, other, Channel.ACTS_WITH, token) for one, other in combinations(agents, 2))
    found = table(rows, 4)
    token = found[:, 3]
    return np.column_stack(
        [found[:, :3], tree.tokens.lemma[token], scene.chapter[token], passages.around(token)]
    )


def spoken_contacts(
    scene: Scene, resolution: Resolution, usage: np.ndarray, passages: Passages
) -> np.ndarray:
    """The same columns, with no verb. A speech that runs over paragraphs counts once."""
    turns = [
        (
            speaker,
            addressee,
            scene.bounds[turn.speeches[0].paragraph],
            turn.speeches[0].first,
            scene.bounds[turn.speeches[0].paragraph + 1],
        )
        for number, (turn, speaker) in enumerate(zip(scene.turns, resolution.speaker, strict=True))
        if not turn.continues and usage[speaker] != NOBODY
        for addressee in hearers_of(resolution, number)
        if usage[addressee] != NOBODY
    ]
    speaker, addressee, paragraph, first, stop = table(turns, 5).T
    first = np.where(first - paragraph < 30, paragraph, first)
    kind = np.full((len(turns), 2), (Channel.SPEAKS_TO, NOBODY))
    return np.column_stack(
        [usage[speaker], usage[addressee], kind, scene.chapter[first], passages.between(first, stop)]
    )
