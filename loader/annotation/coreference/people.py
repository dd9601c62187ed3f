"""The people whom "he", "she" or a description may mean, and their features."""

from functools import cached_property

import numpy as np

from ...learning.features import Features, scaled
from ...records.mention import NOBODY, Gender
from ..arrays import distinct, last_among, may_agree
from ..first_reading.chains import Beliefs, Chains, through
from ..first_reading.hints import Hints
from ..first_reading.mention_table import Candidates, MentionTable
from ..first_reading.scene_evidence import SceneEvidence
from ..speaker_answers import Speakers

# In tokens: how far before and after a mention a person's presence is counted.
_REACHES = (-600, -120, -25, 40, 300)
_SCENE_REACHES = (-2000, -400, 800)
_FAR, _SAME_CONVERSATION = 2000, 400
_NEIGHBOURS = (-2, -1, 1, 2)
# These are alike for all the mentions that one network weighs.
_UNUSED = ("name", "description", "thing", "neuter", "vocative")
# Prominence is counted in sections of so many tokens, each with so many others on either side.
_SECTION, _AROUND = 1000, 3


class People:
    """What the decisions about descriptions and about pronouns have in common."""

    def __init__(
        self, table: MentionTable, chains: Chains, speakers: Speakers, hints: Hints, scenes: SceneEvidence
    ) -> None:
        self.scenes = scenes
        self.table, self.chains, self.beliefs, self.hints = table, chains, chains.people, hints
        self.prominence = _Prominence(table)
        # With room for the neighbours of the first turn and the last.
        self.speaker, self.addressee = (
            np.append(people, [NOBODY] * 3).astype(int) for people in (speakers.speaker, speakers.addressee)
        )
        self.confidence = np.append(speakers.confidence, [0] * 3)
        openings = table.discourse.openings.first
        self.openings = np.append(openings, [-_FAR] * 3)
        # The turn that a mention is in or is the tag of, or else the last one.
        last = openings.searchsorted(table.head, "right") - 1
        self.turn = np.where(table.tagged != NOBODY, table.tagged, last)

    def candidates(self, asking: np.ndarray, pairs: list[tuple[np.ndarray, np.ndarray]]) -> Candidates:
        """These pairs; and whom the chains lead to, the nearest names and the most prominent person."""
        table = self.table
        asking = asking & table.is_third & ~table.is_settled & ~table.is_address
        pairs += [(beliefs.mention, beliefs.person) for beliefs in (self.beliefs, self.chains.named_later)]
        for gender in Gender:
            pool = table.fits(gender) & (table.named != NOBODY)
            own = np.flatnonzero(asking & (table.gender == gender))
            mention, name = last_among(pool, own, range(2))
            pairs += [(mention, table.named[name]), (own, self.prominence.leader(own, gender))]
        pairs = [(mention[asking[mention]], person[asking[mention]]) for mention, person in pairs]
        # By person, since beliefs are searched several times faster in their own order.
        person, mention = distinct([(person, mention) for mention, person in pairs], table.size)
        kept = (person != NOBODY) & table.may_be(mention, person)
        return Candidates(mention[kept], person[kept])

    def features(self, found: Candidates) -> Features:
        own = self.table.features
        return {
            **{name: column[found.mention] for name, column in own.items() if name not in _UNUSED},
            "prominence": np.choose(
                self.table.gender[found.mention], [self.prominence.share(*found, gender) for gender in Gender]
            ),
            **self._by_chains(*found),
            **self._by_presence(*found),
            **self._by_scene(*found),
            **self._by_nearest_names(*found),
            **self._by_grammar(*found),
            **self._by_conversation(*found),
        }

    def _by_chains(self, mention: np.ndarray, person: np.ndarray) -> Features:
        table, beliefs = self.table, self.beliefs
        linked, best = beliefs.of(mention, person), np.zeros(table.size)
        np.maximum.at(best, mention, linked)
        votes = np.zeros((len(Gender), table.people))
        np.add.at(votes, (table.gender[beliefs.mention], beliefs.person), beliefs.chance)
        votes[Gender.UNKNOWN] = 0
        agreement = (votes[table.gender[mention], person] - linked).clip(0) / (votes.sum(axis=0)[person] + 1)
        is_genderless, is_hinted = (
            table.genders[person] == Gender.UNKNOWN,
            self.hints.person[mention] == person,
        )
        return {
            **_odds("linked", linked),
            **_odds("named later", self.chains.named_later.of(mention, person)),
            "behind the best": best[mention] - linked,
            "stranger": 1 - np.bincount(beliefs.mention, beliefs.chance, table.size)[mention],
            "introduced stranger": self.strangers(table.features["introduced"])[mention],
            "acting stranger": self.strangers(table.is_description & table.is_subject)[mention],
            "undescribed stranger": self.strangers(table.is_pronoun)[mention],
            "person genderless": is_genderless,
            "gender by pronouns": is_genderless * agreement,
            "hinted": is_hinted * self.hints.confidence[mention],
            "another hinted": ~is_hinted * self.hints.confidence[mention],
        }

    def strangers(self, marked: np.ndarray) -> np.ndarray:
        """How likely each mention is to mean a stranger whom one of these brought in."""
        strangers = self.chains.strangers
        return np.bincount(strangers.mention, strangers.chance * marked[strangers.person], self.table.size)

    def _by_presence(self, mention: np.ndarray, person: np.ndarray) -> Features:
        beliefs = self.beliefs
        here, after = beliefs.place(mention, person), beliefs.place(mention + 1, person)
        found = {}
        for reach, edges in self._edges.items():
            edge, start = beliefs.place(edges[mention], person), here if reach < 0 else after
            for name, total in self._presence.items():
                found[f"{name} within {reach}"] = scaled(total[edge] - total[start])
        return found

    @cached_property
    def _edges(self) -> dict[int, np.ndarray]:
        return {reach: self.table.head.searchsorted(self.table.head + reach) for reach in _REACHES}

    @cached_property
    def _presence(self) -> dict[str, np.ndarray]:
        """Running totals over the rows of the beliefs."""
        table, beliefs = self.table, self.beliefs
        return {
            name: np.append(0, np.cumsum(beliefs.chance * (table.is_third & marked)[beliefs.mention]))
            for name, marked in (
                ("narrated", ~table.is_spoken),
                ("spoken of", table.is_spoken & ~table.is_vocative),
                ("subject", table.is_subject),
                ("named", table.is_settled),
            )
        }

    def _by_scene(self, mention: np.ndarray, person: np.ndarray) -> Features:
        """How much shows the person to be on the spot, with no break between."""
        beliefs, (place, total, presence) = self.beliefs, self._on_the_spot
        here, after = beliefs.place(mention, person), beliefs.place(mention + 1, person)
        found = {"on the spot": presence[mention]}
        for reach in _SCENE_REACHES:
            edge = beliefs.place(place.searchsorted(place + reach)[mention], person)
            found[f"present within {reach}"] = own = scaled(total[edge] - total[here if reach < 0 else after])
            found[f"present within {reach}, on the spot"] = own * presence[mention]
        return found

    @cached_property
    def _on_the_spot(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        table, presence = self.table, np.zeros(self.table.size)
        presence[table.rows] = self.scenes.presence
        presence[(table.tagged != NOBODY) | table.is_address] = 1
        total = np.append(0, np.cumsum(self.beliefs.chance * presence[self.beliefs.mention] ** 2))
        return self.scenes.place[table.head], total, presence

    def _by_nearest_names(self, mention: np.ndarray, person: np.ndarray) -> Features:
        table, found = self.table, {}
        names = np.flatnonzero(table.named != NOBODY)
        names = Beliefs(table.size, names, table.named[names], np.ones(len(names)))
        following = names.place(mention, person)
        for side, step in (("last", -1), ("next", 0)):
            name = np.append(names.mention, NOBODY)[following + step]
            distance = np.abs(table.head[mention] - table.head[name])
            is_there = (name != NOBODY) & (table.named[name] == person) & (distance < _FAR)
            found[f"{side} name"] = scaled(np.where(is_there, distance, _FAR))
            found[f"{side} name is subject"] = is_there & table.is_subject[name]
            found[f"{side} name is vocative"] = is_there & table.is_vocative[name]
            found[f"{side} name in sentence"] = is_there & (table.sentence[name] == table.sentence[mention])
            found[f"{side} name in turn"] = is_there & (table.turn[name] == table.turn[mention])
            found[f"{side} name is I"] = is_there & (table.grammatical_person[name] == 1)
        return found

    def _by_grammar(self, mention: np.ndarray, person: np.ndarray) -> Features:
        table = self.table

        def is_also(others: np.ndarray) -> np.ndarray:
            others = np.where(others == np.arange(table.size), NOBODY, others)[mention]
            rows, found = np.flatnonzero(others != NOBODY), np.zeros(len(mention))
            found[rows] = self.beliefs.of(others[rows], person[rows])
            return found

        def holders(held: np.ndarray) -> np.ndarray:
            found = np.full(table.size + 1, NOBODY)
            found[held] = np.arange(table.size)
            return found[:-1]

        subject = is_also(table.subject)
        return {
            "is its subject": subject,
            "is its shunned subject": subject * table.shuns_subject[mention],
            "is its object": is_also(holders(np.where(table.shuns_subject, table.subject, NOBODY))),
            "is its outer subject": is_also(table.outer_subject),
            "is its possessor": is_also(table.possessor),
            "is its possession": is_also(holders(table.possessor)),
        }

    def _by_conversation(self, mention: np.ndarray, person: np.ndarray) -> Features:
        table, turn = self.table, self.turn[mention]
        is_spoken, is_tag = table.is_spoken[mention], table.tagged[mention] != NOBODY
        speaks, hears = (self.speaker[turn] == person) * self.confidence[turn], self.addressee[turn] == person
        found = {
            "says it": speaks * is_spoken,
            "hears it": hears & is_spoken,
            "spoke last": speaks * ~is_spoken,
            "heard last": hears & ~is_spoken,
            "sure of speaker": self.confidence[turn],
            "since turn": scaled(np.minimum(table.head[mention] - self.openings[turn], _FAR)),
        }
        for step in _NEIGHBOURS:
            is_near = np.abs(self.openings[turn + step] - table.head[mention]) < _SAME_CONVERSATION
            speaks = (self.speaker[turn + step] == person) * self.confidence[turn + step] * is_near
            found[f"speaks at {step}"] = speaks * ~is_tag
            found[f"tags, and speaks at {step}"] = speaks * is_tag
        return found


class Pronouns:
    def __init__(self, people: People, nouns: Candidates, chance: np.ndarray) -> None:
        """A description that was taken for a stranger passes on whom it has turned out to mean."""
        self.people, table, strangers = people, people.table, people.chains.strangers
        gained = (chance - people.beliefs.of(*nouns)).clip(0)
        gained /= strangers.of(nouns.mention, nouns.mention).clip(0.2)
        self._described = own = through(table, strangers, Beliefs(table.size, *nouns, gained))
        likely = own.chance > 0.1
        self.candidates = people.candidates(table.is_pronoun, [(own.mention[likely], own.person[likely])])

    def features(self) -> Features:
        share = self._described.of(*self.candidates)
        return {
            **self.people.features(self.candidates),
            "described": share,
            **_odds("linked or described", share + self.people.beliefs.of(*self.candidates)),
        }

    def newcomers(self, features: Features) -> np.ndarray:
        """How likely a pronoun is to mean a thing or "a beggar", whom nothing shows to be the person.

        In the openings that the networks learned from, such a stranger is too often about to be named.
        """
        table = self.people.table
        is_new = self.people.strangers(table.is_thing | table.features["introduced"])
        return (is_new[self.candidates.mention] - features["named later"] - features["described"]).clip(0, 1)


class _Prominence:
    """Each person's share of the names that the narration uses round a mention.

    Whoever leads this part of the story is "he" long after he was last named.
    """

    def __init__(self, table: MentionTable) -> None:
        self.table, self.section = table, table.head // _SECTION
        names = np.flatnonzero(table.is_name & (table.named != NOBODY) & ~table.is_spoken)
        counts = np.zeros((self.section.max(initial=0) + 2 * _AROUND + 2, table.people + 1), np.float32)
        np.add.at(
            counts, (self.section[names] + _AROUND + 1, table.named[names]), 1 + table.is_subject[names]
        )
        totals = counts.cumsum(axis=0)
        self.counts = totals[2 * _AROUND + 1 :] - totals[: -2 * _AROUND - 1]

    def share(self, mention: np.ndarray, person: np.ndarray, gender: Gender = Gender.UNKNOWN) -> np.ndarray:
        """Among those who may be of this gender."""
        section = self.section[mention]
        return self.counts[section, person] / (self._of(gender).sum(axis=1)[section] + 4)

    def leader(self, mention: np.ndarray, gender: Gender) -> np.ndarray:
        counts = self._of(gender)
        return np.where(counts.any(axis=1), counts.argmax(axis=1), NOBODY)[self.section[mention]]

    def _of(self, gender: Gender) -> np.ndarray:
        return self.counts * may_agree(self.table.genders, gender)


def _odds(name: str, share: np.ndarray) -> Features:
    share = share.clip(max=1)
    return {name: share, f"log {name}": np.log(share + 0.01), f"log not {name}": np.log(1.01 - share)}
