"""Link the referents of different books. Unless a name is a full one, company decides."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import lru_cache
from math import hypot, log, sqrt

from ..accounts.records import Usage
from ..languages.base import Language
from ..ledger import Ledger
from ..mention import Form, Kind
from .decisions import Links
from .evidence import Evidence, row_of
from .labels import NARRATOR
from .traits import Traits, contradict, unpack_traits

# Bounds that keep the cost linear, however many namesakes there are.
_MOST_NAMESAKES = 12
_COMPANIONS = 12
_MOST_COMPANY = 200
_PASSING_MENTIONS = 4
# How far a shared name singles someone out. A formal name is "chief" if both often go by it.
_FULL, _CHIEF, _FORMAL, _BARE = 3, 2, 1, 0
_LEAST_LIKENESS = {_FULL: 0, _CHIEF: 0.01, _FORMAL: 0.25, _BARE: 0}


@dataclass(eq=False, slots=True)
class _Figure:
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


def link_books(ledger: Ledger, language: Language, separate: bool) -> Links:
    if separate or len(ledger.first_usage) == 1:
        return Links(list(range(len(ledger.referents))))
    first_with: dict[tuple[Kind, str], int] = {}
    leader = [
        first_with.setdefault((referent.kind, referent.identity), number) if referent.identity else number
        for number, referent in enumerate(ledger.referents)
    ]
    linker = _Linker(ledger, language)
    for number in sorted(
        linker.handles, key=lambda n: (-max(linker.handles[n].values()), -linker.named[n], n)
    ):
        leader[number] = linker.place(number).number
    return Links(leader)


class _Linker:
    def __init__(self, ledger: Ledger, language: Language) -> None:
        self.ledger, self.language = ledger, language
        self.evidence = Evidence(ledger.evidence, len(ledger.referents))
        self.named: list[int] = self.evidence.named.astype(int).tolist()
        self.bearers: dict[str, list[_Figure]] = defaultdict(list)
        self.words = [_words(referent.packed_traits) for referent in ledger.referents]
        people = [usage for usage in ledger.usages if not ledger.referents[usage.referent].identity]
        self.names: dict[int, dict[str, int]] = defaultdict(dict)
        for usage in people:
            self.names[usage.referent][usage.key] = usage.mentions * (usage.form == Form.NAME)
        self.handles: dict[int, dict[str, int]] = defaultdict(dict)
        for usage in people:
            if usage.key != NARRATOR:
                self._add_handles(usage)
        books = Counter(
            word for word, _ in {(w, ledger.book_of_referent[n]) for n in self.handles for w in self.words[n]}
        )
        count = len(ledger.first_usage)
        self.rarity = {word: log(1 + count / found) for word, found in books.items() if found > 1}

    def _add_handles(self, usage: Usage) -> None:
        handles, mentions = self.handles[usage.referent], usage.mentions
        # A name used in passing may be a relative's.
        in_passing = mentions * 20 < sum(self.names[usage.referent].values())
        traits = self.ledger.referents[usage.referent].packed_traits
        for handle, level in _handles(usage.key, usage.form, traits).items():
            if in_passing and (level == _FORMAL or mentions == 1):
                level = _FORMAL if level == _FULL else _BARE
            handles[handle] = max(level, handles.get(handle, _BARE))

    def place(self, number: int) -> _Figure:
        traits, book = self.ledger.referents[number].core, self.ledger.book_of_referent[number]
        company, mentions = self._company(number), self.named[number]
        scored = [
            (score, -figure.number, level, figure)
            for figure, level in self._namesakes(number).items()
            if (score := _likelihood(level, company, mentions, figure))
        ]
        fitting = (
            figure
            for _, _, level, figure in sorted(scored, reverse=True)
            if not contradict(traits, figure.traits, self.language, may_marry=level == _FULL)
            and not any(self._kept_apart(number, other) for other in figure.members.get(book, ()))
        )
        figure = next(fitting, None) or _Figure(number)
        figure.traits.absorb(traits)
        figure.members.setdefault(book, []).append(number)
        figure.mentions += mentions
        figure.meet(company, log(2 + mentions))
        for name, count in self.names[number].items():
            figure.names[name] = figure.names.get(name, 0) + count
            figure.named += count
        for handle in self.handles[number]:
            bearers = self.bearers[handle]
            if figure not in bearers:
                bearers.append(figure)
                bearers.sort(key=lambda bearer: -bearer.mentions)
                del bearers[_MOST_NAMESAKES:]
        return figure

    def _namesakes(self, number: int) -> dict[_Figure, int]:
        """Those who share a name with this referent, and how far the best such name singles them out."""
        levels: dict[_Figure, int] = {}
        names = self.names[number]
        for handle, level in self.handles[number].items():
            is_usual = names.get(handle, 0) / (sum(names.values()) or 1) > 0.35
            for figure in self.bearers[handle]:
                shared = level
                if level == _FORMAL:
                    share = figure.names.get(handle, 0) / (figure.named or 1)
                    shared = _CHIEF if is_usual and share > 0.35 else _FORMAL if share > 0.03 else _BARE
                if shared >= levels.get(figure, _BARE):
                    levels[figure] = shared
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


def _likelihood(level: int, company: dict[str, float], mentions: int, figure: _Figure) -> float:
    known = figure.company
    shared = [weight * known[word] for word, weight in company.items() if word in known]
    likeness = sum(shared) / figure.company_size
    if likeness < _LEAST_LIKENESS[level] and min(mentions, figure.mentions) > _PASSING_MENTIONS:
        return 0
    if level == _BARE and (likeness < 0.35 or (len(shared) < 2 and len(figure.members) < 2)):
        return 0
    return level / 2 + 2 * likeness + 0.05 * log(1 + figure.mentions)
