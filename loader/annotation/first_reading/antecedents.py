"""The mentions that a pronoun, a description or a fresh name may refer to, and their features."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from ...learning.features import Features, Shared, scaled
from ...learning.network import probabilities
from ...learning.weights import model
from ...records.mention import NOBODY, Gender
from ...records.tokens import Role
from ..arrays import distinct, last_among, previous_alike
from .mention_table import MentionTable

# After so many tokens a name is fresh again, and may name a stranger who has just been described.
_FORGOTTEN = 600
_FARTHEST = 2500
# In log odds. The labels credit any mention of the right person, so the subject just before is underrated.
_CARRYING_ON = 1.5


class AntecedentPairs(NamedTuple):
    """A row for each mention that another may refer back to, in the order of `mention`."""

    mention: np.ndarray
    antecedent: np.ndarray


class Antecedents:
    def __init__(self, table: MentionTable) -> None:
        self.table, self.candidates = table, _candidates(table)

    def shared_features(self) -> tuple[Shared, Shared]:
        """Those of each pair's mention alone, and of its antecedent alone."""
        table, links = self.table, self.candidates
        same_person, is_named = previous_alike(table.named), table.named != NOBODY
        absence = np.where(same_person == NOBODY, _FARTHEST, table.head - table.head[same_person])
        absence = is_named * scaled(np.minimum(absence, _FARTHEST)) / 4
        own = table.features | {"absence": absence, "new": is_named & (same_person == NOBODY)}
        other = {f"other {name}": column for name, column in own.items()}
        other["other has no person"] = table.is_name & ~is_named
        return Shared(own, links.mention), Shared(other, links.antecedent)

    def features(self) -> Features:
        """Those of the two mentions together."""
        table, (one, other) = self.table, self.candidates
        tokens = table.discourse.text.tokens

        def same(column: np.ndarray) -> np.ndarray:
            return column[one] == column[other]

        def apart(column: np.ndarray) -> np.ndarray:
            return scaled(column[one] - column[other])

        def nearer(marked: np.ndarray) -> np.ndarray:
            """How many of these stand among the same mention's later candidates."""
            counts = np.cumsum(marked & is_before, dtype=np.int32)
            return scaled(counts[last] - counts)

        is_before, last = other < one, np.cumsum(np.bincount(one))[one] - 1
        in_voice, is_subject = same(table.is_spoken), table.subject[one] == other
        is_rival, people = in_voice & ~table.is_thing[other], np.cumsum(~table.is_thing)
        narrated = np.cumsum(np.diff(table.sentence, prepend=-1) * ~table.is_spoken)
        possessor = np.where(table.named >= 0, table.named, table.people + table.key)
        possessor = np.append(possessor, NOBODY)[table.possessor]
        adjective = np.append(tokens.lemma, NOBODY)[
            table.discourse.tree.child(tokens.role == Role.ADJECTIVE)[table.head]
        ]
        same_noun = same(table.key) & table.is_description[one]
        return {
            "follows": ~is_before,
            "tokens apart": apart(table.head),
            "mentions apart": apart(people),
            "sentences apart": apart(table.sentence),
            "narrated sentences apart": apart(narrated),
            "paragraphs apart": apart(table.paragraph),
            "same sentence": same(table.sentence),
            "same paragraph": same(table.paragraph),
            "same chapter": same(table.chapter),
            "same voice": in_voice,
            "same turn": same(table.turn) & table.is_spoken[one],
            "turn before": (table.turn[one] - table.turn[other] == 1) & table.is_spoken[other],
            "own tag": table.is_spoken[one] & (table.turn[one] == table.tagged[other]),
            "tags in turn": (table.tagged[one] - table.tagged[other] == 1) & (table.tagged[other] != NOBODY),
            "nearer": nearer(is_rival),
            "nearer subjects": nearer(is_rival & table.is_subject[other]),
            "nearer names": nearer(is_rival & table.is_name[other]),
            "nearer nouns": nearer(is_rival & table.is_description[other]),
            "nearer pronouns": nearer(is_rival & table.is_pronoun[other]),
            "nearer of the gender": nearer(is_rival & (table.gender[other] != 0)),
            "nearer things": nearer(table.is_thing[other]) * table.is_thing[other],
            "same clause": same(table.clause),
            "its subject": is_subject,
            "its outer subject": table.outer_subject[one] == other,
            "subject of other": table.subject[other] == one,
            "shunned subject": is_subject & table.shuns_subject[one],
            "in outer clause": table.outer_clause[one] == table.clause[other],
            "in inner clause": table.outer_clause[other] == table.clause[one],
            "possesses": (table.possessor[one] == other) | (table.possessor[other] == one),
            "same phrase": same(table.phrase),
            "touching": (table.stop[one] == table.first[other]) | (table.stop[other] == table.first[one]),
            "same role": same(table.role),
            "same verb": same(tokens.lemma[table.clause]) & ~same(table.clause),
            "same noun": same_noun,
            "same possessor": same_noun & same(possessor),
            "same adjective": same(adjective) & (adjective[one] != NOBODY),
            "noun in name": _noun_in_name(table, self.candidates),
        }

    def carries_on(self) -> np.ndarray:
        """Whether a pronoun opens the sentence after the one that its antecedent opens, both as subjects."""
        table, (one, other) = self.table, self.candidates
        leads = table.is_subject & table.features["opens sentence"]
        follows_noun = np.roll(leads & ~table.is_pronoun, 1) & (np.roll(table.turn, 1) == table.turn)
        return (leads & table.is_pronoun & follows_noun)[one] & (one - other == 1)


