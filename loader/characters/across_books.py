"""Link the characters of different books. Unless a name is a full one, company decides."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from math import hypot, log, sqrt

from ..languages.base import Language
from ..records.book_facts import NARRATOR, Usage
from ..records.corpus_facts import CorpusFacts
from ..records.mention import Form, Kind
from ..records.names import Traits, unpack_traits
from .compatibility import contradict
from .decisions import Links
from .evidence import Evidence, row_of

# Bounds that keep the cost linear, however many namesakes there are.
_MOST_NAMESAKES = 12
_COMPANIONS = 12
_MOST_COMPANY = 200
_PASSING_MENTIONS = 4
# How far a shared name singles someone out. A formal name is "chief" if both often go by it.
_FULL, _CHIEF, _FORMAL, _BARE = 3, 2, 1, 0
_LEAST_LIKENESS = {_FULL: 0, _CHIEF: 0.01, _FORMAL: 0.25, _BARE: 0}


@dataclass(eq=False, slots=True)
class _LinkedCharacter:
    """A person as known so far, over books."""

    number: int
    traits: Traits = field(default_factory=Traits)
    members: dict[int, list[int]] = field(default_factory=dict)
    mentions: int = 0
    company: dict[str, float] = field(default_factory=dict)
    # The length of `company` as a vector, and the sum of `names`.
    company_size: float = 1
    names: dict[str, int] = field(default_factory=dict)
    named: int = 0

    def meet(self, company: dict[str, float], weight: float) -> None:
        known = self.company
        for word, share in company.items():
            known[word] = known.get(word, 0) + share * weight
        if len(known) > 2 * _MOST_COMPANY:
            self.company = dict(Counter(known).most_common(_MOST_COMPANY))
        self.company_size = hypot(*self.company.values()) or 1


def link_books(facts: CorpusFacts, language: Language, separate: bool) -> Links:
    if separate or len(facts.first_usage) == 1:
        return Links(list(range(len(facts.book_characters))))
    first_with: dict[tuple[Kind, str], int] = {}
    leader = [
        first_with.setdefault((book_character.kind, book_character.identity), number)
        if book_character.identity
        else number
        for number, book_character in enumerate(facts.book_characters)
    ]
    linker = _Linker(facts, language)
    for number in sorted(
        linker.handles, key=lambda n: (-max(linker.handles[n].values()), -linker.named[n], n)
    ):
        leader[number] = linker.place(number).number
    return Links(leader)


class _Linker:
    def __init__(self, facts: CorpusFacts, language: Language) -> None:
        self.facts, self.language = facts, language
        self.evidence = Evidence(facts.signs, len(facts.book_characters))
        self.named: list[int] = self.evidence.named.astype(int).tolist()
        self.bearers: dict[str, list[_LinkedCharacter]] = defaultdict(list)
        self.words = [_words(book_character.packed_traits) for book_character in facts.book_characters]
        people = [usage for usage in facts.usages if not facts.book_characters[usage.book_character].identity]
        self.names: dict[int, dict[str, int]] = defaultdict(dict)
        for usage in people:
            self.names[usage.book_character][usage.key] = usage.mentions * (usage.form == Form.NAME)
        self.handles: dict[int, dict[str, int]] = defaultdict(dict)
        for usage in people:
            if usage.key != NARRATOR:
                self._add_handles(usage)
        books = Counter(
            word
            for word, _ in {(w, facts.book_of_book_character[n]) for n in self.handles for w in self.words[n]}
        )
        count = len(facts.first_usage)
        self.rarity = {word: log(1 + count / found) for word, found in books.items() if found > 1}

    def _add_handles(self, usage: Usage) -> None:
        handles, mentions = self.handles[usage.book_character], usage.mentions
        # A name used in passing may be a relative's.
        in_passing = mentions * 20 < sum(self.names[usage.book_character].values())
        traits = self.facts.book_characters[usage.book_character].packed_traits
        for handle, level in _handles(usage.key, usage.form, traits).items():
            if in_passing and (level == _FORMAL or mentions == 1):
                level = _FORMAL if level == _FULL else _BARE
            handles[handle] = max(level, handles.get(handle, _BARE))

    def place(self, number: int) -> _LinkedCharacter:
        traits, book = self.facts.book_characters[number].core, self.facts.book_of_book_character[number]
        company, mentions = self._company(number), self.named[number]
        scored = [
            (score, -linked.number, level, linked)
            for linked, level in self._namesakes(number).items()
            if (score := _likelihood(level, company, mentions, linked))
        ]
        fitting = (
            linked
            for _, _, level, linked in sorted(scored, reverse=True)
            if not contradict(traits, linked.traits, self.language, may_marry=level == _FULL)
            and not any(self._kept_apart(number, other) for other in linked.members.get(book, ()))
        )
        linked = next(fitting, None) or _LinkedCharacter(number)
        linked.traits.absorb(traits)
        linked.members.setdefault(book, []).append(number)
        linked.mentions += mentions
        linked.meet(company, log(2 + mentions))
        for name, count in self.names[number].items():
            linked.names[name] = linked.names.get(name, 0) + count
            linked.named += count
        for handle in self.handles[number]:
            bearers = self.bearers[handle]
            if linked not in bearers:
                bearers.append(linked)
                bearers.sort(key=lambda bearer: -bearer.mentions)
                del bearers[_MOST_NAMESAKES:]
        return linked

    def _namesakes(self, number: int) -> dict[_LinkedCharacter, int]:
        """Those who share a name with this character, and how far the best such name singles them out."""
        levels: dict[_LinkedCharacter, int] = {}
        names = self.names[number]
        for handle, level in self.handles[number].items():
            is_usual = names.get(handle, 0) / (sum(names.values()) or 1) > 0.35
            for linked in self.bearers[handle]:
                shared = level
                if level == _FORMAL:
                    share = linked.names.get(handle, 0) / (linked.named or 1)
                    shared = _CHIEF if is_usual and share > 0.35 else _FORMAL if share > 0.03 else _BARE
                if shared >= levels.get(linked, _BARE):
                    levels[linked] = shared
        return levels

    def _company(self, number: int) -> dict[str, float]:
        """The names of those met most, as a unit vector; only names that recur in other books can tell."""
        near, own, rarity = row_of(self.evidence.near, number), self.words[number], self.rarity
        company: dict[str, float] = {}
        for other in sorted(sorted(near), key=near.__getitem__, reverse=True)[:_COMPANIONS]:
            for word in self.words[other]:
                if word in rarity and word not in company and word not in own:
                    company[word] = sqrt(near[other]) * rarity[word]
        size = hypot(*company.values())
        return {word: weight / size for word, weight in company.items()}

    def _kept_apart(self, one: int, other: int) -> bool:
        """Their own book had the means to join these two, and did not."""
        shares_a_word = not set(self.words[one]).isdisjoint(self.words[other])
        return shares_a_word or self.evidence.meetings([one], [other]).are_two


@lru_cache(maxsize=100_000)
def _words(packed_traits: bytes) -> list[str]:
    return sorted(unpack_traits(packed_traits).words)


@lru_cache(maxsize=100_000)
def _handles(key: str, form: Form, packed_traits: bytes) -> dict[str, int]:
    """What another book might know a person by, and how far each singles them out."""
    traits = unpack_traits(packed_traits)
    words = set(key.replace(".", "").split())
    full = {
        f"{given} {surname}": _FULL
        for given in sorted(words & traits.given)
        for surname in sorted(words & traits.surname)
        if len(given) > 1
    }
    is_formal = form == Form.NAME and (len(words) > 1 or not words & traits.given)
    surnames = dict.fromkeys(sorted(words & traits.surname), _BARE if len(words) > 1 else _FORMAL)
    return (
        dict.fromkeys(sorted(words & traits.given), _BARE)
        | surnames
        | {key: _FORMAL if is_formal else _BARE}
        | full
    )


def _likelihood(level: int, company: dict[str, float], mentions: int, linked: _LinkedCharacter) -> float:
    known = linked.company
    shared = [weight * known[word] for word, weight in company.items() if word in known]
    likeness = sum(shared) / linked.company_size
    if likeness < _LEAST_LIKENESS[level] and min(mentions, linked.mentions) > _PASSING_MENTIONS:
        return 0
    if level == _BARE and (likeness < 0.35 or (len(shared) < 2 and len(linked.members) < 2)):
        return 0
    return level / 2 + 2 * likeness + 0.05 * log(1 + linked.mentions)
