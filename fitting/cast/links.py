"""Fit the models that say which names are one person's, and whom a shared name means."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from ...loader.annotation.book import cast_evidence
from ...loader.annotation.cast.book_evidence import BookEvidence
from ...loader.annotation.cast.links.candidates import Candidates, Groups
from ...loader.annotation.cast.links.evidence import NameEvidence
from ...loader.annotation.cast.links.features import link_features
from ...loader.annotation.cast.links.joining import ROUNDS, Round
from ...loader.annotation.cast.shared_names import Whereabouts
from ...loader.learning.weights import Model
from ...loader.records.mention import NOBODY, Kind
from ..networks import Examples, Schedule, fit_network
from ..sources.texts import Labelled
from ..stage import Stage
from ..trees import Boosting, Cases, fit_trees
from .answers import Answers, whose_groups
from .passages import Passage, passages_of
from .stories import COPIES, stories

_BOOSTING, _FIRST_BOOSTING = Boosting(300, 6, 0.1, 0.2), Boosting(80, 5, 0.25, 0.2)
_BEARERS = Schedule(hidden=(), epochs=4, rate=0.03, decay=0)


class LabelledNames(NamedTuple):
    evidence: NameEvidence
    # For each name, a number for whom it means, or NOBODY if the labels do not say.
    truth: np.ndarray


class _Round:
    """A text's candidates, once its names are grouped so."""

    def __init__(self, names: LabelledNames, labels: np.ndarray) -> None:
        self.names, self.pairs = names, Candidates(Groups(names.evidence, labels))
        self.features = link_features(self.pairs) if len(self.pairs) else {}

    def cases(self) -> Cases:
        pairs, groups = self.pairs, self.pairs.groups
        whose = whose_groups(groups.of_name, self.names.truth, groups.evidence.mentions)
        one, other = whose[pairs.common], whose[pairs.rare]
        # A mistake costs the more, the commoner the names.
        weight = np.minimum(groups.mentions[pairs.rare], 40) ** 0.45 / 1.7
        return Cases(self.features, one == other, weight).where((one != NOBODY) & (other != NOBODY))

    def following(self, fitted: Model, rules: Round) -> "_Round":
        cluster_of, _ = rules.cluster(self.pairs, expit(fitted.scores(self.features)))
        return _Round(self.names, cluster_of[self.pairs.groups.of_name])


def _examples(labelled: Labelled) -> tuple[list[LabelledNames], list[Examples]]:
    answers, labelled_names, bearers = Answers(labelled.labels), [], []
    for passage in passages_of(labelled.text):
        book = cast_evidence(passage.prepared())
        labelled_names.append(LabelledNames(book.names, truth := _truth(book, passage, answers)))
        if passage.is_whole:
            bearers += _like_names(book, truth, np.random.default_rng(len(truth)))
    return labelled_names, bearers


def _truth(book: BookEvidence, passage: Passage, answers: Answers) -> np.ndarray:
    """What is no person is nobody else's name."""
    numbers, truth = {}, np.full(len(book.aliases), NOBODY)
    for alias in book.aliases:
        answer = answers.of([book.discourse.mentions[index] for index in alias.mentions], passage)
        if answer is not None and answer != Kind.PERSON:
            truth[alias.number] = numbers.setdefault(
                answer if isinstance(answer, str) else alias, len(numbers)
            )
    return truth


def _of_story(passage: Passage, answers: Answers) -> LabelledNames:
    book = cast_evidence(passage.prepared())
    return LabelledNames(book.names, _truth(book, passage, answers))


def _like_names(book: BookEvidence, truth: np.ndarray, random: np.random.Generator) -> Iterator[Examples]:
    """As many mentions of each of two people of one gender are hidden, to be told apart by the rest."""
    person_of = np.append(truth, NOBODY)
    owner = person_of[book.alias_of]
    whereabouts, mentions_of = (
        Whereabouts(book.discourse, owner, person_of[book.speakers]),
        Counter(owner.tolist()),
    )
    choices = [
        alias
        for alias in book.aliases
        if truth[alias.number] != NOBODY and 5 <= len(alias.mentions) < mentions_of[truth[alias.number]]
    ]
    for _ in range(20 * (len(choices) > 1)):
        first, second = (choices[n] for n in random.choice(len(choices), 2, replace=False))
        one, other = truth[first.number], truth[second.number]
        if one == other or first.name.gender != second.name.gender:
            continue
        owner[first.mentions] = owner[second.mentions] = NOBODY
        count = min(20, len(first.mentions), len(second.mentions))
        hidden = np.concatenate(
            [random.choice(own.mentions, count, replace=False) for own in (first, second)]
        )
        rivals = [whereabouts.features(hidden, int(person)) for person in (one, other)]
        owner[first.mentions], owner[second.mentions] = one, other
        # Only the difference counts, so the one is the candidate and the other stands for nobody.
        features = {name: rivals[0][name].astype(float) - rivals[1][name] for name in rivals[0]}
        yield Examples(features, np.arange(2 * count), np.arange(2 * count) < count)


def _fit(texts: list[tuple[list[LabelledNames], list[Examples]]]) -> dict[str, Model]:
    by_text = [own for own, _ in texts] + [
        [_of_story(own, Answers(labels))] * COPIES for own, labels in stories()
    ]
    bearers = [part for _, own in texts for part in own]
    return {"links": fit_links(by_text), "bearers": fit_network(bearers, _BEARERS)}


def fit_links(by_text: list[list[LabelledNames]]) -> Model:
    """The model meets single names in the first round, and groups later, so it learns from both.

    The groups are those that a model makes which has not seen the text, mistakes included.
    """
    rounds = (
        [_Round(one, np.arange(len(one.truth))) for own in by_text[n::2] for one in own] for n in (0, 1)
    )
    halves = [[one for one in own if one.features] for own in rounds]
    firsts = [[one.cases() for one in own] for own in halves]
    parts = firsts[0] + firsts[1]
    for own, other in zip(halves, firsts[::-1], strict=True):
        first = fit_trees(other, _FIRST_BOOSTING)
        for rules in (ROUNDS[0], ROUNDS[2]):
            own = [later for one in own if (later := one.following(first, rules)).features]
            parts += (one.cases() for one in own)
    return fit_trees(parts, _BOOSTING)


LINKS = Stage(
    "links",
    ("shelf/en", "shelf/fr", "shelf/ru", "shelf/de", "novels/en", "novels/ru", "excerpts/en"),
    _examples,
    _fit,
    {"links": _BOOSTING, "bearers": _BEARERS},
)