class Links:
    """The chance of each link. The network is sought only when needed."""

    def __init__(self, table: MentionTable) -> None:
        self.table, self.antecedents = table, Antecedents(table)

    @cached_property
    def chances(self) -> np.ndarray:
        own = self.antecedents
        scores = model("antecedents").scores(own.features(), *own.shared_features())
        return probabilities(scores + _CARRYING_ON * own.carries_on(), own.candidates.mention)


def _candidates(table: MentionTable) -> AntecedentPairs:
    same_person = previous_alike(table.named)
    is_fresh = (same_person == NOBODY) | (table.head - table.head[same_person] > _FORGOTTEN)
    asking = table.is_third & (~table.is_settled | (table.is_name & is_fresh & (table.named != NOBODY)))
    pairs = []
    for gender in Gender:
        pool = table.fits(gender)
        for is_spoken in (False, True):
            own = np.flatnonzero(asking & (table.gender == gender) & (table.is_spoken == is_spoken))
            alike = table.is_spoken == is_spoken
            pairs += [
                last_among(pool & alike, own, range(1, 7)),
                last_among(pool & alike & ~table.is_pronoun, own, range(1, 4)),
                last_among(pool & alike & table.is_name, own, range(3)),
                last_among(pool & ~alike, own, range(1, 3)),
            ]
        own = np.flatnonzero(asking & table.is_pronoun & (table.gender == gender))
        pronoun, thing = last_among(table.is_thing & (table.gender == gender), own, range(1, 4))
        is_near = table.sentence[pronoun] - table.sentence[thing] <= 1
        pairs.append((pronoun[is_near], thing[is_near]))
    nouns, same_key = np.flatnonzero(asking & table.is_description), previous_alike(table.key)
    pairs += [(nouns, same_key[nouns]), (nouns, np.append(same_key, NOBODY)[same_key[nouns]])]
    mention, antecedent = distinct(pairs, table.size)
    kept = (table.is_third | table.is_thing)[antecedent] & (
        np.abs(table.head[mention] - table.head[antecedent]) < _FARTHEST
    )
    kept &= ~(table.is_name[mention] & table.is_name[antecedent])
    kept &= (antecedent < mention) | (table.paragraph[mention] == table.paragraph[antecedent])
    is_new = (table.features["introduced"] | table.features["quantified"]) & table.is_subject
    kept &= ~is_new[mention] | (table.sentence[mention] == table.sentence[antecedent])
    return AntecedentPairs(mention[kept], antecedent[kept])


def _noun_in_name(table: MentionTable, links: AntecedentPairs) -> np.ndarray:
    """ "The captain" and "Captain Lyle"."""
    numbers = {key: number for number, key in enumerate(table.keys)}
    ends = [[numbers.get(key.split()[at], NOBODY) for key in table.keys] for at in (0, -1)]
    one, other = table.key[links.mention], table.key[links.antecedent]
    first, last = np.array(ends, int).reshape(2, -1)
    is_part = (first[one] == other) | (last[one] == other) | (first[other] == one) | (last[other] == one)
    return is_part & (table.is_name[links.mention] | table.is_name[links.antecedent])
