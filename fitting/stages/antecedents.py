"""Fit the network that links a pronoun or a description to an earlier mention."""

from copy import copy
from pathlib import Path

import numpy as np

from ...loader.annotation.book import name_book
from ...loader.annotation.first_reading.antecedents import AntecedentPairs, Antecedents
from ...loader.annotation.first_reading.hints import beside_names
from ...loader.annotation.first_reading.mention_table import MentionTable
from ...loader.learning.network import Network
from ...loader.records.lexicon import Lexicon
from ...loader.records.mention import NOBODY
from ...loader.records.text import Text
from ..loading import prepared
from ..networks import Examples, Schedule, fit_with_indirect
from ..scoring.tables import table as read_table
from ..sources.texts import Labelled
from ..stage import Stage

_SCHEDULE = Schedule(hidden=(64,), epochs=5, rate=0.005, decay=0.2)
# So many pronouns are drawn from each novel, which gives both languages about as many.
_PRONOUNS = {"novels/en": 750, "novels/ru": 4000}
# An example from an excerpt counts so many times.
_EXCERPT_WEIGHT = 2
# In tokens. A novel's opening gives no examples, since it may be among the excerpts.
OPENING = 5000


def labels_at(path: Path, column: str, text: Text, tokens: np.ndarray) -> np.ndarray:
    """Labelled spans nest: a token has the label of the innermost that it ends in."""
    labels = read_table(path)
    assert labels is not None
    spans = zip(labels["start"], labels["end"], labels[column].factorize()[0], strict=True)
    innermost = np.full(len(text.source) + 1, NOBODY)
    for start, end, number in sorted(spans, key=lambda span: span[0] - span[1]):
        innermost[start:end] = number
    return innermost[text.tokens.end[tokens] - 1]


def true_characters(folder: Path, table: MentionTable) -> np.ndarray:
    true = labels_at(folder / "mentions.tsv", "character", table.discourse.text, table.stop - 1)
    # The labels keep "the cook" apart from "Ada" in "Ada, the cook".
    nouns, names = beside_names(table)
    true[nouns] = true[names]
    return true


def _examples(text: Labelled) -> tuple[bool, Examples]:
    """And whether they are labelled."""
    book = prepared(text.text)
    table = MentionTable(book.discourse, name_book(book, Lexicon()).roster(), {})
    if text.source in _PRONOUNS:
        return False, _with_genders_hidden(table, _PRONOUNS[text.source])
    return True, _labelled(table, true_characters(text.labels, table))


def _labelled(table: MentionTable, true: np.ndarray) -> Examples:
    one, other = (antecedents := Antecedents(table)).candidates
    is_right = (true[one] == true[other]) & (true[one] != NOBODY)
    # A link past a right description would teach that "the doctor came in. He" is whoever was named.
    nearest = np.full(table.size, NOBODY)
    is_noun = is_right & table.is_description[other] & table.is_pronoun[one] & (other < one)
    is_noun &= table.is_spoken[one] == table.is_spoken[other]
    np.maximum.at(nearest, one[is_noun], other[is_noun])
    return _of_pairs(antecedents, is_right & (other >= nearest[one]))


def _with_genders_hidden(table: MentionTable, most: int) -> Examples:
    """A pronoun must still pick a mention that agrees with it."""
    table, gender = copy(table), table.gender
    table.gender, table.is_third = gender.clip(max=1), table.is_third & (gender != 0)
    mention, antecedent = (antecedents := Antecedents(table)).candidates
    agrees = gender[mention] == gender[antecedent]
    agrees &= ~(table.features["neuter"][antecedent] & table.is_subject[mention])
    is_informative = table.is_pronoun & (table.head > OPENING)
    for side in (agrees, ~agrees):
        is_informative &= np.bincount(mention, side, table.size) > 0
    kept = np.isin(mention, np.random.default_rng(0).permutation(np.flatnonzero(is_informative))[:most])
    antecedents.candidates = AntecedentPairs(mention[kept], antecedent[kept])
    return _of_pairs(antecedents, agrees[kept])


def _of_pairs(antecedents: Antecedents, is_right: np.ndarray) -> Examples:
    own, other = antecedents.shared_features()
    features = {**own.for_each(), **other.for_each(), **antecedents.features()}
    return Examples(features, antecedents.candidates.mention, is_right)


def _fit(texts: list[tuple[bool, Examples]]) -> dict[str, Network]:
    labelled, indirect = (
        [own for is_labelled, own in texts if is_labelled == side] for side in (True, False)
    )
    return {"antecedents": fit_with_indirect(labelled * _EXCERPT_WEIGHT, indirect, _SCHEDULE)}


ANTECEDENTS = Stage(
    "antecedents",
    ("excerpts/en", *_PRONOUNS),
    _examples,
    _fit,
    _SCHEDULE._asdict() | {"pronouns a novel": _PRONOUNS, "excerpt weight": _EXCERPT_WEIGHT},
)
