"""People whom a book calls "they". Each such pronoun becomes a mention with the key of their name."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from operator import attrgetter

import numpy as np

from ...records.mention import NOBODY, Form, Kind, Mention
from ...records.tokens import Feature, Pos, Role
from ..discourse import Discourse
from ..roster import Roster

# In tokens: how far "their" may follow its subject, and any such pronoun the last mention of its person.
_OWN, _REACH = 8, 80
_FEWEST = 2


def with_singular_they(discourse: Discourse, cues: Mapping[str, Counter[str]]) -> list[Mention]:
    text, words = discourse.text, discourse.language.reference
    tokens = text.where(np.array([own.lower() in words.they for own in text.tokens.strings], bool))
    shown = Counter(_owners(discourse, tokens))
    keys = {
        key for key, count in shown.items() if count >= max(_FEWEST, 2 * (cues[key]["he"] + cues[key]["she"]))
    }
    if not keys:
        return discourse.mentions
    found: list[Mention] = []
    for token in tokens:
        near = [discourse.mentions[i] for i in discourse.within(token - _REACH, token)]
        near = [own for own in (*near, *found[-1:]) if own.key in keys and token - own.first < _REACH]
        last = max(near, key=attrgetter("first"), default=None)
        if last and discourse.mention_at[token] == NOBODY and not _may_be_several(discourse, last, token):
            found.append(Mention(token, token + 1, token, Form.PRONOUN, text.word[token], last.key))
    return sorted([*discourse.mentions, *found], key=attrgetter("first"))


def with_their_pronouns(discourse: Discourse, roster: Roster) -> Roster:
    """Each means whoever last had its name."""
    they, person, bearers = discourse.language.reference.they, roster.person.copy(), {}
    own = discourse.columns
    maybe = np.flatnonzero((own.form == Form.PRONOUN) & (own.person == 3) & (own.gender == 0)).tolist()
    keys = {mention.key for i in maybe if (mention := discourse.mentions[i]).name.lower() in they}
    for index, mention in enumerate(discourse.mentions if keys else ()):
        if mention.key in keys:
            is_name = mention.form == Form.NAME
            person[index] = bearers[mention.key] = person[index] if is_name else bearers[mention.key]
    return roster._replace(person=person)


def _owners(discourse: Discourse, tokens: list[int]) -> Iterator[str]:
    """The name in each "Ash shook their head"."""
    text = discourse.text
    for token in tokens:
        if text.role[token] != Role.POSSESSOR and not text.word[token].endswith("self"):
            continue
        index = bisect_left(discourse.firsts, token) - 1
        if index < 0 or token - (name := discourse.mentions[index]).stop > _OWN:
            continue
        is_subject = text.role[name.head] == Role.SUBJECT and text.sentence[name.head] == text.sentence[token]
        is_person = name.form == Form.NAME and name.kind == Kind.PERSON
        if is_subject and is_person and not _may_be_several(discourse, name, token):
            yield name.key


def _may_be_several(discourse: Discourse, last: Mention, token: int) -> bool:
    text, words = discourse.text, discourse.language.reference
    if text.role[last.head] == Role.CONJUNCT or text.pos[last.stop] == Pos.CCONJ:
        return True
    if not words.together.isdisjoint(text.lemma[last.first : token + 5]):
        return True
    # Only "them" is likely to mean things.
    means_things = text.role[token] not in (Role.SUBJECT, Role.POSSESSOR)
    return any(
        text.pos[i] in (Pos.NOUN, Pos.PROPN)
        and text.features[i] & Feature.PLURAL
        and (means_things or discourse.mention_at[i] != NOBODY)
        for i in range(last.stop, token)
    )
