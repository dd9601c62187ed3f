"""The censuses of all books together: each entity's kind and frequency, and who interacts with whom."""

from collections import Counter, defaultdict
from collections.abc import Iterable

import numpy as np
from msgspec import Struct

from ..cypher.keys import search_key
from .census import Census
from .embedding.interactions import Interactions
from .embedding.spelling import misspellings
from .kinds import decide_kinds, is_mistagged
from .languages.base import Language
from .lexicons import Entry
from .mention import Kind
from .profiles.places import learn_markers
from .tables import summed


class Survey(Struct):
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


def survey(
    censuses: Iterable[Census], language: Language, entries: list[Entry]
) -> tuple[Survey, list[list[str]]]:
    """Also returns the names of each book."""
    cues: dict[str, Counter[str]] = defaultdict(Counter)
    governors: dict[str, Counter[str]] = defaultdict(Counter)
    nouns: Counter[str] = Counter()
    tokens, names, interactions = [], [], []
    for census in censuses:
        for total, counts in ((cues, census.cues), (governors, census.governors)):
            for key, signs in counts.items():
                total[key].update(signs)
        nouns.update(census.nouns)
        tokens.append(census.tokens)
        names.append(list(census.cues))
        interactions.append(census.interactions)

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
    found = Survey(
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
        ends = np.sort(entity[part.rows[:, :2]], axis=1)
        rows = np.column_stack([ends, verb[part.rows[:, 2]], part.rows[:, 3]])
        blocks.append(rows[(ends[:, 0] >= 0) & (ends[:, 0] != ends[:, 1])])
    return Interactions(entities, verbs, summed(np.concatenate(blocks)))
