"""Tell the capital of a name from that of a sentence's first word."""

import re
from collections import Counter
from collections.abc import Set

import numpy as np

from ..records.text import Text
from ..records.tokens import Pos

_OPENERS = {'"', "'", "«", "„", "(", "[", "--", "—", "-", ":", "!", "?", ".", "...", "…", ";", "»"}
_OPENERS |= {"''", "‹", "›"}
_NOMINAL = {Pos.PROPN, Pos.NOUN, Pos.ADJ, Pos.X}
_ROMAN = frozenset("IVXLC")
# A particle written as one word with the name: "d'Arcy".
_PREFIX = re.compile(r"[a-zа-я]{1,4}'(?=\w{2})")


def name_words(text: Text, never: Set[str], abbreviations: Set[str], stem: int = 0) -> list[int]:
    """The tokens that belong to names. Words that share `stem` first letters vouch for each other."""
    strings = text.tokens.strings
    capitalised = text.where(np.array([_is_capitalised(s) and s.lower() not in never for s in strings], bool))
    word, opens, pos, frequency = text.word, text.opens, text.pos, text.frequency
    inner = {
        i
        for i in capitalised
        if not word[i].isupper()
        and (
            (not opens[i] and word[i - 1] not in _OPENERS)
            or word[i][0].islower()
            or (word[i - 2] if word[i - 1] == "." else word[i - 1].rstrip(".")).lower() in abbreviations
        )
    }
    inside_sentences = Counter(word[i] for i in inner)
    stems = {name[:stem] for name in inside_sentences if stem and not frequency.get(name.lower())}

    def is_name(i: int) -> bool:
        written = word[i]
        lower = written.lower()
        if len(written.rstrip(".")) == 1:
            return (
                written.endswith(".")
                or word[i + 1] == "."
                or word[i - 1].lower().rstrip(".") in abbreviations
            )
        vouched, common = (
            inside_sentences[written.title()] or inside_sentences[written],
            frequency.get(lower, 0),
        )
        if lower.rstrip(".") in abbreviations:
            return True
        if pos[i] == Pos.AUX and pos[i + 1] in (Pos.PRON, Pos.DET, Pos.PROPN):
            return False
        if written.isupper():
            return vouched > common or (not common and frequency.get(written.title(), 0) > 0)
        if not common and (pos[i] == Pos.PROPN or vouched > 1 or (vouched and pos[i] in _NOMINAL)):
            return True
        if vouched:
            before_verb = pos[i + 1] in (Pos.VERB, Pos.AUX) or word[i + 1] == "'s"
            sure = pos[i] == Pos.PROPN and vouched * 10 > common
            return sure or (vouched > common and (pos[i] in _NOMINAL or before_verb))
        return not common and pos[i] in _NOMINAL and written[:stem] in stems

    return [i for i in capitalised if i in inner or is_name(i)]


def _is_capitalised(word: str) -> bool:
    if "'" in word and (prefix := _PREFIX.match(word)):
        return word[prefix.end()].isupper()
    return word[0].isupper() and not (
        len(word) > 1 and set(word.rstrip(".")) <= _ROMAN and len(word.rstrip(".")) > 1
    )
