"""Stories that are told of "you". That "you" is then treated as a narrator's "I" is."""

import numpy as np
from msgspec import structs

from ...records.mention import NOBODY, Mention
from ...records.tokens import Role
from ..discourse import Discourse

# In such a chapter "you" is the subject so often, for this share of all subjects, and far oftener than "I".
_FEWEST, _LEAST_SHARE, _OVER_I = 3, 0.2, 3


def with_second_person(discourse: Discourse) -> list[Mention]:
    """The mentions, with each such "you" in the first person. An author's or a letter's is too rare."""
    own, chapter = discourse.columns, discourse.chapter[discourse.heads]
    is_narrated = discourse.turn_of == NOBODY
    acts = is_narrated & (discourse.text.tokens.role[own.head] == Role.SUBJECT)
    i, you, anyone = (
        np.bincount(chapter, acts & marked) for marked in (own.person == 1, own.person == 2, True)
    )
    is_told_so = (you >= _FEWEST) & (you >= _LEAST_SHARE * anyone) & (you > _OVER_I * i)
    if discourse.stage or you[is_told_so].sum() <= _LEAST_SHARE**2 * anyone.sum():
        return discourse.mentions
    mentions = list(discourse.mentions)
    for index in np.flatnonzero(is_narrated & (own.person == 2) & is_told_so[chapter]).tolist():
        mentions[index] = structs.replace(mentions[index], person=1)
    return mentions


def placeholders(mentions: list[Mention]) -> list[Mention]:
    """The blanks for the reader's own name: "Y/N"."""
    return [own for own in mentions if own.name[1:2] == "/" and len(own.name) == len("Y/N")]


def told_of_you(discourse: Discourse, mentions: np.ndarray) -> np.ndarray:
    """Those of these mentions in the first person that are written as "you"."""
    pronouns = discourse.language.pronouns
    keys = (discourse.mentions[index].key for index in mentions.tolist())
    return mentions[[pronouns.get(key, (1,))[0] == 2 for key in keys]]
