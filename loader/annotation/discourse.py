"""A document's mentions and speeches, with what the words alone say about each turn."""

import re
from bisect import bisect_left
from copy import copy
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from ..languages.base import Language
from ..learning.lookup import word_codes
from ..records.columns import Fields, MentionColumns
from ..records.mention import NOBODY, Mention
from ..records.script import Script
from ..records.table import Table, columns_of
from ..records.text import Text
from .clause_tree import ClauseTree
from .quotes.formulas import MaskedText, has_formulas, with_unmarked
from .quotes.lead_ins import LeadIns
from .quotes.messages import with_messages
from .quotes.quotes import Speech, find_speeches, paragraph_bounds, retold_spans
from .quotes.stage import Stage
from .quotes.tags import TagReader
from .quotes.turns import Layout, Turn, TurnReader

_ORNAMENT = re.compile(r"\s*(?:[*#~=_·•⁂§◆◇❦-]\s*)+")


class TurnColumns(Fields, frozen=True):
    gap: np.ndarray
    continues: np.ndarray
    tag: np.ndarray
    actor: np.ndarray
    gender: np.ndarray
    said_to: np.ndarray
    is_thought: np.ndarray
    is_aside: np.ndarray
    verb: np.ndarray
    subject: np.ndarray
    is_plain: np.ndarray


class Pieces(Table, frozen=True):
    """The speeches of all turns, in order."""

    turn: np.ndarray
    first: np.ndarray
    stop: np.ndarray
    paragraph: np.ndarray


class Discourse:
    def __init__(
        self,
        text: Text,
        mentions: list[Mention],
        language: Language,
        chapter_starts: list[int],
        script: Script | None = None,
        speeches: list[Speech] | None = None,
    ) -> None:
        """`speeches` are given where the user has corrected them."""
        self._given = speeches
        self.text, self.mentions, self.language = text, mentions, language
        self.chapter_starts, self.script = chapter_starts, script
        self.columns = MentionColumns.read(mentions)
        self.firsts: list[int] = self.columns.first.tolist()
        self.heads = self.columns.head
        self.tree = ClauseTree(text.tokens)
        self.subject = self.tree.subject
        self.bounds = paragraph_bounds(text)
        self.chapter = _chapters(text, chapter_starts)
        self.mention_at = np.full(len(text) + 1, NOBODY, np.int32)
        self.mention_at[self.heads] = np.arange(len(mentions))
        # The tokens at which a chapter or a scene begins.
        self.scene_starts = self._scene_starts()
        self.tags = TagReader(text, mentions, self.columns, language)
        # A play has no quotations to find, and no tags.
        self.stage = stage = Stage(script, text, mentions, language) if script else None
        if stage:
            speeches = [piece for own in stage.spoken for piece in own.pieces]
        elif speeches is None:
            speeches = with_messages(find_speeches(text, language), text, mentions, self.bounds)
        self.lead_ins = None
        if not (language.has_name_rules or stage) and has_formulas(text):
            masked = MaskedText(text, mentions)
            self.lead_ins = LeadIns(masked)
            speeches = with_unmarked(masked, speeches) if self._given is None else speeches
        # For each token, whether it is in speech that a speaker quotes, where "I" and "you" are others.
        self.is_retold = np.zeros(len(text), bool)
        for first, stop in (span for speech in speeches for span in retold_spans(text, speech)):
            # On the stage a single mark is an elision more often than not: "'Tis".
            self.is_retold[first:stop] = not (stage and text.word[first].startswith("'"))
        reader = self._turn_reader()
        self._take(reader.staged_turns(stage) if stage else reader.turns(speeches))

    @cached_property
    def word_codes(self) -> np.ndarray:
        return word_codes(self.text.tokens.strings)

    def with_mentions(self, mentions: list[Mention]) -> "Discourse":
        if mentions == self.mentions:
            return self
        return Discourse(self.text, mentions, self.language, self.chapter_starts, self.script, self._given)

    def corrected(self, speeches: list[Speech]) -> "Discourse":
        return Discourse(self.text, self.mentions, self.language, self.chapter_starts, self.script, speeches)

    def with_speeches(self, speeches: list[Speech]) -> Self:
        """The same text with these for its only speeches, and all else as narration."""
        other = copy(self)
        other.is_retold = np.zeros(len(self.text), bool)
        other._take(other._turn_reader().turns(speeches))
        return other

    def _turn_reader(self) -> TurnReader:
        layout = Layout(self.within, self.bounds, self.scene_starts, self.stage, self.lead_ins)
        return TurnReader(self.tags, layout, self.is_retold)

    def _take(self, turns: list[Turn]) -> None:
        self.turns, text, mentions = turns, self.text, self.mentions
        self.turn_columns = TurnColumns.read(self.turns)
        pieces = [
            (n, s.first, s.stop, s.paragraph) for n, turn in enumerate(self.turns) for s in turn.speeches
        ]
        self.pieces = Pieces(*columns_of(pieces, 4).astype(int))
        # For each turn, its first piece.
        self.openings = self.pieces[self.pieces.group_starts("turn")]
        # For each token, the turn that it is spoken in.
        self.turn_at = np.full(len(text), NOBODY)
        for turn, first, stop, _ in pieces:
            self.turn_at[first:stop] = turn
        # And for each mention.
        self.turn_of: np.ndarray = self.turn_at[self.heads]
        self.is_vocative = np.zeros(len(mentions), bool)
        self.is_vocative[[index for turn in self.turns for index in turn.vocatives]] = True

    def within(self, first: int, stop: int) -> range:
        return range(bisect_left(self.firsts, first), bisect_left(self.firsts, stop))

    def _scene_starts(self) -> list[int]:
        """A row of stars may be a paragraph, or have been left out between two."""
        text, starts = self.text, set((np.flatnonzero(np.diff(self.chapter)) + 1).tolist())
        for before, first in pairwise(self.bounds[:-1]):
            for start in (text.start[before], text.end[first - 1]):
                if _ORNAMENT.fullmatch(text.source, start, text.start[first]):
                    starts.add(first)
        return sorted(starts)


def _chapters(text: Text, starts: list[int]) -> np.ndarray:
    """For each token. What comes before the first chapter belongs to it."""
    sizes = np.diff(text.tokens.start.searchsorted(starts[1:]), prepend=0, append=len(text))
    return np.arange(1, len(sizes) + 1).repeat(sizes)
