"""Who deals with whom in a book, by verbs and by speech. Being talked or thought about does not count."""

from itertools import combinations, groupby
from operator import itemgetter

import numpy as np
from msgspec.structs import asdict

from ..annotation.annotation import Annotation, is_narrated
from ..annotation.discourse import Discourse
from ..records.book_facts import LEAST_COUNTED, Channel, Contacts, Passages
from ..records.mention import NOBODY
from ..records.table import Table, columns_of
from ..records.tokens import Role
from .actions import Actions
from .quotations import Spoken

_LONGEST_PASSAGE = 70
_MOST_PARTICIPANTS = 6


class _Participants(Table, frozen=True):
    verb: np.ndarray
    is_agent: np.ndarray
    usage: np.ndarray


class Sentences:
    """The passages to quote: the sentence round a token, or a part of a very long sentence."""

    def __init__(self, discourse: Discourse) -> None:
        self.tokens, self.sentence = discourse.text.tokens, discourse.tree.sentences
        self.bounds = np.append(np.flatnonzero(self.tokens.opens), len(self.tokens))

    def around(self, tokens: np.ndarray) -> Passages:
        first, stop = self.bounds[self.sentence[tokens]], self.bounds[self.sentence[tokens] + 1]
        first += (tokens - first) // _LONGEST_PASSAGE * _LONGEST_PASSAGE
        return self.between(first, stop)

    def between(self, first: np.ndarray, stop: np.ndarray) -> Passages:
        stop = np.minimum(stop, first + _LONGEST_PASSAGE + 20)
        return Passages(np.zeros_like(first), self.tokens.start[first], self.tokens.end[stop - 1])


def verb_contacts(
    annotation: Annotation, actions: Actions, usage: np.ndarray, sentences: Sentences
) -> Contacts:
    """Contacts between the participants of one verb. `verb` indexes the lemma in the tokens' strings."""
    discourse = annotation.discourse
    tree, language = discourse.tree, discourse.language
    phrase = tree.phrase(discourse.heads)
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
        present &= is_narrated(annotation)[mention]
    participants = _Participants(verb, is_agent, usage[mention])[present].grouped("verb", "is_agent", "usage")
    participants = participants[np.bincount(participants.verb, minlength=1)[participants.verb] > 1]

    rows = []
    for token, group in groupby(participants.rows("verb", "is_agent", "usage"), itemgetter(0)):
        involved = list(group)[-_MOST_PARTICIPANTS:]
        agents, others = ([who for _, acts, who in involved if acts == side] for side in (1, 0))
        rows += ((agent, other, Channel.ACTS_ON, token) for agent in agents for other in others)
        rows += ((one, other, Channel.ACTS_WITH, token) for one, other in combinations(agents, 2))
    one, other, channel, token = columns_of(rows, 4)
    sure = np.ones(len(discourse.text))
    np.multiply.at(sure, verb[present], annotation.referents.confidence[mention[present]])
    return Contacts(
        **asdict(sentences.around(token)),
        one=one,
        other=other,
        channel=channel,
        verb=tree.tokens.lemma[token],
        chapter=discourse.chapter[token],
        confidence=np.round(100 * sure[token]).astype(int),
    )


def spoken_contacts(spoken: Spoken, sentences: Sentences) -> Contacts:
    """A speech in several turns counts once, and one whose speaker is a guess not at all."""
    discourse, speaker, confidence, hearers = spoken
    speaker = np.where(confidence >= LEAST_COUNTED, speaker, NOBODY)
    turns, bounds = discourse.turn_columns, np.array(discourse.bounds)
    paragraph, first = discourse.openings.paragraph, discourse.openings.first
    is_new, is_heard = turns.continues == 0, np.bincount(hearers.turn, minlength=len(turns)) > 0
    is_new[1:] &= (speaker[1:] != speaker[:-1]) | (paragraph[1:] != paragraph[:-1]) | ~is_heard[:-1]
    heard = hearers[(is_new & (speaker != NOBODY))[hearers.turn]]
    first = np.where(first - bounds[paragraph] < 30, bounds[paragraph], first)[heard.turn]
    return Contacts(
        **asdict(sentences.between(first, bounds[paragraph[heard.turn] + 1])),
        one=speaker[heard.turn],
        other=heard.usage,
        channel=np.full(len(heard), Channel.SPEAKS_TO),
        verb=np.full(len(heard), NOBODY),
        chapter=discourse.chapter[first],
        confidence=confidence[heard.turn],
    )
