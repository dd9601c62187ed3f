"""Find the names, animate nouns and pronouns of a document."""

from itertools import chain
from operator import attrgetter

from ..languages import language_for
from ..languages.base import Language
from ..records.mention import Mention
from ..records.text import Text
from ..records.tokens import Tokens


def find_mentions(source: str, tokens: Tokens, language: str) -> list[Mention]:
    return mentions_in(Text(source, tokens), language_for(language))


def mentions_in(text: Text, language: Language) -> list[Mention]:
    """In order, none overlapping another; a name has the first claim on its words."""
    mentions = []
    taken = bytearray(len(text))
    for mention in chain(language.find_names(text), language.find_nouns(text)):
        if not taken[mention.first]:
            taken[mention.first : mention.stop] = b"\1" * (mention.stop - mention.first)
            mentions.append(mention)
    mentions += [pronoun for pronoun in language.find_pronouns(text) if not taken[pronoun.first]]
    return sorted(mentions, key=attrgetter("first"))
