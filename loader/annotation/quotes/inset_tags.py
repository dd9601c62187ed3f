"""Tags that stand inside a speech with only commas round them: "— Viens, dit-elle, il est tard."."""

import re
from collections.abc import Iterator

from ...languages.base import Language
from ...records.text import Text
from ...records.tokens import Feature, Pos, Role

_PAUSES = {",", "!", "?", "...", "…", ";", "»"}
_SENTENCE_ENDS = {".", "!", "?", "...", "…"}
_DASHES = {"—", "-", "--"}
_SPOKEN = int(Feature.FIRST_PERSON | Feature.SECOND_PERSON | Feature.IMPERATIVE)
_PAST, _PARTICIPLE = int(Feature.PAST), int(Feature.PARTICIPLE)
_NOT_FINITE = int(Feature.PARTICIPLE | Feature.INFINITIVE)
_VERBS = (int(Pos.VERB), int(Pos.AUX))
_FARTHEST_SUBJECT = 5


class InsetTags:
    def __init__(self, text: Text, language: Language) -> None:
        self.text, self.language = text, language
        self._saying = {*language.speech_verbs, *language.thought_verbs}
        self._narrative = re.compile(language.speech.narrative_tense)

    def spoken_parts(self, first: int, stop: int) -> Iterator[tuple[int, int]]:
        """A speech without its tags. A dash after a sentence brings in another speaker, and a new part."""
        word = self.text.word
        changes = (i for i in range(first + 2, stop - 1) if word[i] in _DASHES and self._opens_turn(i))
        for end in (*changes, stop):
            yield from self._without_tags(first, end)
            first = end

    def has_tag(self, first: int, stop: int) -> bool:
        """Whether the first sentence has one."""
        stop = min(self._sentence_stop(first + 1, stop) + 1, stop)
        return any(self._is_tag(i, stop) for i in range(first + 1, stop) if self.text.word[i - 1] in _PAUSES)

    def _opens_turn(self, dash: int) -> bool:
        word = self.text.word
        return word[dash - 1] in (*_SENTENCE_ENDS, ":", "»") and word[dash + 1][:1].isupper()

    def _without_tags(self, first: int, stop: int) -> Iterator[tuple[int, int]]:
        word, i = self.text.word, first + 2
        while i < stop:
            if word[i - 1] in _PAUSES and self._is_tag(i, stop):
                yield first, i
                first = i = self._narration_stop(i, stop)
            i += 1
        if any(part[0].isalnum() for part in word[first:stop]):
            yield first, stop

    def _is_tag(self, first: int, stop: int) -> bool:
        text, verb = self.text, first
        if not text.word[first].islower():
            return False
        while verb < stop - 1 and text.pos[verb] == Pos.PRON and text.role[verb] != Role.SUBJECT:
            verb += 1
        if self._is_compound_tag(first, stop):
            return True
        if text.pos[verb] != Pos.VERB or text.features[verb] & _NOT_FINITE:
            return False
        if text.lemma[verb] not in self._saying and not self._is_narrated(verb):
            return False
        after = range(verb + 1, min(verb + 1 + _FARTHEST_SUBJECT, stop))
        subject = next((i for i in after if text.head[i] == verb and text.role[i] == Role.SUBJECT), None)
        # "Dis-tu" and "dit-on" are the speaker's own words.
        return subject is not None and (
            text.pos[subject] != Pos.PRON
            or text.word[subject].rpartition("-")[2] in self.language.subject_pronouns
        )

    def _is_compound_tag(self, first: int, stop: int) -> bool:
        """ "A demandé Ada", "lui ai-je dit": an auxiliary with no subject before it, then "said"."""
        text, words, pronouns = self.text, self.text.word, self.language.subject_pronouns
        verbs = (i for i in range(first, min(first + _FARTHEST_SUBJECT, stop)) if text.pos[i] == Pos.VERB)
        verb = next(verbs, first)
        before = range(first, verb)
        if text.lemma[verb] not in self._saying or words[first] in pronouns:
            return False
        if {text.pos[i] for i in before} - {Pos.PRON} != {Pos.AUX}:
            return False
        is_inverted = any(words[i][0] == "-" and words[i].rpartition("-")[2] in pronouns for i in before)
        is_bare = text.pos[first] == Pos.AUX or words[first] in self.language.speech.object_pronouns
        return is_inverted or (is_bare and text.pos[verb + 1] in (Pos.PROPN, Pos.DET, Pos.NOUN))

    def _is_narrated(self, verb: int) -> bool:
        text = self.text
        is_past = text.pos[verb] in _VERBS and text.features[verb] & (_PAST | _NOT_FINITE | _SPOKEN) == _PAST
        return is_past and bool(self._narrative.search(text.word[verb]))

    def _narration_stop(self, first: int, stop: int) -> int:
        """A tag ends at a comma, unless it goes on there; and more narration may follow its full stop."""
        word, i = self.text.word, first + 1
        while i < stop:
            i += 1
            if word[i - 1] in (",", ";") and not self._goes_on(i, stop):
                return i
            if word[i - 1] == ":":
                return i
            if word[i - 1] in _SENTENCE_ENDS:
                end = self._sentence_stop(i, stop)
                if self._is_spoken(i, end) or not any(map(self._is_narrated, range(i, end))):
                    return i
        return stop

    def _goes_on(self, first: int, stop: int) -> bool:
        text = self.text
        end = next((i for i in range(first, stop) if text.word[i] in _PAUSES or text.word[i] in ".:"), stop)
        if first == end or self._is_spoken(first, end) or text.word[end] in ("!", "?"):
            return False
        if text.word[first] in self.language.speech.narrating or any(
            map(self._is_narrated, range(first, end))
        ):
            return True
        # A participle or a relative clause: ", en riant", ", qui souriait".
        opening = text.features[first] | text.features[first + 1] * (
            text.pos[first] in (Pos.ADP, Pos.PRON, Pos.ADV)
        )
        return bool(opening & _PARTICIPLE or text.features[first] & Feature.RELATIVE)

    def _is_spoken(self, first: int, stop: int) -> bool:
        pronouns, word = self.language.pronouns, self.text.word
        return any(pronouns.get(word[i].lower(), (3,))[0] == 2 for i in range(first, stop))

    def _sentence_stop(self, first: int, stop: int) -> int:
        word = self.text.word
        ends = (i + 1 for i in range(first, stop) if word[i] in _SENTENCE_ENDS and not word[i + 1].islower())
        return next(ends, stop)
