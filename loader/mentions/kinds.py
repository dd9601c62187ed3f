"""Whether a name is a person's, a place's or a group's, by all of its mentions together."""

from collections import Counter
from collections.abc import Mapping

import numpy as np

from ..languages.base import Language, Shape
from ..learning.network import sigmoid
from ..learning.weights import model
from ..records.mention import Gender, Kind
from .kind_features import kind_features

# Each model is asked of the names that the earlier ones refused. What all refuse is of no kind.
MODELS = {Kind.PERSON: "persons", Kind.PLACE: "places", Kind.GROUP: "groups"}
# A book overrules the corpus only with this much evidence of its own.
_SURE = 8
_WORTH_ASKING = 3


def decide_kinds(cues: Mapping[str, Counter[str]], language: Language) -> dict[str, Kind]:
    if not language.has_name_rules:
        return {key: max(Kind, key=lambda kind: own[f"tagged {kind.name}"]) for key, own in cues.items()}
    features, kinds = kind_features(cues, language), np.full(len(cues), Kind.OTHER)
    for kind, name in MODELS.items():
        rows = np.flatnonzero(kinds == Kind.OTHER)
        kinds[rows[model(name).scores({own: column[rows] for own, column in features.items()}) > 0]] = kind
    return dict(zip(cues, map(Kind, kinds.tolist()), strict=True))


def person_chances(cues: Mapping[str, Counter[str]], language: Language) -> dict[str, float]:
    """That each name is a person's, for those that are frequent and in doubt."""
    cues = {key: own for key, own in cues.items() if own["count"] >= _WORTH_ASKING}
    if not (cues and language.has_name_rules):
        return {}
    chances = sigmoid(model(MODELS[Kind.PERSON]).scores(kind_features(cues, language))).round(3).tolist()
    return {key: chance for key, chance in zip(cues, chances, strict=True) if 0.01 < chance < 0.99}


def kinds_in_book(
    cues: Mapping[str, Counter[str]], in_corpus: Mapping[str, Kind], language: Language
) -> dict[str, Kind]:
    """One book's town may be another's earl."""
    sure = {key for key, own in cues.items() if max(person_cues(own), place_cues(own)) >= _SURE}
    # That "the Frenchman" speaks in one book makes no person of the word in another.
    sure |= {key for key in cues if language.shape_of(key) & (Shape.NOT_CAST | Shape.DIVINE)}
    own = decide_kinds(cues, language) if sure else {}
    return {key: own[key] if key in sure else kind for key, kind in in_corpus.items()}


def is_mistagged(cues: Counter[str], kind: Kind) -> bool:
    """A capitalised common word, or a stray, rather than the name of anything."""
    is_stray = cues["count"] < 2 or cues["modifies"] * 2 > cues["count"]
    return kind == Kind.OTHER and (is_stray or cues["lower case"] > cues["count"])


def person_cues(cues: Counter[str]) -> float:
    return 3 * cues["speaks"] + cues["acts"] + cues["owns"] + cues["addressed"] + 2 * cues["who"]


def place_cues(cues: Counter[str]) -> float:
    return 2 * cues["located"]


def gender_by_cues(cues: Counter[str]) -> Gender:
    he, she = cues["he"], cues["she"]
    if abs(he - she) >= 2 and max(he, she) >= 2 * min(he, she):
        return Gender.MALE if he > she else Gender.FEMALE
    return Gender.UNKNOWN
