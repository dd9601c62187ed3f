"""Link the referents of different books. Unless a name is a full one, company decides."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import log, sqrt

from ..languages.base import Language
from ..ledger import Ledger
from ..mention import Form, Kind
from .evidence import Evidence, row_of
from .labels import NARRATOR
from .traits import Traits, contradict

# Bounds that keep the cost linear, however many namesakes there are.
_MOST_NAMESAKES = 12
_COMPANIONS = 12
_MOST_COMPANY = 200
_PASSING_MENTIONS = 4
# How far a shared name singles someone out. A formal name is "chief" if both often go by it.
_FULL, _CHIEF, _FORMAL, _BARE = 3, 2, 1, 0


@dataclass(eq=False)
class _Figure:
    """A person as known so far, over books."""

    number: int
    traits: Traits = field(default_factory=Traits)
    members: dict[int, list[int]] = field(default_factory=dict)
    company: Counter[str] = field(default_factory=Counter)
    names: Counter[str] = field(default_factory=Counter)
    mentions: int = 0


def link_books(ledger: Ledger, evidence: Evidence, language: Language, separate: bool) -> list[int]:
    """For each referent, the number of the first that it is one with."""
    if separate or len(ledger.first_usage) == 1:
        return list(range(len(ledger.referents)))
    first_with: dict[tuple[Kind, str], int] = {}
    leader = [
        first_with.setdefault((referent.kind, referent.identity), number) if referent.identity else number
        for number, referent in enumerate(ledger.referents)
    ]
    linker = _Linker(ledger, evidence, language)
    for number in sorted(
        linker.handles, key=lambda n: (-max(linker.handles[n].values()), -evidence.named[n], n)
    ):
        leader[number] = linker.place(number).number
    return leader


class _Linker:
    def __init__(self, ledger: Ledger, evidence: Evidence, language: Language) -> None:
        self.ledger, self.evidence, self.language = ledger, evidence, language
        self.bearers: dict[str, list[_Figure]] = defaultdict(list)
        self.handles: dict[int, dict[str, int]] = defaultdict(dict)
        books: dict[str, set[int]] = defaultdict(set)
        self.names: dict[int, Counter[str]] = defaultdict(Counter)
        for usage in ledger.usages:
            self.names[usage.referent][usage.key] = usage.mentions * (usage.form == Form.NAME)
        for usage in ledger.usages:
            referent = ledger.referents[usage.referent]
            if not referent.identity and usage.key != NARRATOR:
                handles = self.handles[usage.referent]
                for handle, level in _handles(usage.key, usage.form, referent.traits).items():
                    # A name used in passing may be a relative's.
                    in_passing = usage.mentions * 20 < self.names[usage.referent].total()
                    if in_passing and (level == _FORMAL or usage.mentions == 1):
                        level = _FORMAL if level == _FULL else _BARE
                    handles[handle] = max(level, handles.get(handle, _BARE))
                for word in referent.traits.words:
                    books[word].add(ledger.book_of(usage))
        count = len(ledger.first_usage)
        self.rarity = {word: log(1 + count / len(found)) for word, found in books.items() if len(found) > 1}

    def place(self, number: int) -> _Figure:
        traits, book = self.ledger.referents[number].core, self.ledger.book_of_referent[number]
        company, mentions = self._company(number), int(self.evidence.named[number])
        levels: dict[_Figure, int] = {}
        names = self.names[number]
        for handle, level in self.handles[number].items():
            for figure in self.bearers[handle]:
                shares = [counts[handle] / (counts.total() or 1) for counts in (names, figure.names)]
                shared_level = (
                    level
                    if level != _FORMAL
                    else _CHIEF
                    if min(shares) > 0.35
                    else _FORMAL
                    if shares[1] > 0.03
                    else _BARE
                )
                levels[figure] = max(shared_level, levels.get(figure, _BARE))
        scored = [
            (score, -figure.number, figure)
            for figure, level in levels.items()
            if not contradict(traits, figure.traits, self.language, may_marry=level == _FULL)
            and not any(self._kept_apart(number, other) for other in figure.members.get(book, ()))
            and (score := _likelihood(level, company, mentions, figure))
        ]
        figure = max(scored)[2] if scored else _Figure(number)
        figure.traits.absorb(traits)
        figure.members.setdefault(book, []).append(number)
        figure.mentions += mentions
        figure.names.update(names)
        figure.company.update({word: weight * log(2 + mentions) for word, weight in company.items()})
        if len(figure.company) > 2 * _MOST_COMPANY:
            figure.company = Counter(dict(figure.company.most_common(_MOST_COMPANY)))
        for handle in self.handles[number]:
            bearers = self.bearers[handle]
            if figure not in bearers:
                bearers.append(figure)
                bearers.sort(key=lambda bearer: -bearer.mentions)
                del bearers[_MOST_NAMESAKES:]
        return figure

    def _company(self, number: int) -> dict[str, float]:
        """The names of those met most, as a unit vector; only names that recur in other books can tell."""
        near, referents = row_of(self.evidence.near, number), self.ledger.referents
        company: dict[str, float] = {}
        for other in sorted(near, key=lambda other: (-near[other], other))[:_COMPANIONS]:
            for word in sorted(referents[other].traits.words - referents[number].traits.words):
                if word in self.rarity:
                    company.setdefault(word, sqrt(near[other]) * self.rarity[word])
        size = sqrt(sum(weight**2 for weight in company.values()))
        return {word: weight / size for word, weight in company.items()}

    def _kept_apart(self, one: int, other: int) -> bool:
        """Their own book had the means to join these two, and did not."""
        ones, others = (self.ledger.referents[number].traits.words for number in (one, other))
        return bool(ones & others) or self.evidence.meetings([one], [other]).are_two


def _handles(key: str, form: Form, traits: Traits) -> dict[str, int]:
    """What another book might know a person by, and how far each singles them out."""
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
    shared = [word for word in company if word in figure.company]
    size = sqrt(sum(weight**2 for weight in figure.company.values())) or 1
    likeness = sum(company[word] * figure.company[word] for word in shared) / size
    if (
        likeness < {_CHIEF: 0.01, _FORMAL: 0.25}.get(level, 0)
        and min(mentions, figure.mentions) > _PASSING_MENTIONS
    ):
        return 0
    if level == _BARE and (likeness < 0.35 or (len(shared) < 2 and len(figure.members) < 2)):
        return 0
    return level / 2 + 2 * likeness + 0.05 * log(1 + figure.mentions)
