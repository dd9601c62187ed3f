"""From labels to parts: which labels are one speaker's, and who that is in the list of persons."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from msgspec.structs import replace

from ...records.script import Part
from .words import key_of, recased, stage_words, words_in

Key = tuple[str, ...]
_CAPITALISED = re.compile(r"\b[A-ZÀ-ÞА-ЯЁ][^\W\d_]+")
# How well a label fits an entry of the list.
_WHOLE, _WORDS, _SHORT, _DESCRIBED = 4, 3, 2, 1


def is_everyone(name: str) -> bool:
    return set(key_of(name)) <= stage_words().everyone


def find_parts(
    labels: Sequence[Sequence[str]], listed: list[Part], spoken: str, directed: str
) -> tuple[list[Part], dict[str, int]]:
    """`labels` has the names over each speech, with none at a change of scene. Returns each name's part."""
    cast = _Labels(labels, spoken, directed)
    entry_of = {key: entry_for(key, listed, cast.is_short(key)) for key in cast.counts}
    parts, part_of, members = list(listed), {}, defaultdict(list)
    # A word in full comes before its abbreviations, and the commonest before its variants.
    for key in sorted(cast.counts, key=lambda key: (cast.is_voice(key), -cast.counts[key])):
        entry = entry_of[key]
        fellows = {
            part_of[other]
            for other in part_of
            if cast.are_one(key, other) and (entry is None or entry_of[other] in (None, entry))
        }
        if entry is not None and all(cast.may_be_one(key, other) for other in members[entry]):
            fellows = {entry} if members[entry] or len(fellows) != 1 else fellows
        fellows = {n for n in fellows if cast.is_voice(key) or not any(cast.meet(key, k) for k in members[n])}
        part_of[key] = fellows.pop() if len(fellows) == 1 else len(parts)
        if part_of[key] == len(parts):
            parts.append(Part(""))
        members[part_of[key]].append(key)
    for number, keys in members.items():
        if keys:
            parts[number] = replace(parts[number], name=cast.name_for(keys, parts[number]))
    return parts, {name: part_of[key] for key, names in cast.names.items() for name in names}


def entry_for(key: Key, listed: list[Part], is_short: bool = False) -> int | None:
    """The one entry that fits best."""
    fits = [_fit(key, part, is_short) for part in listed]
    best = max(fits, default=(0, False))
    return fits.index(best) if best[0] and fits.count(best) == 1 else None


def _fit(key: Key, part: Part, is_short: bool) -> tuple[int, bool]:
    """And whether the entry has no word that makes it another's: "Young Thorne" is not "Thorne"."""
    name, known = key_of(part.listed_as), stage_words()
    is_own = known.distinguishing.isdisjoint(word for word in name if not _begins_any(key, word))
    if key == name:
        return _WHOLE, True
    if (
        set(key) <= set(name)
        and (is_own or len(name) > len(key) + 1 or name[0] in key)
        and not _is_owner(key, part.listed_as)
    ):
        return _WORDS, is_own
    if is_short and _abridges(key, name):
        return _SHORT, is_own
    for clause in part.description.split(",")[:2]:
        described = key_of(clause)
        if key == described[: len(key)] or (is_short and _abridges(key, described[: len(key)])):
            return _DESCRIBED, key == described
    return 0, False


def _is_owner(key: Key, name: str) -> bool:
    """As is Hugh in "Ghost of Hugh's father"."""
    return bool(re.search(rf"(?i)\b{re.escape(key[-1])}['’]s\b", name))


def _begins_any(shorts: Iterable[str], word: str) -> bool:
    return word.startswith(tuple(shorts))


def _abridges(short: Key, full: Key) -> bool:
    """Each word begins one of the other's, in order."""
    remaining = iter(full)
    return all(any(word.startswith(own) for word in remaining) for own in short)


class _Labels:
    def __init__(self, labels: Sequence[Sequence[str]], spoken: str, directed: str) -> None:
        self.names: dict[Key, Counter[str]] = defaultdict(Counter)
        keys = {name: key_of(name) for names in labels for name in names}
        for name in (name for names in labels for name in names):
            self.names[keys[name]][name] += 1
        self.counts = {key: names.total() for key, names in self.names.items()}
        self._answers = Counter(
            frozenset((keys[one], keys[other]))
            for before, after in pairwise(labels)
            for one in before
            for other in (*before, *after)
        )
        self._directed = Counter(_CAPITALISED.findall(directed))
        self._words: Mapping[str, int] = Counter(
            words_in(" ".join([*_CAPITALISED.findall(spoken), directed]))
        )

    def is_short(self, key: Key) -> bool:
        """Whether it has a word that the play itself seldom uses, and so may be cut short."""
        return any(self._words[word] * 20 < self.counts[key] or len(word) < 4 for word in key)

    def is_voice(self, key: Key) -> bool:
        return len(key) > 1 and not stage_words().voices.isdisjoint(key)

    def meet(self, one: Key, other: Key) -> bool:
        """One answers the other, more often than a misprint would have it."""
        return self._answers[frozenset((one, other))] * 20 > min(self.counts[one], self.counts[other])

    def may_be_one(self, one: Key, other: Key) -> bool:
        """Not "First Guard" and "Second Guard"."""
        odd = {word for word in set(one) ^ set(other) if not _begins_any({*one, *other} - {word}, word)}
        return not any(word[0].isdigit() or word in stage_words().distinguishing for word in odd)

    def are_one(self, key: Key, other: Key) -> bool:
        known = stage_words()
        if self.is_voice(key):
            owner = [word for word in key if word not in known.voices | known.links | {"s"}]
            stems = tuple(word[: max(len(word) - 3, 3)] for word in owner)
            return len(stems) == len(other) and _abridges(stems, other) and not self.is_voice(other)
        short, full = sorted((key, other), key=lambda own: len(" ".join(own)))
        if len(short) == len(full):
            return (
                self.is_short(short)
                and _abridges(short, full)
                and not short[0][0].isdigit() > (short[0] == full[0])
            )
        # "Ada Thorne" at her first speech, and "Ada" from then on.
        is_within = full[: len(short)] == short or full[-len(short) :] == short
        return (
            is_within
            and self.counts[full] < self.counts[short]
            and self.may_be_one(short, full)
            and "s" not in full
            and self._is_name(full)
        )

    def _is_name(self, key: Key) -> bool:
        return all(word[0].isupper() for word in self.names[key].most_common(1)[0][0].split())

    def name_for(self, keys: list[Key], listed: Part) -> str:
        """The commonest label, spelled out if it is an abbreviation."""
        key = keys[0]
        name = recased(self.names[key].most_common(1)[0][0])
        if not self.is_short(key):
            return name
        in_full = [*listed.listed_as.split(), *listed.description.split()[:2]]
        in_full += [word for word, _ in self._directed.most_common()]
        longest = max((own for own in keys if len(own) == len(key)), key=lambda own: len("".join(own)))

        def spelled(short: str, longest: str) -> str:
            if short[0].isdigit() or short.rstrip(".").lower() in stage_words().short_titles:
                return short
            fitting = (word.strip(".,") for word in in_full if word.lower().startswith(longest))
            return (
                recased(word[0].upper() + word[1:])
                if (word := next(fitting, "")) and word.lower() != short.lower()
                else short
            )

        shorts = name.split()
        if len(shorts) < len(key) or len(words_in(name)) != len(shorts):
            return name
        return " ".join([*shorts[: -len(key)], *map(spelled, shorts[-len(key) :], longest)])
