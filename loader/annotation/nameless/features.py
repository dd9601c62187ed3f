"""Whether an episode's description means someone who has a name, or a person of its own."""

from collections.abc import Iterator

import numpy as np

from ...grammar.tree import join
from ...learning.features import Features, scaled
from ...records.mention import NOBODY, Form, Gender
from ...records.tokens import Role
from ..arrays import may_agree
from ..discourse import Discourse
from ..roster import Roster
from .candidates import Uses

# In tokens.
_NEAR, _ROUND = 150, 600
_MOST_CANDIDATES = 8

# For some uses: the row of each, and a person who stands beside it in some way.
_Beside = tuple[np.ndarray, np.ndarray]


class Bearers:
    """A row for each episode and each person named round it, and one with NOBODY for a person of its own."""

    def __init__(self, discourse: Discourse, uses: Uses, roster: Roster) -> None:
        self.discourse, self.uses, self.roster = discourse, uses, roster
        self.firsts, size = uses.group_starts("episode"), len(roster.genders) + 1
        self._head, self._size = discourse.heads[uses.mention], size
        tagging = np.full(len(discourse.mentions) + 1, NOBODY)
        tagging[discourse.turn_columns.tag] = np.arange(len(discourse.turns))
        # For each use, the turn that it is the tag of.
        self.turn = tagging[uses.mention]
        self._names = np.flatnonzero(roster.person != NOBODY)
        self._is_told = discourse.turn_of[self._names] == NOBODY
        self.gender = np.maximum.reduceat(uses.gender, self.firsts)
        self._beside = dict(self._ways())
        row, person = map(np.concatenate, zip(*self._beside.values(), strict=True))
        pairs, counts = np.unique(uses.episode[row] * size + person, return_counts=True)
        episode, person = np.divmod(pairs[np.lexsort((-counts, pairs // size))], size)
        kept = may_agree(self.gender[episode], roster.genders[person])
        kept &= person != uses.owner[self.firsts][episode]
        episode, person = episode[kept], person[kept]
        kept = np.arange(len(episode)) - episode.searchsorted(episode) < _MOST_CANDIDATES
        episode, person = (
            np.append(episode[kept], range(len(self.firsts))),
            np.append(person[kept], [NOBODY] * len(self.firsts)),
        )
        order = np.argsort(episode, kind="stable")
        self.episode, self.person = episode[order], person[order]

    def are_apposed(self, episode: int, person: int) -> bool:
        """As in "Mr. Thorne, the miller"."""
        row, who = self._beside["apposed"]
        return bool(((self.uses.episode[row] == episode) & (who == person)).any())

    def _ways(self) -> Iterator[tuple[str, _Beside]]:
        discourse, uses, person = self.discourse, self.uses, self.roster.person
        names, heads, turn = self._names, discourse.heads, self.turn
        is_called = discourse.is_vocative[names]
        tags, tagged = np.flatnonzero(turn != NOBODY), np.append(person, NOBODY)[discourse.turn_columns.tag]
        gaps = np.append(discourse.turn_columns.gap, _NEAR).cumsum()

        def in_turn(step: int, turns: np.ndarray, people: np.ndarray) -> _Beside:
            other = (turn[tags] + step).clip(0, len(gaps) - 1)
            own = tags[(np.abs(gaps[other] - gaps[turn[tags]]) < _NEAR) & (other == turn[tags] + step)]
            row, found = join(turn[own] + step, np.where(people == NOBODY, -2, turns))
            return own[row], people[found]

        for step in (-1, 0, 1):
            for name, chosen in (
                ("called", names[is_called]),
                ("talked of", names[~is_called & ~self._is_told]),
            ):
                yield f"{name} {step:+}", in_turn(step, discourse.turn_of[chosen], person[chosen])
        for step in (-2, -1, 1, 2):
            yield f"tagged {step:+}", in_turn(step, np.arange(len(tagged)), tagged)
        told = names[self._is_told]
        row, found = join(discourse.tree.sentences[self._head], discourse.tree.sentences[heads[told]])
        found, above, role = told[found], discourse.tree.head, discourse.text.tokens.role
        one, other = self._head[row], heads[found]
        is_apposed = ((above[one] == other) & (role[one] == Role.APPOSITION)) | (
            (above[other] == one) & (role[other] == Role.APPOSITION)
        )
        is_apposed |= discourse.columns.first[found] == discourse.columns.stop[uses.mention[row]]
        for name, chosen in (
            ("apposed", is_apposed),
            ("under one word", ~is_apposed & (above[one] == above[other])),
            ("in the sentence", ~is_apposed),
        ):
            yield name, (row[chosen], person[found[chosen]])
        third = told[discourse.columns.person[told] == 3]
        for name, step, reach in (
            ("before", -1, _NEAR),
            ("after", 0, _NEAR),
            ("long before", -2, _ROUND),
            ("long after", 1, _ROUND),
        ):
            yield f"named {name}", self._nearest(third, step, reach)
        yield "called before", self._nearest(names[is_called], -1, _ROUND)
        yield "called after", self._nearest(names[is_called], 0, _ROUND)

    def _nearest(self, names: np.ndarray, step: int, reach: int) -> _Beside:
        """Among those of a fitting gender."""
        heads, person, rows, found = self.discourse.heads, self.roster.person, [], []
        for gender in Gender:
            fitting = names[may_agree(self.roster.genders[person[names]], gender)]
            own = np.flatnonzero(self.gender[self.uses.episode] == gender)
            place = heads[fitting].searchsorted(self._head[own]) + step
            is_there = (place >= 0) & (place < len(fitting))
            own, name = own[is_there], fitting[place[is_there]]
            is_near = np.abs(heads[name] - self._head[own]) < reach
            rows.append(own[is_near])
            found.append(person[name[is_near]])
        return np.concatenate(rows), np.concatenate(found)

    def features(self) -> Features:
        uses, discourse, episode, person = self.uses, self.discourse, self.episode, self.person
        is_own, count = person == NOBODY, np.bincount(uses.episode)[episode]
        tags = np.bincount(uses.episode, self.turn != NOBODY)[episode]
        found = {"own": is_own, "uses": scaled(count), "tags": scaled(tags)}
        for name, (row, who) in self._beside.items():
            pairs = np.unique((uses.episode[row] * self._size + who) * len(self._head) + row) // len(
                self._head
            )
            wanted = episode * self._size + person
            counts = (pairs.searchsorted(wanted, "right") - pairs.searchsorted(wanted)) * ~is_own
            share = counts / ((tags if name[-1].isdigit() else count) + 0.5)
            best = np.zeros(len(self.firsts))
            np.maximum.at(best, episode, share)
            found |= {name: share, f"{name}, count": scaled(counts), f"{name}, best": best[episode]}
        first, words = self._head[self.firsts][episode], discourse.language.reference
        last = np.maximum.reduceat(self._head, self.firsts)[episode]
        for name, chosen in (("told of", self._is_told), ("called", discourse.is_vocative[self._names])):
            names, span = self._names[chosen], len(discourse.text) + _ROUND
            places = np.sort(self.roster.person[names] * 2 * span + discourse.heads[names] + _ROUND)
            edges = [
                places.searchsorted(person * 2 * span + at) for at in (0, first, last + 2 * _ROUND, 2 * span)
            ]
            found[f"{name} earlier"], found[f"{name} meanwhile"], found[f"{name} later"] = scaled(
                np.diff(edges, axis=0)
            )
        for name, nouns in (
            ("anyone", words.anyone),
            ("kin", words.kin),
            ("relation", words.relations),
            ("animal", words.animals),
        ):
            found[name] = discourse.tree.spelled(nouns)[first]
        narrators = self.roster.person[self._names[discourse.columns.person[self._names] == 1]]
        return found | {
            "introduced": uses.is_new[self.firsts][episode],
            "qualified": np.maximum.reduceat(uses.is_qualified, self.firsts)[episode],
            "of someone named": uses.owner[self.firsts][episode] != NOBODY,
            "of someone": uses.possessor[self.firsts][episode] != NOBODY,
            "genderless": self.gender[episode] == 0,
            "person genderless": (np.append(self.roster.genders, 1)[person] == 0),
            "narrates": np.isin(person, narrators),
            "noun in a name": self._bears_noun(),
        }

    def _bears_noun(self) -> np.ndarray:
        discourse, spelled = self.discourse, self.discourse.language.reference.spelled_out
        names = self._names[discourse.columns.form[self._names] != Form.PRONOUN]
        keys = {
            (who, discourse.mentions[i].key)
            for who, i in zip(self.roster.person[names].tolist(), names.tolist(), strict=True)
        }
        borne = {(who, spelled.get(word, word)) for who, key in keys for word in key.replace(".", "").split()}
        nouns = [discourse.mentions[i].key for i in self.uses.mention[self.firsts].tolist()]
        return np.array(
            [
                (who, nouns[own]) in borne
                for who, own in zip(self.person.tolist(), self.episode.tolist(), strict=True)
            ]
        )
