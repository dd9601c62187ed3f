"""Fit the models that say whether a name is a person's, a place's or a group's."""

from collections import Counter, defaultdict

import numpy as np

from ...loader.learning.trees import Trees
from ...loader.mentions.kind_features import kind_features
from ...loader.mentions.kinds import MODELS
from ...loader.records.mention import NOBODY, Form, Kind
from ..sources.texts import Labelled
from ..stage import Draws, Stage
from ..trees import Boosting, Cases, fit_trees
from .answers import Answers
from .passages import Passage, passages_of
from .stories import COPIES, stories

_BOOSTING = {
    "persons": Boosting(200, 6, 0.15),
    "places": Boosting(100, 5, 0.2),
    "groups": Boosting(60, 5, 0.25),
}
_SELDOM = 0.1


def _examples(labelled: Labelled) -> list[Cases]:
    """`is_true` holds each name's kind."""
    answers = Answers(labelled.labels)
    parts = [_of_passage(passage, answers) for passage in passages_of(labelled.text)]
    return [*parts, _named_after_things(parts[0])]


def _named_after_things(cases: Cases) -> Cases:
    """Anyone may be called after a month or a nation. Few are, so those who speak stand in for them."""
    speakers = cases.where(
        (cases.is_true == Kind.PERSON) & (cases.features["words"] == 0) & (cases.features["speeches"] > 2)
    )
    listed = {
        name: np.full(len(speakers.weight), name == "shape not_cast")
        for name in cases.features
        if name.startswith("shape ")
    }
    return Cases({**speakers.features, **listed}, speakers.is_true, speakers.weight * _SELDOM)


def _of_passage(passage: Passage, answers: Answers) -> Cases:
    cues, mentions = {key: Counter(own) for key, own in passage.names.cues.items()}, defaultdict(list)
    for mention in passage.mentions:
        if mention.form == Form.NAME:
            mentions[mention.key].append(mention)
    found = (answers.of(mentions[key], passage) for key in cues)
    kinds = np.array(
        [Kind.PERSON if isinstance(own, str) else NOBODY if own is None else own for own in found]
    )
    features = kind_features(cues, passage.language)
    # The labels are looked up with no title or article, so they take "les Garth" for Garth.
    kinds[features["shape plural_title"] & (kinds == Kind.PERSON)] = Kind.GROUP
    # A mistake shows the more, the commoner the name.
    return Cases(features, kinds, 0.5 + np.log10(features["count"])).where(kinds != NOBODY)


def _fit(texts: list[list[Cases]]) -> dict[str, Trees]:
    parts, fitted = [part for own in texts for part in own], {}
    parts += [_of_passage(story, Answers(labels)) for story, labels in stories()] * COPIES
    for kind, name in MODELS.items():
        asked = [part._replace(is_true=part.is_true == kind) for part in parts]
        fitted[name] = fit_trees(asked, _BOOSTING[name])
        parts = [part.where(part.is_true != kind) for part in parts]
    return fitted


KINDS = Stage(
    "kinds",
    ("shelf/en", "shelf/fr", "shelf/ru", "shelf/de"),
    _examples,
    _fit,
    _BOOSTING,
    draws=Draws.ONCE_WITH_NONE,
)
