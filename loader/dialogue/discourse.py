"""A document's mentions and speeches, with what the words alone say about each turn."""

from bisect import bisect_left
from dataclasses import dataclass, field
from itertools import zip_longest

import numpy as np

from ..grammar.clauses import find_subjects
from ..grammar.tree import Tree
from ..languages.base import Language
from ..records.mention import NOBODY, Form, Gender, Kind, Mention
from ..records.text import Text
from ..records.tokens import Feature, Pos, Role
from .quotes import Speech, find_speeches, paragraph_bounds

_TAG_LENGTH = 12
_LONGEST_ASIDE = 60
_OBLIQUE = int(
    Feature.GENITIVE | Feature.DATIVE | Feature.ACCUSATIVE | Feature.INSTRUMENTAL | Feature.LOCATIVE
)
_MASCULINE, _FEMININE = int(Feature.MASCULINE), int(Feature.FEMININE)
_SUBJECTS = (int(Role.SUBJECT), int(Role.PASSIVE_SUBJECT))
_PAUSES = {",", ".", "!", "?", ";", ":", "--", "—", "-", '"', "'", "«", "»", "...", "…", ""}
_SENTENCE_ENDS = {".", "!", "?", "...", "…"}


@dataclass(slots=True)
class Turn:
    """What one speaker says in one paragraph. The fields that name someone hold the index of a mention."""

    speeches: list[Speech]
    # Tokens of narration since the turn before.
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


