"""Fit the networks that choose each quotation's speaker and hearers."""

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from ...loader.annotation.book import name_book
from ...loader.annotation.speakers.model import PASSES
from ...loader.learning.features import stacked
from ...loader.learning.network import Network
from ...loader.records.lexicon import Lexicon
from ..loading import prepared
from ..networks import Schedule, fit_network
from ..sources.texts import Labelled
from ..stage import Stage
from .speaker_examples import LabelledSpeeches, Labels, variants_of

_SCHEDULE = Schedule(hidden=(96,), epochs=12, rate=0.003, decay=2.0, dropout=0.15)
# The penalty on the squares of the hearers' weights.
_RIDGE = 5


def examples(text: Labelled) -> LabelledSpeeches | None:
    book = prepared(text.text)
    labels = Labels(text.labels, len(book.discourse.text.source))
    return (
        LabelledSpeeches(labels, book.discourse, name_book(book, Lexicon()).roster())
        if book.discourse.turns
        else None
    )


def fit(drawn: list[LabelledSpeeches | None]) -> dict[str, Network]:
    texts = [text for text in drawn if text]
    novels = [text for text in texts if text.labels.conversations is not None]
    return {"hearers": _fit_hearers(novels)} | _fit_passes(texts + variants_of(novels))


def _fit_passes(texts: list[LabelledSpeeches]) -> dict[str, Network]:
    """A later pass learns from answers on texts that the pass before has not seen, as it will get in use."""
    works = list(dict.fromkeys(text.labels for text in texts))
    networks, halves = {}, [works.index(text.labels) % 2 for text in texts]
    for name in PASSES:
        drawn = [text.examples() for text in texts]
        networks[name] = fit_network(drawn, _SCHEDULE)
        if name != PASSES[-1]:
            others = [[own for own, half in zip(drawn, halves, strict=True) if half != n] for n in (0, 1)]
            without = [fit_network(own, _SCHEDULE) for own in others]
            for text, half in zip(texts, halves, strict=True):
                text.make_pass(without[half])
    return networks


def _fit_hearers(novels: list[LabelledSpeeches]) -> Network:
    """The labels only count the speeches between two people, so the chances must add up to those counts."""
    parts, pairs, numbers, counts = [], [], {}, {}
    for book, novel in enumerate(novels):
        counts |= {(book, one, other): count for one, other, count in novel.labels.conversations.to_numpy()}
        features, people = novel.hearer_examples()
        parts.append(features)
        pairs += (numbers.setdefault((book, *own), len(numbers)) for own in people)
    names = list(parts[0])
    rows = np.column_stack([np.vstack([stacked(own, names) for own in parts]), np.ones(len(pairs))])
    pair, wanted = np.array(pairs), np.array([counts.get(key, 0) for key in numbers])

    def poisson_loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        chance = expit(rows @ weights)
        expected = np.bincount(pair, chance) + 0.5
        slope = rows.T @ ((1 - wanted / expected)[pair] * chance * (1 - chance))
        loss = (expected - wanted * np.log(expected)).sum()
        return loss + _RIDGE * weights @ weights, slope + 2 * _RIDGE * weights

    weights = minimize(poisson_loss, np.zeros(rows.shape[1]), jac=True, method="L-BFGS-B").x
    return Network(names, [weights[:-1, None].astype(np.float32)], [weights[-1:].astype(np.float32)])


SPEAKERS = Stage(
    "speakers",
    ("novels/en", "novels/ru", "excerpts/en"),
    examples,
    fit,
    {"speakers": _SCHEDULE._asdict(), "ridge": _RIDGE},
)
