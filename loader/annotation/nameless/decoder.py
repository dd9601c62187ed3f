"""Make a character of each description that means nobody else, or give it to its named bearer."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

import numpy as np

from ...languages.name_keys import name_key
from ...learning.network import probabilities
from ...learning.weights import model
from ...records.book_facts import BookCharacter, Doubt
from ...records.mention import NOBODY, Form, Gender, Kind
from ...records.names import Traits
from ..cast.naming import Naming
from ..discourse import Discourse
from .candidates import find_uses
from .features import Bearers

_OWN, _JOINED, _WORTH_ASKING = 0.3, 0.65, 0.1
# A rarer description of someone who has a name is decided place by place, as a pronoun is.
_FIXED = 6
_SAMPLE = 3
_REASON = "it stands where their name would"


def with_nameless(discourse: Discourse, naming: Naming) -> Naming:
    roster = naming.roster()
    if discourse.stage or not len(uses := find_uses(discourse, roster.person)):
        return naming
    bearers = Bearers(discourse, uses, roster)
    chances = probabilities(model("nameless").scores(bearers.features()), bearers.episode)
    words = discourse.language.reference
    # A bare "the man" makes a poor character, so more is asked of it.
    is_vague = discourse.tree.spelled(words.anyone | words.relations | words.kin)[
        discourse.heads[uses.mention]
    ]
    is_vague &= ~uses.is_qualified & (uses.possessor == NOBODY)
    characters, owner, usage = list(naming.book_characters), list(naming.owner), dict(naming.usage)
    confidence, doubts, phrases, known = dict(naming.confidence), list(naming.doubts), {}, {}
    for number, (first, stop) in enumerate(pairwise([*bearers.firsts.tolist(), len(uses)])):
        rows = np.arange(*bearers.episode.searchsorted([number, number + 1]))
        best, is_fixed = rows[chances[rows].argmax()], stop - first >= _FIXED
        person = int(bearers.person[best])
        least = _JOINED if person != NOBODY or is_vague[first:stop].all() else _OWN
        is_stated = person != NOBODY and bearers.are_apposed(number, person)
        if not is_stated and (chances[best] < least or not (person == NOBODY or is_fixed)):
            continue
        key = name_key(phrase := usual_phrase(bearers, first, stop))
        if is_own := person == NOBODY:
            # A description that is much used comes back for the same person.
            person = known.setdefault(key, len(characters)) if is_fixed else len(characters)
            if person == len(characters):
                traits = Traits(gender=Gender(bearers.gender[number]))
                characters.append(BookCharacter(Kind.PERSON, traits.packed()))
            for row in rows[(chances[rows] > _WORTH_ASKING) & (rows != best)].tolist():
                name = int((roster.person == bearers.person[row]).argmax())
                doubts.append(Doubt(name, int(uses.mention[first]), float(chances[row]), _REASON))
        else:
            confidence[person, key] = float(chances[best])
        phrases[person, key] = phrase
        for index in uses.mention[first:stop].tolist():
            owner[index], usage[index] = person, (key, Form.DESCRIPTION, "" if is_own else _REASON)
    return replace(
        naming, book_characters=characters, owner=owner, usage=usage, confidence=confidence, doubts=doubts,
        phrases=phrases,
    )  # fmt: skip


def usual_phrase(bearers: Bearers, first: int, stop: int) -> str:
    """Of these uses. A tag has it in the nominative, and some uses may leave out the adjective."""
    uses = bearers.uses
    rows = sorted(
        range(first, stop), key=lambda row: (not uses.is_qualified[row], bearers.turn[row] == NOBODY)
    )
    return Counter(
        _phrase(bearers.discourse, uses.mention[row], uses.possessor[row], uses.is_qualified[row])
        for row in rows[:_SAMPLE]
    ).most_common(1)[0][0]


def _phrase(discourse: Discourse, noun: int, possessor: int, is_qualified: bool) -> str:
    text, mentions = (
        discourse.text,
        [discourse.mentions[index] for index in sorted({noun, possessor} - {NOBODY})],
    )
    first = min(mentions[0].first, discourse.mentions[noun].first - is_qualified)
    phrase = text.written(first, mentions[-1].stop)
    if mentions[0].form != Form.NAME and not discourse.language.naming.nouns_have_capitals:
        phrase = phrase[0].lower() + phrase[1:]
    return discourse.language.article * (mentions[0].form == Form.DESCRIPTION) + phrase