class Discourse:
    def __init__(
        self, text: Text, mentions: list[Mention], language: Language, chapter_starts: list[int]
    ) -> None:
        self.text, self.mentions, self.language = text, mentions, language
        self.chapter_starts = chapter_starts
        self.firsts = [mention.first for mention in mentions]
        self.heads = np.array([mention.head for mention in mentions], np.int32)
        self.tree = Tree(text.tokens)
        self.subject = find_subjects(self.tree)
        self.bounds = paragraph_bounds(text)
        self.chapter = np.maximum(np.searchsorted(chapter_starts, text.tokens.start, "right"), 1)
        self.mention_at = np.full(len(text) + 1, NOBODY, np.int32)
        self.mention_at[self.heads] = np.arange(len(mentions))
        self.turns = self._turns(find_speeches(text, language))
        turn_at = np.full(len(text), NOBODY, np.int32)
        for index, turn in enumerate(self.turns):
            for speech in turn.speeches:
                turn_at[speech.first : speech.stop] = index
        # For each mention, the turn that it is spoken in.
        self.turn_of: np.ndarray = turn_at[self.heads]

    def within(self, first: int, stop: int) -> range:
        return range(bisect_left(self.firsts, first), bisect_left(self.firsts, stop))

    def _turns(self, speeches: list[Speech]) -> list[Turn]:
        turns: list[Turn] = []
        last = Speech(0, 0, -2)
        groups = _by_speaker(speeches)
        for spoken, following in zip_longest(groups, groups[1:]):
            paragraph = spoken[0].paragraph
            new_chapter = self.chapter[spoken[0].first] != self.chapter[last.first]
            gap = len(self.text) if new_chapter else spoken[0].first - last.stop
            turn = Turn(spoken, gap, continues=last.runs_on and gap == 0)
            stop = min(self.bounds[paragraph + 1], following[0].first if following else len(self.text))
            self._read_tags(turn, max(self.bounds[paragraph], last.stop), stop)
            turn.vocatives = [
                i for s in spoken for i in self.within(s.first, s.stop) if self._is_vocative(i, s)
            ]
            turns.append(turn)
            last = spoken[-1]
        return turns

    def _read_tags(self, turn: Turn, first: int, stop: int) -> None:
        ends = [speech.first for speech in turn.speeches[1:]] + [stop]
        after = [
            (speech.stop, end) for speech, end in zip(turn.speeches, ends, strict=True) if end > speech.stop
        ]
        for gap in after:
            if self._read_following_tag(turn, *gap):
                return
        opening = turn.speeches[0].first
        if opening == self.bounds[turn.speeches[0].paragraph] > 0 and self.text.word[first - 1] in (
            ":",
            ",",
            "--",
        ):
            first = self.bounds[turn.speeches[0].paragraph - 1]
        before = [i for i in self.within(first, opening) if self._is_subject(i)]
        if before and self.text.word[opening - 1] in (":", ",", "--", "—", "："):
            sentence = self.text.sentence[self.mentions[before[-1]].head]
            clause = [i for i in before if self.text.sentence[self.mentions[i].head] == sentence]
            saying = [i for i in clause if self._verb_of(i) in self.language.speech_verbs]
            turn.tag = saying[-1] if saying else clause[0]
            turn.is_thought = self._verb_of(clause[-1]) in self.language.thought_verbs
        else:
            later = (i for gap in after for i in self.within(*gap) if self._is_subject(i))
            turn.actor = before[-1] if before else next(later, NOBODY)

    def _read_following_tag(self, turn: Turn, first: int, stop: int) -> bool:
        text, language = self.text, self.language
        stop = min(stop, first + _TAG_LENGTH)
        stop = next(
            (i for i in range(first + 2, stop) if text.word[i] in _SENTENCE_ENDS and text.opens[i + 1]), stop
        )
        lead = next((i for i in range(first, stop) if text.word[i][0].isalpha()), stop)
        verb = next((i for i in range(lead, stop) if text.pos[i] == Pos.VERB), NOBODY)
        is_tag = lead < stop and (text.word[lead].islower() or text.lemma[verb] in language.speech_verbs)
        if not is_tag:
            return False
        turn.is_thought = text.lemma[verb] in language.thought_verbs
        agreement = text.features[verb]
        turn.gender = Gender(1 if agreement & _MASCULINE else 2 if agreement & _FEMININE else 0)
        for index in self.within(lead, stop):
            mention = self.mentions[index]
            before = mention.first - 1 - (mention.definite and text.lemma[mention.first - 1] == "the")
            if (
                text.lemma[before] in language.addressing_prepositions
                or text.features[mention.head] & Feature.DATIVE
            ):
                turn.said_to = index if turn.said_to == NOBODY else turn.said_to
            elif turn.tag == NOBODY and text.pos[before] != Pos.ADP and self._may_speak(mention):
                turn.tag = index
        return turn.tag != NOBODY

    def _may_speak(self, mention: Mention) -> bool:
        if mention.form == Form.PRONOUN:
            return mention.key in self.language.subject_pronouns
        if mention.form == Form.NAME and mention.kind != Kind.PERSON:
            return False
        is_oblique = (
            self.text.features[mention.head] & _OBLIQUE and self.text.role[mention.head] not in _SUBJECTS
        )
        # The tagger often takes a surname that does not decline for an object.
        is_oblique = is_oblique and mention.name.lower() != mention.key
        return not is_oblique and self.text.word[mention.stop] != "'s"

    def _is_subject(self, index: int) -> bool:
        mention = self.mentions[index]
        return self.text.role[mention.head] in _SUBJECTS and self._may_speak(mention)

    def _verb_of(self, index: int) -> str:
        return self.text.lemma[self.text.head[self.mentions[index].head]]

    def _is_vocative(self, index: int, speech: Speech) -> bool:
        mention, word = self.mentions[index], self.text.word
        if mention.form == Form.PRONOUN or word[mention.stop] not in _PAUSES:
            return False
        if mention.form == Form.NAME and mention.kind != Kind.PERSON:
            return False
        before = mention.first - 1
        while before > speech.first and word[before].lower() in self.language.endearments:
            before -= 1
        if word[before] not in _PAUSES:
            return False
        # A name that is a whole sentence is as often an echo or an answer.
        is_alone = word[before] != "," and word[mention.stop] != "," and before == mention.first - 1
        follows_noun = (
            index and self.mentions[index - 1].stop == before and self.mentions[index - 1].person == 3
        )
        in_a_list = (
            word[mention.stop + 1] in self.language.coordinators
            and self.text.role[mention.head] == Role.CONJUNCT
        )
        is_apposed = follows_noun and word[before] == "," and self.mentions[index - 1].form != Form.PRONOUN
        return not (is_alone or is_apposed or in_a_list)


def _by_speaker(speeches: list[Speech]) -> list[list[Speech]]:
    """A paragraph has one speaker, unless two quotations touch or much narration parts them."""
    groups: list[list[Speech]] = []
    for speech in speeches:
        last = groups[-1][-1] if groups else None
        if last and last.paragraph == speech.paragraph and 0 < speech.first - last.stop <= _LONGEST_ASIDE:
            groups[-1].append(speech)
        else:
            groups.append([speech])
    return groups
