"""Find the names, animate nouns and pronouns of a document."""

import numpy as np

from ..languages import language_for
from ..languages.base import Language
from ..records.mention import Form, Mention
from ..records.text import Text
from ..records.tokens import Tokens


def find_mentions(source: str, tokens: Tokens, language: str) -> list[Mention]:
    return mentions_in(Text(source, tokens), language_for(language))


def mentions_in(text: Text, language: Language) -> list[Mention]:
    """In order, none overlapping another; a name has the first claim on its words."""
    mentions = []
    taken = bytearray(len(text))
    for found in (language.find_names(text), language.find_nouns(text), _pronouns(text, language)):
        for mention in found:
            if not taken[mention.first]:
                taken[mention.first : mention.stop] = b"\1" * (mention.stop - mention.first)
                mentions.append(mention)
    return sorted(mentions, key=lambda mention: mention.first)


def _pronouns(text: Text, language: Language) -> list[Mention]:
    found, is_listed = [], [string.lower() in language.pronouns for string in text.tokens.strings]
    for i in text.where(np.array(is_listed, bool)):
        if pronoun := language.pronoun_at(text, i):
            # Without the hyphens of "-t-il".
            (person, gender), key = pronoun, text.word[i].lower().rpartition("-")[2]
            found.append(Mention(i, i + 1, i, Form.PRONOUN, text.word[i], key, gender=gender, person=person))
    return found
