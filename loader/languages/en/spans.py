"""Where English names begin and end."""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from ...records.mention import Form, Gender, Mention
from ...records.text import Text
from ...records.tokens import Pos, Role
from ..capitals import name_words
from . import compounds, titles
from .given_names import GIVEN_NAMES
from .vocabulary import EPITHETS, NOT_CAST, NOT_NAMES, PARTICLES, PLACE_WORDS, SUFFIXES

_ARGUMENTS = {Role.SUBJECT, Role.OBJECT, Role.INDIRECT_OBJECT, Role.OBLIQUE, Role.NOUN_MODIFIER}
_CLOSER_OF = {'"': '"', "'": "'", "(": ")"}
_LONGEST_NICKNAME = 3


def find_names(text: Text) -> Iterator[Mention]:
    spans = list(_runs(text))
    counts = Counter(tuple(text.word[first:stop]) for first, stop in spans)
    full = [name for name, count in counts.items() if len(name) == 2 and count > 1 and not title_of(name[0])]
    givens = {name[0] for name in full} - {name[1] for name in full}
    for span in spans:
        inset = next((i for i in range(*span) if text.word[i] in _CLOSER_OF), 0)
        aside = range(inset, inset and _after_nickname(text, inset))
        for first, stop in [span] if aside else _parted(text, *span, counts, givens):
            stop = _with_suffix(text, first, stop)
            if key := _key(text, [i for i in range(first, stop) if i not in aside]):
                yield Mention(
                    first, stop, text.head_of(first, stop), Form.NAME, text.written(first, stop), key,
                    gender=_gender(key),
                    definite=_is_definite(text, first, stop),
                    nickname=_key(text, [i for i in aside[1:-1] if text.lemma[i] != "the"]),
                )  # fmt: skip


def title_of(word: str) -> str:
    word = word.lower().rstrip(".")
    word = titles.SPELLINGS.get(word, word)
    return word if word in titles.TITLES else ""


def _gender(key: str) -> Gender:
    title, *rest = key.replace(".", "").split()
    by_given = GIVEN_NAMES.get(rest[0]) if title in titles.RANKS and len(rest) > 1 else None
    return by_given or titles.TITLES.get(title, Gender.UNKNOWN)


def is_addressed_so(word: str) -> bool:
    return (title_of(word) or word.lower()) in titles.WITHOUT_ARTICLE


def _is_definite(text: Text, first: int, stop: int) -> bool:
    if text.lemma[first - 2] == "the" and text.role[first - 1] == Role.ADJECTIVE:
        # Any name takes the article with an adjective: "the late Ada Thorne".
        word = text.word[first]
        return not (stop > first + 1 and (word.lower() in GIVEN_NAMES or is_addressed_so(word)))
    return text.lemma[first - 1] == "the"


def _runs(text: Text) -> Iterator[tuple[int, int]]:
    named = set(name_words(text, NOT_NAMES, titles.ABBREVIATIONS))
    named = {i for i in named if not _is_pronoun(text, i, named)}
    named |= compounds.hyphenated(text, named) | compounds.numbered(text)
    for i in sorted(named, reverse=True):
        while (before := _opening(text, i)) is not None and before not in named:
            named.add(i := before)
    stop = 0
    for first in sorted(named):
        if first >= stop:
            stop = first + 1
            while following := _continuation(text, first, stop, named):
                stop = following + 1
            yield first, stop


def _is_pronoun(text: Text, i: int, named: set[int]) -> bool:
    """ "So said I. Nobody moved" has no initial in it, and "Ye'll" and "your Grace" are no names."""
    word = text.word[i]
    if word.lower() in titles.STYLES and text.word[i - 1].lower() in ("your", "his", "her", "their"):
        return True
    is_initial = i - 1 in named or text.word[i - 1].endswith(".") or text.word[i + 1].endswith(".")
    return (word == "I." and not is_initial) or word.endswith(("'ll", "'ve", "'re"))


def _opening(text: Text, i: int) -> int | None:
    """The word before that belongs to the name, though it opens a sentence or has no capital."""
    word = text.word
    is_hyphened = word[i - 1] == "-" and text.glued(i - 1) and text.glued(i)
    before = i - 1 - is_hyphened
    lower = word[before].lower()
    if text.opens[i] == 2:
        return None
    if is_hyphened and lower in PARTICLES:
        return before
    is_part = (
        title_of(lower)
        or (lower in titles.RANK_QUALIFIERS and _is_rank(word[i]))
        or (lower in GIVEN_NAMES and text.role[before] == Role.NAME_PART and not is_hyphened)
    )
    return before if is_part and word[before].istitle() else None


def _is_short(word: str) -> bool:
    return (len(word) == 1 and word.isalpha()) or word in titles.ABBREVIATIONS


def _is_rank(word: str) -> bool:
    return title_of(word) in titles.RANKS or word.lower() in titles.RANK_QUALIFIERS


def _after_nickname(text: Text, opener: int) -> int:
    """Where a name goes on after a nickname in quotation marks or brackets, or 0."""
    inner = text.word[opener + 1 : opener + _LONGEST_NICKNAME + 2]
    closer = _CLOSER_OF[text.word[opener]]
    nickname = inner[: inner.index(closer)] if closer in inner else []
    is_nickname = (
        nickname
        and nickname[-1][0].isupper()
        and all(part[0].isupper() or part in ("the", "-") for part in nickname)
        and not text.glued(opener)
    )
    return opener + len(nickname) + 2 if is_nickname else 0


def _continuation(text: Text, first: int, stop: int, named: set[int]) -> int:
    """The next word of the name that so far ends at `stop`, or 0."""
    word = text.word
    last, link = word[stop - 1], word[stop]
    is_short = _is_short(last.lower().rstrip("."))
    if text.opens[stop] == 2:
        return 0
    if stop in named:
        qualifies = title_of(last) or last.lower() in EPITHETS or (_is_rank(last) and _is_rank(link))
        new_title = title_of(link) and not qualifies and stop + 1 in named
        return 0 if new_title or (last.endswith(".") and not is_short) else stop
    if link in _CLOSER_OF:
        after = _after_nickname(text, stop)
        has_one = not _CLOSER_OF.keys().isdisjoint(word[first:stop])
        return after if after in named and text.opens[after] < 2 and not has_one else 0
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


def _key(text: Text, tokens: list[int]) -> str:
    parts: list[str] = []
    for i in tokens:
        part = text.word[i].lower()
        is_joined = part in ("-", "'s") or text.word[i - 1] == "-"
        if parts and is_joined and not (part in PLACE_WORDS and text.word[i].islower()):
            parts[-1] += part
        elif part not in ".,":
            parts = [*(known.rstrip("-") for known in parts), *part.replace(".", " ").split()]
    parts = _with_short_rank(parts)
    if not parts or parts[0] in SUFFIXES or all(len(part) == 1 for part in parts):
        return ""
    if len(parts) == 1:
        return "" if parts[0] in titles.ABBREVIATIONS else parts[0]
    spelled = [title_of(part) or part for part in parts[:-1]] + [SUFFIXES.get(parts[-1], parts[-1])]
    return " ".join(part + "." * _is_short(part) for part in spelled)


def _with_short_rank(parts: list[str]) -> list[str]:
    rank = [*takewhile(lambda part: all(map(_is_rank, part.split("-"))), parts)]
    # The last word may be a surname: "Captain Bishop".
    if len(rank) == len(parts) > 1 and parts[-1] not in titles.QUALIFIED:
        rank.pop()
    last = rank[-1].rpartition("-")[2] if rank else ""
    return [last, *parts[len(rank) :]] if title_of(last) else parts
