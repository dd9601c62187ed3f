"""A book's turns as columns. A speech that runs over paragraphs is one utterance."""

from collections.abc import Mapping

import numpy as np

from ...records.mention import NOBODY, Form
from ...records.tokens import Feature, Pos, Role
from ..discourse import Discourse
from ..quotes.turns import Turn
from ..roster import Roster

# In tokens.
FAR = 20_000
_LONGEST_SIGNATURE = 9


class Utterances:
    """Columns of mentions hold NOBODY for none, so each table that they index has a last row for it."""

    def __init__(self, discourse: Discourse, roster: Roster, known: Mapping[int, int]) -> None:
        self.discourse, self.roster = discourse, roster
        turns, own, tokens = discourse.turns, discourse.columns, discourse.text.tokens
        self.person, self.form = np.append(roster.person, NOBODY), np.append(own.form, NOBODY)
        self.grammatical_person, self.gender_of, self.is_definite, self.is_plural = (
            np.append(column, 0) for column in (own.person, own.gender, own.definite, own.plural)
        )
        told, pieces = discourse.turn_columns, discourse.pieces
        opens = _openings(told.continues, self.person[told.tag], known)
        self.of_turn = np.cumsum(opens) - 1
        starts = np.flatnonzero(opens)
        lasts = np.append(starts[1:], len(turns)) - 1
        opening = discourse.openings[starts]
        self.first, self.paragraph = opening.first, opening.paragraph
        self.stop = pieces.stop[pieces.turn.searchsorted(lasts, "right") - 1]
        self.last_paragraph = discourse.openings.paragraph[lasts]
        self.pieces = np.bincount(pieces.turn)[starts]
        # The gap at a chapter's start is the text's length, which in a short text would pass for a pause.
        self.gap = np.where(told.gap[starts] == len(tokens), FAR, told.gap[starts])
        # Of each utterance's turns, the first that has a tag.
        told = told[np.lexsort((np.maximum(told.verb, told.subject) == NOBODY, self.of_turn))[starts]]
        self.actor, self.said_to, self.verb, self.subject = told.actor, told.said_to, told.verb, told.subject
        self.is_unheard = (told.is_thought | told.is_aside) > 0
        self.gender = np.where(told.gender > 0, told.gender, self.gender_of[told.tag])
        signature = np.full(len(starts), NOBODY)
        for number in np.flatnonzero(lasts > starts).tolist():
            signature[number] = _signature(discourse, turns[starts[number]], turns[lasts[number]])
        is_signed = self.person[signature] != NOBODY
        self.tag = np.where(is_signed, signature, told.tag)
        self.tagged = self.person[self.tag]
        self.is_known = np.zeros(len(starts), bool)
        for turn, who in known.items():
            self.is_known[self.of_turn[turn]], self.tagged[self.of_turn[turn]] = True, who
        self.is_plain = (told.is_plain > 0) | is_signed
        is_pronoun = (self.form[self.tag] == Form.PRONOUN) | (tokens.pos[self.subject] == Pos.PRON)
        self.is_described = (self.subject != NOBODY) & (self.form[self.tag] != Form.NAME) & ~is_pronoun
        # No other evidence can outweigh "said Ada".
        self.is_settled = self.is_known | (self.is_plain & (self.tagged != NOBODY) & ~self.is_described)

        # For each mention, the utterance that it is spoken in.
        self.around = np.append(self.of_turn, NOBODY)[discourse.turn_of]
        self.is_subject = np.isin(tokens.role[discourse.heads], (Role.SUBJECT, Role.PASSIVE_SUBJECT))
        self.is_vocative = discourse.is_vocative.copy()
        self.is_vocative[signature[signature != NOBODY]] = False

    def __len__(self) -> int:
        return len(self.first)

    def phrases(self, nouns: np.ndarray) -> np.ndarray:
        """For each token, a number for it with the word that qualifies it: "old lady", "her father"."""
        tokens = self.discourse.text.tokens
        is_qualified = np.isin(tokens.pos[nouns - 1], (Pos.ADJ, Pos.PRON))
        qualifier = is_qualified * (tokens.lemma[nouns - 1].astype(np.int64) + 1)
        return qualifier * len(tokens.strings) + tokens.lemma[nouns]

    def gender_spoken_of(self, grammatical_person: int) -> np.ndarray:
        """The gender that words agreeing with "I", or with "you", show in each utterance."""
        tokens = self.discourse.text.tokens
        own = (self.grammatical_person[:-1] == grammatical_person) & self.is_subject & (self.around != NOBODY)
        features = tokens.features[tokens.head[self.discourse.heads[own]]]
        male, female = (
            np.bincount(self.around[own], features & int(gender) > 0, len(self))
            for gender in (Feature.MASCULINE, Feature.FEMININE)
        )
        return (male > female) + 2 * (female > male)


def _openings(continues: np.ndarray, tagged: np.ndarray, known: Mapping[int, int]) -> np.ndarray:
    """Which turns open an utterance. One that seems to run on, but has another speaker, opens a new one."""
    opens, speaker = (continues == 0).tolist(), None
    for turn, named in enumerate(tagged.tolist()):
        given = known.get(turn, None if named == NOBODY else named)
        if opens[turn] or (given is not None and speaker not in (None, given)):
            opens[turn], speaker = True, None
        speaker = speaker if given is None else given
    return np.array(opens)


def _signature(discourse: Discourse, opening: Turn, closing: Turn) -> int:
    """The name that ends a letter: alone in its paragraph, or in a short one if the letter has a greeting."""
    word, (first, stop, *_) = discourse.text.word, closing.speeches[-1]
    inside = discourse.within(first, stop)
    if not inside or stop - first > _LONGEST_SIGNATURE:
        return NOBODY
    name = discourse.mentions[inside[-1]]
    if name.form != Form.NAME or any(after.isalpha() or after in "?!" for after in word[name.stop : stop]):
        return NOBODY
    is_greeted = word[opening.speeches[0].stop - 1] in (",", "!", ":", "--")
    return inside[-1] if is_greeted or not any(map(str.isalpha, word[first : name.first])) else NOBODY
