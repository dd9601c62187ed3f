"""The names of all books together: each entity's kind and frequency, and who interacts with whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import ClassVar

import numpy as np
from msgspec import Struct

from ...common.search_keys import search_key
from ..languages.base import Language
from ..records.lexicon import Entry
from ..records.mention import Kind
from .book_names import BookNames
from .interactions import Interactions, VerbPairs
from .kinds import decide_kinds, is_mistagged
from .markers import learn_markers
from .spelling import misspellings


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


def total_names(
    names_by_book: Iterable[BookNames], language: Language, entries: list[Entry]
) -> tuple[CorpusNames, list[list[str]]]:
    """Also returns the names of each book."""
    cues: dict[str, Counter[str]] = defaultdict(Counter)
    governors: dict[str, Counter[str]] = defaultdict(Counter)
    nouns: Counter[str] = Counter()
    tokens, names, interactions = [], [], []
    for book_names in names_by_book:
        for total, counts in ((cues, book_names.cues), (governors, book_names.governors)):
            for key, signs in counts.items():
                total[key].update(signs)
        nouns.update(book_names.nouns)
        tokens.append(book_names.tokens)
        names.append(list(book_names.cues))
        interactions.append(book_names.interactions)

    kinds = decide_kinds(cues, language)
    known = {search_key(entry.name): entry.kind for entry in entries} if language.has_name_rules else {}
    listed = {
        key: Kind.__members__.get(known[search_key(key)].upper(), Kind.OTHER)
        for key in kinds
        if search_key(key) in known
    }
    kinds = {key: kind for key, kind in (kinds | listed).items() if not is_mistagged(cues[key], kind)}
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
    joined = _joined(interactions, entities, folds)
    found = CorpusNames(
        tokens,
        kinds,
        sorted(listed),
        folds,
        sorted(learn_markers(markers)),
        [mentions[e] for e in entities],
        joined,
    )
    return found, names


def _joined(parts: list[Interactions], entities: list[str], folds: dict[str, str]) -> Interactions:
    number = {key: index for index, key in enumerate(entities)}
    verbs = sorted({verb for part in parts for verb in part.verbs})
    verb_number = {verb: index for index, verb in enumerate(verbs)}
    blocks = []
    for part in parts:
        entity = np.array([number.get(folds.get(key, key), -1) for key in part.entities], np.int32)
        verb = np.array([verb_number[verb] for verb in part.verbs], np.int32)
        one, other = entity[part.rows.one], entity[part.rows.other]
        rows = VerbPairs(
            np.minimum(one, other), np.maximum(one, other), part.rows.count, verb[part.rows.verb]
        )
        blocks.append(rows[(rows.one >= 0) & (rows.one != rows.other)])
    return Interactions(
        entities, verbs, VerbPairs.joined(blocks).grouped("one", "other", "verb", sums=["count"])
    )
