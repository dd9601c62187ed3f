"""The names of all books together: each entity's kind and frequency, and who interacts with whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import ClassVar

import numpy as np
from msgspec import Struct

from ..languages.base import Language
from ..languages.name_keys import name_key
from ..records.lexicon import Entry
from ..records.mention import Gender, Kind
from .book_names import BookNames
from .company import Company, NearPairs, joined_company
from .interactions import Interactions, VerbPairs
from .kinds import decide_kinds, gender_by_cues, is_mistagged, person_chances
from .markers import learn_markers
from .series import Series
from .spelling import misspellings

# A noun serves as a name if it is said to speak so often, and at such a share of its mentions.
_LEAST_SPEECHES, _LEAST_SPEAKING_SHARE = 3, 0.05
_MOSTLY = 4


class CorpusNames(Struct, frozen=True):
    stored_as: ClassVar = "corpus-names"

    tokens: list[int]
    # Every name that is kept, by its key. Words mis-tagged as names are not here.
    kinds: dict[str, Kind]
    # Those whose kind a lexicon gives.
    listed: list[str]
    folds: dict[str, str]
    markers: list[str]
    # These go with `interactions.entities`: names and animate nouns, variants folded.
    mentions: list[int]
    interactions: Interactions
    company: Company
    # Of the names whose pronouns or verbs show one.
    genders: dict[str, Gender] = {}
    # The nouns that serve as someone's name ("the ferryman"), and names that are nearly always plain nouns.
    bynames: list[str] = []
    plain_nouns: list[str] = []
    # For each book: the names that its series takes for another kind, or for no name at all.
    series_kinds: list[dict[str, Kind | None]] = []
    # For the names whose kind is in doubt: the chance that each is a person's.
    person_chances: dict[str, float] = {}

    def kinds_for(self, book: int, names: Iterable[str]) -> dict[str, Kind]:
        own = self.series_kinds[book] if self.series_kinds else {}
        kinds = ((name, own.get(name, self.kinds.get(name))) for name in names)
        return {name: kind for name, kind in kinds if kind is not None}

    def serve_as_names(self) -> np.ndarray:
        """For each entity."""
        names = (self.kinds.keys() | self.bynames) - set(self.plain_nouns)
        return np.array([key in names for key in self.interactions.entities], bool)

    def near_names(self) -> NearPairs:
        is_name, near = self.serve_as_names(), self.company.near
        return near[is_name[near.one] & is_name[near.other]]


def total_names(
    names_by_book: Iterable[BookNames], language: Language, entries: list[Entry]
) -> tuple[CorpusNames, list[list[str]]]:
    """Also returns the names of each book."""
    cues: dict[str, Counter[str]] = defaultdict(Counter)
    governors: dict[str, Counter[str]] = defaultdict(Counter)
    nouns: Counter[str] = Counter()
    speaking: Counter[str] = Counter()
    tokens, names, interactions, company, series = [], [], [], [], Series()
    for book_names in names_by_book:
        for total, counts in ((cues, book_names.cues), (governors, book_names.governors)):
            for key, shown in counts.items():
                total[key].update(shown)
        nouns.update(book_names.nouns)
        speaking.update(book_names.speaking_nouns)
        series.add(book_names)
        company.append(book_names.company)
        tokens.append(book_names.tokens)
        names.append(list(book_names.cues))
        interactions.append(book_names.interactions)

    known = {name_key(entry.name): entry.kind for entry in entries} if language.has_name_rules else {}
    listed = {
        key: Kind.__members__.get(known[name_key(key)].upper(), Kind.OTHER)
        for key in (cues if known else ())
        if name_key(key) in known
    }
    kinds, in_series = _kept_kinds(cues, listed, language), {}
    for books, shown in series.long_ones() if language.has_name_rules else ():
        own = _kept_kinds(shown, listed, language)
        kinds |= {key: kind for key, kind in own.items() if key not in kinds}
        in_series |= dict.fromkeys(books, own)
    counts = Counter({key: cues[key]["count"] for key in kinds})
    folds = misspellings(counts, language) if language.has_name_rules else {}
    folds = {rare: usual for rare, usual in folds.items() if kinds[rare] in (kinds[usual], Kind.OTHER)}
    mentions: Counter[str] = Counter()
    for key, count in (counts + nouns).items():
        mentions[folds.get(key, key)] += count

    markers: Counter[str] = Counter()
    for key, kind in kinds.items():
        if kind == Kind.PLACE:
            markers.update(governors[key])
    entities = sorted(mentions)
    number = {key: index for index, key in enumerate(entities)}
    number |= {rare: number[usual] for rare, usual in folds.items()}
    numbers = [np.array([number.get(key, -1) for key in part.entities], np.int32) for part in interactions]
    found = CorpusNames(
        tokens,
        kinds,
        sorted(listed),
        folds,
        sorted(learn_markers(markers)),
        [mentions[e] for e in entities],
        _joined(interactions, numbers, entities),
        joined_company(company, numbers),
        {key: gender for key in kinds if (gender := gender_by_cues(cues[key]))},
        sorted(
            noun
            for noun, count in speaking.items()
            if count >= max(_LEAST_SPEECHES, _LEAST_SPEAKING_SHARE * nouns[noun])
            and noun not in language.generic_nouns
        ),
        sorted(noun for noun in language.generic_nouns if 0 < _MOSTLY * counts[noun] < nouns[noun]),
        [_differences(in_series.get(book, kinds), kinds, own) for book, own in enumerate(names)],
        person_chances({key: cues[key] for key in kinds if key not in listed}, language),
    )
    return found, names


def _kept_kinds(
    cues: dict[str, Counter[str]], listed: dict[str, Kind], language: Language
) -> dict[str, Kind]:
    kinds = {key: listed.get(key, kind) for key, kind in decide_kinds(cues, language).items()}
    return {key: kind for key, kind in kinds.items() if not is_mistagged(cues[key], kind)}


def _differences(own: dict[str, Kind], usual: dict[str, Kind], names: list[str]) -> dict[str, Kind | None]:
    return {name: own.get(name) for name in names if own.get(name) != usual.get(name)}


def _joined(parts: list[Interactions], numbers: list[np.ndarray], entities: list[str]) -> Interactions:
    verbs = sorted({verb for part in parts for verb in part.verbs})
    verb_number = {verb: index for index, verb in enumerate(verbs)}
    blocks = []
    for part, entity in zip(parts, numbers, strict=True):
        verb = np.array([verb_number[verb] for verb in part.verbs], np.int32)
        one, other = entity[part.rows.one], entity[part.rows.other]
        rows = VerbPairs(
            np.minimum(one, other), np.maximum(one, other), part.rows.count, verb[part.rows.verb]
        )
        blocks.append(rows[(rows.one >= 0) & (rows.one != rows.other)])
    return Interactions(
        entities, verbs, VerbPairs.joined(blocks).grouped("one", "other", "verb", sums=["count"])
    )
