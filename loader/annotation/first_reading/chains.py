"""Follow the links between mentions back to the names, keeping each person's probability."""

from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from ...grammar.tree import join
from ...records.mention import NOBODY, Gender
from .antecedents import AntecedentPairs
from .hints import Hints
from .mention_table import MentionTable

_FAINTEST = 0.03
_OPPOSITE = np.array([NOBODY, Gender.FEMALE, Gender.MALE])

# A mention, whom it may mean, and how likely that is.
_Rows = tuple[np.ndarray, np.ndarray, np.ndarray]


class Beliefs:
    """How likely each mention is to mean each person. Repeated pairs add up, and absent ones are 0."""

    def __init__(self, size: int, mention: np.ndarray, person: np.ndarray, chance: np.ndarray) -> None:
        self._span = size + 1
        codes, row = np.unique(person.astype(np.int64) * self._span + mention, return_inverse=True)
        self.person, self.mention = np.divmod(codes, self._span)
        self.chance = np.bincount(row, chance, len(codes))
        self._codes = np.append(codes, np.iinfo(np.int64).max)

    def place(self, mention: np.ndarray, person: np.ndarray) -> np.ndarray:
        """Where the pair is or would be among the rows, which are ordered by person and then by mention."""
        return self._codes.searchsorted(person * self._span + mention)

    def of(self, mention: np.ndarray, person: np.ndarray) -> np.ndarray:
        place = self.place(mention, person)
        return np.append(self.chance, 0)[place] * (self._codes[place] == person * self._span + mention)


class Chains(NamedTuple):
    people: Beliefs
    # A stranger goes by the number of the mention that brings them in.
    strangers: Beliefs
    # The people who are meant by way of a stranger whom the text goes on to name.
    named_later: Beliefs


def follow_links(table: MentionTable, links: AntecedentPairs, chance: np.ndarray, hints: Hints) -> Chains:
    # Strangers are numbered past the cast.
    itself = np.where(table.named == NOBODY, table.people + np.arange(table.size), table.named)
    is_open = ~table.is_settled & table.is_third
    linked = _spread(table, is_open, itself, links, chance, hints)
    mention, who, share = map(np.append, _unlinked(~is_open, itself, hints), linked)
    is_person = who < table.people
    people = Beliefs(table.size, mention[is_person], who[is_person], share[is_person])
    strangers = Beliefs(table.size, mention[~is_person], who[~is_person] - table.people, share[~is_person])

    person = np.where(table.is_settled, table.named, hints.person)[links.mention]
    sure = chance * np.where(table.is_settled, 1, hints.confidence)[links.mention]
    naming = np.flatnonzero((person != NOBODY) & (sure > _FAINTEST))
    link, row = join(links.antecedent[naming], strangers.mention)
    link = naming[link]
    named = Beliefs(table.size, strangers.person[row], person[link], sure[link] * strangers.chance[row])
    return Chains(people, strangers, through(table, strangers, named))


def through(table: MentionTable, strangers: Beliefs, identities: Beliefs) -> Beliefs:
    """Whom each mention means, if the strangers are these people."""
    likely = np.flatnonzero(identities.chance > _FAINTEST)
    row, own = join(strangers.person, identities.mention[likely])
    share = strangers.chance[row] * identities.chance[likely[own]].clip(max=1)
    return Beliefs(table.size, strangers.mention[row], identities.person[likely[own]], share)


def _unlinked(chosen: np.ndarray, itself: np.ndarray, hints: Hints) -> _Rows:
    """These mean themselves, but for an "I" or a "you" with a hint."""
    is_hinted = hints.confidence > _FAINTEST
    share = np.where(is_hinted & (1 - hints.confidence > _FAINTEST), hints.confidence, 1)
    return np.flatnonzero(chosen), np.where(is_hinted, hints.person, itself)[chosen], share[chosen]


def _spread(
    table: MentionTable,
    is_open: np.ndarray,
    itself: np.ndarray,
    links: AntecedentPairs,
    chance: np.ndarray,
    hints: Hints,
) -> _Rows:
    """Each open mention in turn takes its share of what its antecedents mean."""
    asking, doubt = np.flatnonzero(is_open), 1 - hints.confidence
    unlinked = (1 - np.bincount(links.mention, chance, table.size)) * doubt
    likely = np.flatnonzero((chance > _FAINTEST) & is_open[links.mention])
    shares = chance[likely] * doubt[links.mention[likely]]
    steps = zip(links.antecedent[likely].tolist(), shares.tolist(), strict=True)
    counts, barred = np.bincount(links.mention[likely], minlength=table.size), _OPPOSITE[table.gender]
    columns = (column[asking].tolist() for column in (*hints, unlinked, counts, barred))
    genders, own = [*table.genders[:-1].tolist(), *table.gender.tolist()], itself.tolist()
    meant: dict[int, dict[int, float]] = {}
    for index, hinted, confidence, rest, count, opposite in zip(asking.tolist(), *columns, strict=True):
        found = {hinted: confidence, own[index]: rest}
        for antecedent, share in islice(steps, count):
            if antecedent in meant:
                for who, part in meant[antecedent].items():
                    found[who] = found.get(who, 0.0) + share * part
            else:
                who = own[antecedent]
                found[who] = found.get(who, 0.0) + share
        meant[index] = kept = {}
        total = 0.0
        for who, part in found.items():
            if part > _FAINTEST and genders[who] != opposite:
                kept[who] = part
                total += part
        for who in kept:
            kept[who] /= total
    return (
        asking.repeat(np.fromiter(map(len, meant.values()), int)),
        np.fromiter(chain.from_iterable(meant.values()), int),
        np.fromiter(chain.from_iterable(map(dict.values, meant.values())), float),
    )
