"""Count each mention and speech against a usage: one name, for one character, in one book."""

from collections import Counter

import numpy as np
from msgspec import structs

from ..characters.annotation import Annotation
from ..records.book_facts import NARRATOR, BookMentions, Doubt, Hearers, MentionRows, Quotes, Usage
from ..records.mention import NOBODY, Form
from ..records.table import columns_of
from .contacts import Sentences


class Usages:
    """A pronoun or a speech counts against the name that its character was last called by."""

    def __init__(self, annotation: Annotation) -> None:
        self.annotation = annotation
        discourse, naming, speakers, meant = annotation
        numbers: dict[tuple[int, str], int] = {}
        # The mention that each usage begins at.
        self._firsts: list[int] = []
        self._own = own = np.full(len(discourse.mentions), NOBODY)
        for index, (key, *_) in sorted(naming.usage.items()):
            if (character := naming.owner[index]) != NOBODY:
                own[index] = numbers.setdefault((character, key), len(numbers))
                if len(numbers) > len(self._firsts):
                    self._firsts.append(index)
        named = np.flatnonzero(own != NOBODY)
        places = self._places(np.array(naming.owner, int)[named], discourse.heads[named])
        self._named_at, self._named_as = np.sort(places), own[named[np.argsort(places)]]

        self.of_mention = np.where(own != NOBODY, own, self._nearest(meant, discourse.heads))
        openings = np.array([turn.speeches[0].first for turn in discourse.turns], int)
        self.of_speaker = self._nearest(speakers.speaker, openings)
        turn, hearer = columns_of([(n, who) for n, heard in enumerate(speakers.hearers) for who in heard], 2)
        self.hearers = Hearers.joined([Hearers(turn, self._nearest(hearer, openings[turn]))])

    def _places(self, characters: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        return characters.astype(np.int64) * len(self.annotation.discourse.text) + tokens

    def _nearest(self, characters: np.ndarray, tokens: np.ndarray) -> np.ndarray:
        """Each character's last usage before the token, or else their first."""
        last = self._named_at.searchsorted(self._places(characters, tokens), "right") - 1
        first = self._named_at.searchsorted(self._places(characters, 0 * tokens))
        found = np.append(self._named_as, NOBODY)[np.maximum(first, last)]
        return np.where(characters == NOBODY, NOBODY, found)

    def records(self, sentences: Sentences) -> tuple[list[Usage], BookMentions]:
        discourse, naming, *_ = self.annotation
        firsts, names, rows = self._firsts, {}, []
        written: list[Counter[str]] = [Counter() for _ in firsts]
        pronouns = [0] * len(firsts)
        placed = np.flatnonzero(self.of_mention != NOBODY)
        usage, is_own = self.of_mention[placed], self._own[placed] != NOBODY
        for index, number, is_name in zip(placed.tolist(), usage.tolist(), is_own.tolist(), strict=True):
            mention, (key, form, *_) = discourse.mentions[index], naming.usage[firsts[number]]
            if is_name and key != NARRATOR:
                written[number][mention.name] += 1
            else:
                form = mention.form
                pronouns[number] += form == Form.PRONOUN
            rows.append((form, names.setdefault(mention.name, len(names)), mention.first, mention.stop - 1))
        form, name, first, last = columns_of(rows, 4)
        tokens, passages = (
            discourse.text.tokens,
            sentences.around(discourse.heads[firsts]).rows("start", "end"),
        )
        found = MentionRows(
            usage, form, name, first, discourse.chapter[first], tokens.start[first], tokens.end[last]
        )
        usages = [
            Usage(
                naming.owner[index],
                *naming.usage[index],
                start,
                end,
                dict(spellings),
                count,
                naming.confidence.get((naming.owner[index], naming.usage[index][0]), 1.0),
            )
            for index, (start, end), spellings, count in zip(firsts, passages, written, pronouns, strict=True)
        ]
        return usages, BookMentions(list(names), MentionRows.joined([found]), self._quotes(), self.hearers)

    def doubts(self) -> list[Doubt]:
        own = self._own.tolist()
        found = (
            structs.replace(d, one=own[d.one], other=own[d.other]) for d in self.annotation.naming.doubts
        )
        return [doubt for doubt in found if NOBODY not in (doubt.one, doubt.other)]

    def _quotes(self) -> Quotes:
        discourse, tokens = self.annotation.discourse, self.annotation.discourse.text.tokens
        pieces = [
            (n, piece.first, piece.stop) for n, turn in enumerate(discourse.turns) for piece in turn.speeches
        ]
        turn, first, stop = columns_of(pieces, 3)
        is_word = np.array([string[:1].isalnum() for string in tokens.strings], bool)[tokens.word]
        # The "n't" of "don't" is a token, and no word.
        is_word[1:] &= ~is_word[:-1] | (tokens.start[1:] != tokens.end[:-1])
        words = np.append(0, np.cumsum(is_word))
        confidence = np.round(100 * self.annotation.speakers.confidence).astype(int)
        quotes = Quotes(
            turn, tokens.start[first], tokens.end[stop - 1], discourse.chapter[first],
            words[stop] - words[first], self.of_speaker[turn], confidence[turn],
        )  # fmt: skip
        return Quotes.joined([quotes])
