"""Count each mention and speech against a usage: one name, for one character, in one book."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ..annotation.annotation import Annotation
from ..annotation.cast.naming import Naming
from ..annotation.discourse import Discourse
from ..annotation.speaker_answers import Speakers
from ..records.book_facts import (
    NARRATOR,
    BookMentions,
    Doubt,
    Hearers,
    MentionRows,
    Narrators,
    Usage,
)
from ..records.columns import numbered
from ..records.kin import Kin
from ..records.mention import NOBODY, Form
from ..records.table import columns_of
from .contacts import Sentences
from .quotations import Spoken, quotations


class Numbering(NamedTuple):
    """A book's usages, before anything is counted against them."""

    usages: list[Usage]
    # For each mention that is a name or a narrator's "I", its usage. NOBODY for the others.
    own: np.ndarray
    # For the chapters whose narrator the user has named: that usage.
    narrators: Mapping[int, int] = {}


def number_usages(naming: Naming) -> Numbering:
    numbers: dict[tuple[int, str], int] = {}
    usages, own = [], np.full(len(naming.owner), NOBODY)
    for index, (key, form, reason) in sorted(naming.usage.items()):
        if (character := naming.owner[index]) != NOBODY:
            own[index] = numbers.setdefault((character, key), len(numbers))
            if len(numbers) > len(usages):
                confidence = naming.confidence.get((character, key), 1.0)
                billing = naming.billing.get((character, key), "")
                phrase = naming.phrases.get((character, key), "")
                usages.append(Usage(character, key, form, reason, 0, 0, {}, 0, confidence, billing, phrase))
    return Numbering(usages, own)


class Usages:
    """A pronoun or a speech counts against the name that its character was last called by."""

    def __init__(self, annotation: Annotation, numbering: Numbering) -> None:
        self.annotation, self.numbering = annotation, numbering
        discourse, speakers, meant = annotation.discourse, annotation.speakers, annotation.referents.person
        own, named = numbering.own, np.flatnonzero(numbering.own != NOBODY)
        # A correction may give a speech to someone whom the book never names.
        unused = np.flatnonzero(np.bincount(own[named], minlength=len(numbering.usages)) == 0)
        self._usage = np.append(own[named], unused)
        self._token = np.append(discourse.heads[named], np.full(len(unused), len(discourse.text) - 1))
        characters = np.array([usage.book_character for usage in numbering.usages], int)
        places = self._places(characters[self._usage], self._token)
        order = np.argsort(places, kind="stable")
        self._named_at, self._named_as = places[order], self._usage[order]

        self.of_mention = np.where(own != NOBODY, own, self.nearest(meant, discourse.heads))
        self.frame = self._spoken(discourse, speakers)
        self.levels = [self.frame, *([self._spoken(*speakers.retold)] if speakers.retold else [])]
        self.chorus = self._by_turn(speakers.chorus.items(), discourse.openings.first)

    def _spoken(self, discourse: Discourse, speakers: Speakers) -> Spoken:
        openings = discourse.openings.first
        hearers = self._by_turn(enumerate(speakers.hearers), openings)
        # A thought has no hearers, though it may follow an unclosed speech that has.
        hearers = hearers[discourse.turn_columns.is_thought[hearers.turn] == 0]
        confidence = np.round(100 * speakers.confidence).astype(int)
        return Spoken(discourse, self.nearest(speakers.speaker, openings), confidence, hearers)

    def _by_turn(self, people: Iterable[tuple[int, list[int]]], openings: np.ndarray) -> Hearers:
        turn, who = columns_of([(number, who) for number, own in people for who in own], 2)
        return Hearers.joined([Hearers(turn, self.nearest(who, openings[turn]))])

    def _places(self, characters: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        return characters.astype(np.int64) * len(self.annotation.discourse.text) + tokens

    def nearest(self, characters: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        """Each character's last usage before the token, or else their first."""
        last = self._named_at.searchsorted(self._places(characters, tokens), "right") - 1
        first = self._named_at.searchsorted(self._places(characters, 0 * tokens))
        found = np.append(self._named_as, NOBODY)[np.maximum(first, last)]
        return np.where(characters == NOBODY, NOBODY, found)

    def records(self, sentences: Sentences) -> tuple[list[Usage], BookMentions]:
        discourse, blank = self.annotation.discourse, self.numbering.usages
        placed, tokens = np.flatnonzero(self.of_mention != NOBODY), discourse.text.tokens
        usage, is_own = self.of_mention[placed], self.numbering.own[placed] != NOBODY
        first, last = discourse.columns.first[placed], discourse.columns.stop[placed] - 1
        names, name = numbered([discourse.mentions[index].name for index in placed.tolist()])
        is_name = is_own & ~self._narrates()[usage]
        form = np.where(
            is_name, np.array([used.form for used in blank], int)[usage], discourse.columns.form[placed]
        )
        pronouns = np.bincount(usage[~is_name & (form == Form.PRONOUN)], minlength=len(blank)).tolist()
        written: list[dict[str, int]] = [{} for _ in blank]
        spellings = Counter(zip(usage[is_name].tolist(), name[is_name].tolist(), strict=True))
        for (number, spelling), count in spellings.items():
            shown = blank[number].phrase or names[spelling]
            written[number][shown] = written[number].get(shown, 0) + count
        # The apostrophe of "j'ai" stands between two words.
        is_elided = (form == Form.PRONOUN) & np.array([n.endswith("'") for n in names] + [False])[name]
        found = MentionRows(
            usage, form, name, first, discourse.chapter[first], tokens.start[first],
            tokens.end[last] - is_elided, placed, is_own,
        )  # fmt: skip
        found = MentionRows.joined([found])
        passages = sentences.around(self._token[np.unique(self._usage, return_index=True)[1]])
        usages = [
            structs.replace(used, start=start, end=end, written=spelled, pronouns=count)
            for used, (start, end), spelled, count in zip(
                blank, passages.rows("start", "end"), written, pronouns, strict=True
            )
        ]
        quotes, hearers = quotations(self.levels)
        sure = np.round(100 * self.annotation.referents.confidence[placed]).astype(np.int32)
        return usages, BookMentions(names, found, quotes, hearers, self._narrators(found), confidence=sure)

    def _narrates(self) -> np.ndarray:
        """For each usage, whether it is a narrator's "I"."""
        return np.array([usage.key == NARRATOR for usage in self.numbering.usages], bool)

    def _narrators(self, rows: MentionRows) -> Narrators:
        """Of each chapter, the one who says "I" most in its narration."""
        counts = Counter(rows[(rows.is_own == 1) & self._narrates()[rows.usage]].rows("chapter", "usage"))
        chief = dict(sorted(counts, key=counts.__getitem__)) | dict(self.numbering.narrators)
        return Narrators.of(sorted(chief.items()))

    def kin(self) -> list[Kin]:
        """The book's relations, between the commonest usages of the two relatives."""
        own, usages = self.numbering.own, self.numbering.usages
        by_mentions = np.argsort(np.bincount(own[own != NOBODY], minlength=len(usages)), kind="stable")
        chief = {usages[number].book_character: number for number in by_mentions.tolist()}
        return [
            structs.replace(found, one=chief[found.one], other=chief[found.other])
            for found in self.annotation.kin
        ]

    def doubts(self) -> list[Doubt]:
        own = self.numbering.own.tolist()
        found = (
            structs.replace(d, one=own[d.one], other=own[d.other]) for d in self.annotation.naming.doubts
        )
        return [doubt for doubt in found if NOBODY not in (doubt.one, doubt.other)]
