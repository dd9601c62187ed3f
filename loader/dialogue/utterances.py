"""A book's turns as columns. A speech that runs over paragraphs is one utterance."""

from collections.abc import Iterable, Mapping
from operator import attrgetter

import numpy as np

from ..records.mention import NOBODY, Form
from ..records.table import columns_of
from ..records.tokens import Feature, Pos, Role
from .discourse import Discourse, Turn
from .roster import Roster

# In tokens.
FAR = 20_000
_LONGEST_SIGNATURE = 9


class Utterances:
    """Columns of mentions hold NOBODY for none, so each table that they index has a last row for it."""

    def __init__(self, discourse: Discourse, roster: Roster, known: Mapping[int, int]) -> None:
        self.discourse, self.roster = discourse, roster
        turns, mentions, tokens = discourse.turns, discourse.mentions, discourse.text.tokens
        self.person = np.append(roster.person, NOBODY)
        self.form, self.grammatical_person, self.gender_of, self.is_definite, self.is_plural, self.stop_of = (
            np.append(np.fromiter(map(attrgetter(field), mentions), int), NOBODY if field == "form" else 0)
            for field in ("form", "person", "gender", "definite", "plural", "stop")
        )
        first, stop, paragraph, gap, continues, pieces, *told = columns_of(
            [
                (
                    t.speeches[0].first, t.speeches[-1].stop, t.speeches[0].paragraph, t.gap, t.continues,
                    len(t.speeches), t.tag, t.actor, t.said_to, t.verb, t.subject, t.gender, t.is_thought,
                    t.is_aside, t.is_plain,
                )
                for t in turns
            ],
            15,
        )  # fmt: skip
        opens = self._openings(continues, self.person[told[0]], known)
        self.of_turn = np.cumsum(opens) - 1
        starts = np.flatnonzero(opens)
        lasts = np.append(starts[1:], len(turns)) - 1
        self.first, self.stop, self.pieces = first[starts], stop[lasts], pieces[starts]
        # In a short text, a break's gap would pass for a pause.
        self.gap = np.where(gap[starts] == len(tokens), FAR, gap[starts])
        self.paragraph, self.last_paragraph = paragraph[starts], paragraph[lasts]
        # Of each utterance's turns, the first that has a tag.
        tagged = np.lexsort((np.maximum(told[3], told[4]) == NOBODY, self.of_turn))[starts]
        self.tag, self.actor, self.said_to, self.verb, self.subject, agreement, thought, aside, plain = (
            column[tagged] for column in told
        )
        self.is_thought, self.is_aside = thought > 0, aside > 0
        self.gender = np.where(agreement > 0, agreement, self.gender_of[self.tag])
        signature = np.full(len(starts), NOBODY)
        for number in np.flatnonzero(lasts > starts).tolist():
            signature[number] = _signature(discourse, turns[starts[number]], turns[lasts[number]])
        is_signed = self.person[signature] != NOBODY
        self.tag = np.where(is_signed, signature, self.tag)
        self.tagged = self.person[self.tag]
        self.is_known = np.zeros(len(starts), bool)
        for turn, who in known.items():
            self.is_known[self.of_turn[turn]], self.tagged[self.of_turn[turn]] = True, who
        self.is_plain = (plain > 0) | is_signed
        is_pronoun = (self.form[self.tag] == Form.PRONOUN) | (tokens.pos[self.subject] == Pos.PRON)
        self.is_described = (self.subject != NOBODY) & (self.form[self.tag] != Form.NAME) & ~is_pronoun
        # For each token, a number for it with the word that qualifies it: "old lady", "her father".
        qualifier = np.roll(np.where(discourse.tree.tagged(Pos.ADJ, Pos.PRON), tokens.lemma + 1, 0), 1)
        self.phrases = qualifier.astype(np.int64) * len(tokens.strings) + tokens.lemma
        # No other sign can outweigh "said Ada".
        self.is_settled = self.is_known | (self.is_plain & (self.tagged != NOBODY) & ~self.is_described)

        self.at_token = np.full(len(tokens), NOBODY)
        for number, turn in zip(self.of_turn.tolist(), turns, strict=True):
            for speech in turn.speeches:
                self.at_token[speech.first : speech.stop] = number
        # For each mention, the utterance that it is spoken in.
        self.around = self.at_token[discourse.heads]
        self.is_vocative = self._marked(i for turn in turns for i in turn.vocatives)
        self.is_subject = np.isin(tokens.role[discourse.heads], (Role.SUBJECT, Role.PASSIVE_SUBJECT))
        self.is_vocative[signature[signature != NOBODY]] = False

    def __len__(self) -> int:
        return len(self.first)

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

    def _openings(self, continues: np.ndarray, tagged: np.ndarray, known: Mapping[int, int]) -> np.ndarray:
        """A closing mark may just have been lost, which shows where the speaker is given as someone else."""
        opens, speaker = continues == 0, None
        for turn, (is_new, named) in enumerate(zip(opens.tolist(), tagged.tolist(), strict=True)):
            given = known.get(turn, None if named == NOBODY else named)
            if is_new or (given is not None and speaker not in (None, given)):
                opens[turn], speaker = True, None
            speaker = speaker if given is None else given
        return opens

    def _marked(self, mentions: Iterable[int]) -> np.ndarray:
        marked = np.zeros(len(self.discourse.mentions), bool)
        marked[list(mentions)] = True
        return marked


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
