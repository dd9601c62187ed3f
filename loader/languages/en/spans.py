"""Where English names begin and end."""

from collections import Counter
from collections.abc import Iterator

from ...records.mention import Form, Gender, Mention
from ...records.text import Text
from ...records.tokens import Pos, Role
from ..capitals import name_words
from . import titles
from .given_names import GIVEN_NAMES
from .vocabulary import EPITHETS, NOT_CAST, NOT_NAMES, PARTICLES, PLACE_WORDS, SUFFIXES

_ARGUMENTS = {Role.SUBJECT, Role.OBJECT, Role.INDIRECT_OBJECT, Role.OBLIQUE, Role.NOUN_MODIFIER}


def find_names(text: Text) -> Iterator[Mention]:
    spans = list(_runs(text))
    counts = Counter(tuple(text.word[first:stop]) for first, stop in spans)
    full = [name for name, count in counts.items() if len(name) == 2 and count > 1 and not title_of(name[0])]
    givens = {name[0] for name in full} - {name[1] for name in full}
    for span in spans:
        for first, stop in _parted(text, *span, counts, givens):
            stop = _with_suffix(text, first, stop)
            if key := _key(text, first, stop):
                yield Mention(
                    first, stop, text.head_of(first, stop), Form.NAME, text.written(first, stop), key,
                    gender=titles.TITLES.get(key.partition(" ")[0].rstrip("."), Gender.UNKNOWN),
                    definite=text.lemma[first - 1] == "the"
                    or (text.lemma[first - 2] == "the" and text.role[first - 1] == Role.ADJECTIVE),
                )  # fmt: skip


def title_of(word: str) -> str:
    word = word.lower().rstrip(".")
    word = titles.SPELLINGS.get(word, word)
    return word if word in titles.TITLES else ""


def _runs(text: Text) -> Iterator[tuple[int, int]]:
    word = text.word
    named = set(name_words(text, NOT_NAMES, titles.ABBREVIATIONS))
    # A title or given name that opens a sentence belongs to the name after it.
    for i in sorted(named, reverse=True):
        before = word[i - 1]
        is_part = title_of(before) or (before.lower() in GIVEN_NAMES and text.role[i - 1] == Role.NAME_PART)
        if before.istitle() and is_part and text.opens[i] < 2:
            named.add(i - 1)
    stop = 0
    for first in sorted(named):
        if first >= stop:
            stop = first + 1
            while following := _continuation(text, first, stop, named):
                stop = following + 1
            yield first, stop


def _continuation(text: Text, first: int, stop: int, named: set[int]) -> int:
    """The next word of the name that so far ends at `stop`, or 0."""
    word = text.word
    last, link = word[stop - 1], word[stop]
    is_short = len(last.rstrip(".")) == 1 or last.lower().rstrip(".") in titles.ABBREVIATIONS
    if text.opens[stop] == 2:
        return 0
    if stop in named:
        new_title = (
            title_of(link) and not title_of(last) and last.lower() not in EPITHETS and stop + 1 in named
        )
        return 0 if new_title or (last.endswith(".") and not is_short) else stop
    if link == "-" and text.glued(stop) and text.glued(stop + 1):
        if stop + 1 in named:
            return stop + 1
        return stop + 3 if word[stop + 2 : stop + 3] == ["-"] and stop + 3 in named else 0
    if link in PARTICLES and word[stop + 1] in PARTICLES and stop + 2 in named:
        return stop + 2
    if stop + 1 not in named or text.opens[stop + 1] == 2:
        return 0
    joins = (
        (link == "." and is_short)
        or link in PARTICLES
        or (link == "of" and stop == first + 1 and title_of(last) in titles.TERRITORIAL)
        or (link == "'s" and word[stop + 1].lower() in PLACE_WORDS and not title_of(word[first]))
    )
    return stop + 1 if joins else 0


def _parted(text: Text, first: int, stop: int, counts: Counter, givens: set[str]) -> list[tuple[int, int]]:
    """Part two names that only happen to touch: "he gave Ada Hugh's letter"."""
    word = text.word
    if stop - first > 1 and counts[tuple(word[first:stop])] == 1:
        for cut in range(first + 1, stop):
            is_argument = text.role[cut - 1] in _ARGUMENTS and not first <= text.head[cut - 1] < stop
            is_date = word[cut - 1].lower() in NOT_CAST
            both_known = (is_date or counts[tuple(word[first:cut])]) and counts[tuple(word[cut:stop])]
            # No name ends in a given name, or says a word twice.
            begins_anew = (cut == stop - 1 and word[cut] in givens) or word[cut] == word[cut - 1]
            begins_anew |= is_date and text.pos[first - 1] == Pos.ADP
            if (is_argument or begins_anew) and both_known and not title_of(word[cut - 1]):
                return [(first, cut), (cut, stop)]
    return [(first, stop)]


def _with_suffix(text: Text, first: int, stop: int) -> int:
    after = stop + (text.word[stop] == ",")
    if (
        text.word[after].lower().rstrip(".") not in SUFFIXES
        or text.word[first].lower().rstrip(".") in SUFFIXES
    ):
        return stop
    has_stop = text.word[after + 1] == "." and len(text.word[after]) <= 3
    return after + 1 + has_stop


def _key(text: Text, first: int, stop: int) -> str:
    parts: list[str] = []
    for i in range(first, stop):
        part = text.word[i].lower()
        if i > first and (part in ("-", "'s") or text.word[i - 1] == "-"):
            parts[-1] += part
        elif part not in ".,":
            parts += part.replace(".", " ").split()
    if not parts or parts[0] in SUFFIXES or all(len(part) == 1 for part in parts):
        return ""
    if len(parts) == 1:
        return "" if parts[0] in titles.ABBREVIATIONS else parts[0]
    spelled = [title_of(part) or part for part in parts[:-1]] + [SUFFIXES.get(parts[-1], parts[-1])]
    return " ".join(part + "." * (len(part) == 1 or part in titles.ABBREVIATIONS) for part in spelled)
