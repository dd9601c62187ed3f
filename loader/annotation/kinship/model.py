"""The chance of each bond. Parents, spouses and siblings are weighed again in the light of each other."""

from collections.abc import Callable

from ...learning.explanation import explain
from ...learning.features import Features
from ...learning.network import sigmoid
from ...learning.weights import Model, model
from ...records.kin import Bond
from .candidates import NEAR, Chances, first_candidates, suggested
from .clues import KinClues
from .features import FamilyFeatures, columns, name_features, word_features

ROUNDS = ("kin-1", "kin-2")
# For the other relations, which no labels have. It learns from the near ones, by their words alone.
BY_WORDS = "kin-words"
# Whatever the first round gives no more than this chance is not weighed again.
_HOPELESS = 0.01
_OF_WORDS = {
    "the text says so": ("stated", "stated in narration", "told outright", "said outright"),
    "addressed so": ("address",),
    "described so": ("traced", "traced in narration", "usual bearer", "share of the word", "both ways"),
    "named where the word is used": ("near the word",),
}
_OF_NAMES = {
    "the family name": ("born with the surname", "is Miss of the house", "namesakes"),
    "the patronymic": ("father by patronymic",),
    "they have one patronymic": ("same patronymic",),
    "named side by side": ("paired",),
    "she bears his name": ("named for him", "married into the surname"),
    "named as a couple": ("coupled",),
    "the text tells of their marriage": ("wedding",),
    "their marriage is spoken of": ("talk_of_marriage", "near_a_wedding"),
    "the book ends in their marriage": ("wed at the end", "spouses at the end"),
}
_OF_FAMILY = {
    "married to the other parent": ("spouse of a parent",),
    "parent of a sibling": ("parent of a sibling",),
    "they have a sibling in common": ("a sibling in common",),
    "they have a parent in common": ("a parent in common",),
    "they have a child together": ("a child in common",),
}


class Bonds:
    """A book's candidates, with their features for each model."""

    def __init__(self, clues: KinClues) -> None:
        self.clues, found = clues, first_candidates(clues)
        self.near, self.far = ([own for own in found if (own[1] in NEAR) == side] for side in (True, False))
        self._rows: dict[Bond, dict[str, float]] = {}

    def _text(self, own: Bond) -> dict[str, float]:
        if own not in self._rows:
            self._rows[own] = dict((*word_features(self.clues, own), *name_features(self.clues, own)))
        return self._rows[own]

    def by_words(self, bonds: list[Bond]) -> Features:
        return columns([dict(word_features(self.clues, own)) for own in bonds])

    def by_text(self, bonds: list[Bond]) -> Features:
        return columns([self._text(own) for own in bonds])

    def in_family(self, first: Chances) -> tuple[list[Bond], Callable[[list[Bond]], Features]]:
        """The candidates of the second round, and what gives their features."""
        family = FamilyFeatures(self.clues, first)
        bonds = [*(own for own in first if first[own] > _HOPELESS), *suggested(self.clues, first)]
        return bonds, lambda chosen: columns([self._text(own) | dict(family.of(own)) for own in chosen])


def chances_of(
    fitted: Model, bonds: list[Bond], features: Callable[[list[Bond]], Features]
) -> dict[Bond, float]:
    return dict(zip(bonds, sigmoid(fitted.scores(features(bonds))).tolist(), strict=True)) if bonds else {}


def weigh(clues: KinClues, least: float) -> dict[Bond, tuple[float, str]]:
    """Each bond that has at least this chance, with the evidence that weighed most."""
    bonds, found = Bonds(clues), {}
    again, in_family = bonds.in_family(chances_of(model(ROUNDS[0]), bonds.near, bonds.by_text))
    for name, candidates, features, wordings in (
        (ROUNDS[1], again, in_family, _OF_WORDS | _OF_NAMES | _OF_FAMILY),
        (BY_WORDS, bonds.far, bonds.by_words, _OF_WORDS),
    ):
        chances = chances_of(model(name), candidates, features)
        if kept := [own for own, chance in chances.items() if chance >= least]:
            (reasons,) = explain(model(name), features(kept), (wordings, 1))
            found |= {own: (chances[own], reason) for own, reason in zip(kept, reasons, strict=True)}
    return found
