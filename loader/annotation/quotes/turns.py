"""Gather speeches into turns, each with its tag, its actor and those whom it calls."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from ...records.mention import NOBODY, Form, Gender, Kind
from ...records.tokens import Role
from .lead_ins import LeadIns
from .quotes import Speech
from .stage import Stage
from .tags import Tag, TagReader

_LONGEST_ASIDE = 60
_PAUSES = {",", ".", "!", "?", ";", ":", "--", "—", "–", "-", '"', "'", "«", "»", "...", "…", ""}
_NO_TAG = Tag()


@dataclass(slots=True)
class Turn:
    """What one speaker says in one paragraph. The fields that name someone hold the index of a mention."""

    speeches: list[Speech]
    # Tokens of narration since the turn before; after a scene or chapter break, those of the whole text.
    gap: int
    continues: bool
    # The subject of "said", or failing that of the narration round the speech.
    tag: int = NOBODY
    actor: int = NOBODY
    # From a verb's agreement, where the subject is left out.
    gender: Gender = Gender.UNKNOWN
    said_to: int = NOBODY
    vocatives: list[int] = field(default_factory=list)
    is_thought: bool = False
    # Said to oneself.
    is_aside: bool = False
    # The tokens of the tag's verb and subject. The subject may be no mention: "said a voice".
    verb: int = NOBODY
    subject: int = NOBODY
    # Whether the tag leaves no doubt that its subject speaks.
    is_plain: bool = False
    # Of a formula only; see `Tag`.
    whom: int = NOBODY
    answers: bool = False
    goes_on: bool = False


class Layout(NamedTuple):
    """As a `Discourse` has them."""

    within: Callable[[int, int], range]
    bounds: list[int]
    scene_starts: list[int]
    stage: Stage | None
    lead_ins: LeadIns | None


def _with_marked_apart(
    groups: list[tuple[list[Speech], Tag, int]],
) -> Iterator[tuple[list[Speech], Tag, int]]:
    for spoken, tag, actor in groups:
        for marked, own in groupby(spoken, lambda speech: speech.is_marked and speech):
            yield list(own), _NO_TAG if marked else tag, NOBODY if marked else actor


class TurnReader:
    def __init__(self, tags: TagReader, layout: Layout, is_retold: np.ndarray) -> None:
        self.text, self.mentions, self.language, self.columns = (
            tags.text,
            tags.mentions,
            tags.language,
            tags.columns,
        )
        self.within, self.bounds, self.scene_starts, self.stage, self.lead_ins = layout
        self._tags, self.is_retold = tags, is_retold
        self._may_be_called = self._before_pauses()

    def turns(self, speeches: list[Speech]) -> list[Turn]:
        turns: list[Turn] = []
        last, group = Speech(0, 0, -2), self._by_lead_in if self.lead_ins else self._by_speaker
        for _, in_paragraph in groupby(speeches, lambda speech: speech.paragraph):
            for spoken, tag, actor in _with_marked_apart(group(list(in_paragraph), last.stop)):
                scenes = [bisect_left(self.scene_starts, edge) for edge in (last.stop, spoken[0].first + 1)]
                gap = spoken[0].first - last.stop if scenes[0] == scenes[1] else len(self.text)
                vocatives = [i for speech in spoken for i in self._vocatives(speech)]
                continues = last.runs_on and gap == 0 and not self._has_new_tag(turns[-1], tag)
                continues &= not spoken[0].is_marked
                is_thought = turns[-1].is_thought if continues and tag.verb == NOBODY else tag.is_thought
                turns.append(
                    Turn(
                        spoken, gap, continues, tag.speaker, actor, tag.gender, tag.said_to,
                        vocatives, is_thought, tag.is_aside, tag.verb, tag.subject, tag.is_plain,
                        tag.whom, tag.answers, tag.goes_on,
                    )
                )  # fmt: skip
                last = spoken[-1]
        return turns

    def _has_new_tag(self, last: Turn, tag: Tag) -> bool:
        """A speaker who goes on is seldom brought in afresh, so the closing mark may have been forgotten."""
        goes_on = self.text.lemma[tag.verb] in self.language.speech.continuing_verbs
        return tag.is_plain and not goes_on and not last.continues and last.tag == NOBODY

    def staged_turns(self, stage: Stage) -> list[Turn]:
        turns = []
        for before, speech in pairwise([None, *stage.spoken]):
            assert speech
            gap = (
                speech.first - before.pieces[-1].stop
                if before and before.scene == speech.scene
                else len(self.text)
            )
            is_aside, said_to = stage.manner(speech)
            vocatives = [i for piece in speech.pieces for i in self._vocatives(piece)]
            turns.append(
                Turn(
                    speech.pieces, gap, False, next(iter(speech.labels), NOBODY), said_to=said_to,
                    vocatives=vocatives, is_aside=is_aside, is_plain=True,
                )
            )  # fmt: skip
        return turns

    def _by_lead_in(self, speeches: list[Speech], last_stop: int) -> list[tuple[list[Speech], Tag, int]]:
        assert self.lead_ins
        stops = [last_stop, *(speech.stop for speech in speeches)]
        return [([s], self.lead_ins.read(s, stop), NOBODY) for s, stop in zip(speeches, stops, strict=False)]

    def _by_speaker(self, speeches: list[Speech], last_stop: int) -> list[tuple[list[Speech], Tag, int]]:
        """The turns of one paragraph, each with its tag and its actor."""
        if (label := speeches[0].label) != NOBODY:
            return [(speeches, Tag(subject=self.mentions[label].head, speaker=label, is_plain=True), NOBODY)]
        paragraph, tags = speeches[0].paragraph, self._tags
        opening = self.bounds[paragraph]
        starts = [opening, *(speech.stop for speech in speeches)]
        stops = [*(speech.first for speech in speeches), self.bounds[paragraph + 1]]
        # "Ada said:" may end the paragraph before.
        lead_from = max(self.bounds[paragraph - 1], last_stop) if stops[0] == opening > 0 else opening
        groups: list[tuple[list[Speech], Tag, int]] = []
        following = None
        for number, speech in enumerate(speeches):
            first, stop = starts[number], speech.first
            # In '"Yes," said Ada, "I will"' the sentence goes on, and so does Ada.
            goes_on = following is not None and tags.sentence_end(first, stop - 1) == stop - 1
            goes_on &= not self._may_change(first)
            leading = None if goes_on else tags.leading(first if number else lead_from, stop)
            subjects = [] if goes_on else tags.subjects(first, stop)
            actor = subjects[-1] if subjects else NOBODY
            following = tags.following(speech.stop, stops[number + 1])
            tag = self._fuller(following, leading)
            if groups and 0 < stop - first <= _LONGEST_ASIDE:
                spoken, earlier, first_actor = groups[-1]
                if not (self._are_two(earlier, tag) or self._passes_on(earlier, subjects)):
                    actor = first_actor if first_actor != NOBODY else next(iter(subjects), NOBODY)
                    groups[-1] = ([*spoken, speech], self._fuller(earlier, tag), actor)
                    continue
            groups.append(([speech], tag, actor))
        spoken, tag, actor = groups[-1]
        if actor == tag.speaker == NOBODY:
            groups[-1] = (spoken, tag, next(iter(tags.subjects(starts[-1], stops[-1])), NOBODY))
        return [(spoken, tag, actor if tag.speaker == NOBODY else NOBODY) for spoken, tag, actor in groups]

    def _fuller(self, one: Tag | None, other: Tag | None) -> Tag:
        return max(one, other, key=self._fullness) if one and other else one or other or _NO_TAG

    def _fullness(self, tag: Tag) -> tuple[bool, ...]:
        is_said = tag.subject != NOBODY and self.text.lemma[tag.verb] in self.language.speech_verbs
        return tag.is_plain, is_said, tag.speaker != NOBODY, tag.subject != NOBODY, tag != _NO_TAG

    def _are_two(self, earlier: Tag, later: Tag) -> bool:
        """Whether two tags of one paragraph may well mean different people, or only one is of a thought."""
        if NOBODY not in (earlier.verb, later.verb) and earlier.is_thought != later.is_thought:
            return True
        if NOBODY in (earlier.speaker, later.speaker):
            return False
        one, other = self.mentions[earlier.speaker], self.mentions[later.speaker]
        if one.person != other.person or {one.gender, other.gender} == {Gender.MALE, Gender.FEMALE}:
            return True
        return other.form != Form.PRONOUN and one.key != other.key

    def _may_change(self, token: int) -> bool:
        """Whether narration that begins here is a sentence of its own, and may bring in a new speaker."""
        return self.language.speech.shares_paragraphs and self.text.word[token][:1].isupper()

    def _passes_on(self, earlier: Tag, subjects: list[int]) -> bool:
        """Whether someone else is named as acting before the next speech, where speakers share paragraphs."""
        named = [i for i in subjects if self.mentions[i].form == Form.NAME and i != earlier.speaker]
        if not (self.language.speech.shares_paragraphs and named):
            return False
        return earlier.speaker == NOBODY or self.mentions[named[-1]].key != self.mentions[earlier.speaker].key

    def _vocatives(self, speech: Speech) -> list[int]:
        if self.lead_ins:
            return self.lead_ins.called(speech)
        inside = self.within(speech.first, speech.stop)
        return [i for i in inside if self._may_be_called[i] and self._is_vocative(i, speech)]

    def _before_pauses(self) -> list[bool]:
        """For each mention, whether it is a noun or a person's name with a pause after it."""
        own, word = self.columns, self.text.word
        found = (own.form == Form.DESCRIPTION) | ((own.form == Form.NAME) & (own.kind == Kind.PERSON))
        found &= ~self.is_retold[own.head]
        found[found] = [word[stop] in _PAUSES for stop in own.stop[found].tolist()]
        return found.tolist()

    def _is_vocative(self, index: int, speech: Speech) -> bool:
        mention, word = self.mentions[index], self.text.word
        before = mention.first - 1
        while before > speech.first - bool(self.stage) and word[before].lower() in self.language.endearments:
            before -= 1
        if word[before] not in _PAUSES and not (self.stage and before < speech.first):
            return False
        # A name that is a whole sentence is as often an echo or an answer.
        is_alone = word[before] != "," and word[mention.stop] != "," and before == mention.first - 1
        follows_noun = (
            index and self.mentions[index - 1].stop == before and self.mentions[index - 1].person == 3
        )
        in_a_list = (
            not self.language.coordinators.isdisjoint(word[mention.stop + 1 : mention.stop + 2])
            and self.text.role[mention.head] == Role.CONJUNCT
        )
        is_apposed = follows_noun and word[before] == "," and self.mentions[index - 1].form != Form.PRONOUN
        return not (is_alone or is_apposed or in_a_list)
