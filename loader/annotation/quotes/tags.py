"""Read the narrator's words round a speech: "said Ada to Hugh"."""

from typing import NamedTuple

import numpy as np

from ...languages.base import Language
from ...records.columns import MentionColumns
from ...records.mention import NOBODY, Form, Gender, Kind, Mention
from ...records.text import Text
from ...records.tokens import Feature, Pos, Role

_TAG_LENGTH = 16
_OBLIQUE = int(
    Feature.GENITIVE | Feature.DATIVE | Feature.ACCUSATIVE | Feature.INSTRUMENTAL | Feature.LOCATIVE
)
_MASCULINE, _FEMININE, _DATIVE = int(Feature.MASCULINE), int(Feature.FEMININE), int(Feature.DATIVE)
_NOT_FINITE, _PAST = int(Feature.PARTICIPLE | Feature.CONVERB), int(Feature.PAST)
_SUBJECTS = (int(Role.SUBJECT), int(Role.PASSIVE_SUBJECT))
_NOMINALS = (int(Pos.NOUN), int(Pos.PROPN), int(Pos.PRON))
_VERB, _VERBS = int(Pos.VERB), (int(Pos.VERB), int(Pos.AUX))
_CONJUNCTIONS = (int(Pos.CCONJ), int(Pos.SCONJ))
_SENTENCE_ENDS = {".", "!", "?", "...", "…", "。"}
_CLAUSE_ENDS = {",", ";", ":", "--", "—", "(", *_SENTENCE_ENDS}
_LEAD_INS = {":", ",", "--", "—", "：", "，"}


class Tag(NamedTuple):
    # Tokens. The subject may be left out, and may be no mention: "said a voice".
    verb: int = NOBODY
    subject: int = NOBODY
    # Mentions.
    speaker: int = NOBODY
    said_to: int = NOBODY
    gender: Gender = Gender.UNKNOWN
    is_thought: bool = False
    is_aside: bool = False
    # Whether it leaves no doubt that its subject speaks.
    is_plain: bool = False
    # Of a formula only: the token of its hearer, who may be no mention, and whether it answers or goes on.
    whom: int = NOBODY
    answers: bool = False
    goes_on: bool = False


def _gender_in(features: int) -> Gender:
    return Gender.MALE if features & _MASCULINE else Gender.FEMALE if features & _FEMININE else Gender.UNKNOWN


class TagReader:
    def __init__(
        self, text: Text, mentions: list[Mention], columns: MentionColumns, language: Language
    ) -> None:
        self.text, self.mentions, self.columns, self.language = text, mentions, columns, language
        # For each token, how many mentions begin before it.
        self._before = np.bincount(columns.first + 1, minlength=len(text) + 1).cumsum().data
        self._is_subject = np.isin(text.tokens.role[columns.head], _SUBJECTS).tolist()
        self._saying = {*language.speech_verbs, *language.thought_verbs}

    def following(self, first: int, stop: int) -> Tag | None:
        """The tag with which this narration begins."""
        text = self.text
        stop, lead = min(stop, first + _TAG_LENGTH), first
        while lead < stop and not text.word[lead][-1].isalpha():
            lead += 1
        # "And Hugh said" belongs to the next speech.
        if lead >= stop or text.pos[lead] in _CONJUNCTIONS:
            return None
        stop = self.sentence_end(lead, stop)
        verbs = (i for i in range(lead, stop) if text.pos[i] == _VERB or text.lemma[i] in self._saying)
        verb = next(verbs, NOBODY)
        if verb == lead and text.features[verb] & _NOT_FINITE and not text.features[verb] & _PAST:
            return self._tag(NOBODY, NOBODY, lead, stop, False)
        marks = text.word[max(first - 2, 0) : lead]
        has_comma = "," in marks
        if not text.word[lead].islower():
            if not has_comma and (text.lemma[verb] not in self._saying or verb > lead + 5):
                return None
        elif verb == NOBODY or (text.pos[lead] in _VERBS and text.lemma[verb] not in self._saying):
            verb = lead
        end = next((i for i in range(max(verb, lead) + 1, stop) if text.word[i] in _CLAUSE_ENDS), stop)
        subject = self._first_nominal(lead, end)
        if subject == NOBODY and verb == lead:
            # "Said, with a bow, the Colonel."
            later = (self.mentions[i] for i in self.subjects(end, stop))
            subject = next((m.head for m in later if text.head[m.head] == verb), NOBODY)
        is_set_off = text.word[lead].islower() or any(mark[-1] in ",?!-—" for mark in marks)
        is_inverted = verb == lead and (
            text.pos[lead] == _VERB or self.language.speech.is_mistagged_verb(text, lead)
        )
        # With any verb: '"No," Ada proclaimed.'
        ends_sentence = has_comma and subject + 1 == verb == stop - 1
        is_saying = is_inverted or ends_sentence or text.lemma[verb] in self._saying
        return self._tag(verb, subject, lead, stop, is_saying and is_set_off and abs(subject - verb) <= 4)

    def leading(self, first: int, stop: int) -> Tag | None:
        """The tag with which this narration ends."""
        text = self.text
        if stop <= first or not (text.word[stop - 1] in _LEAD_INS or text.word[stop - 1].isalpha()):
            return None
        first = next((i + 1 for i in range(stop - 3, first, -1) if self._ends_sentence(i)), first)
        verb = next((i for i in range(stop - 1, first - 1, -1) if text.lemma[i] in self._saying), NOBODY)
        if verb == NOBODY and text.word[stop - 1] not in _LEAD_INS:
            return None
        subjects = [self.mentions[i].head for i in self.subjects(first, stop)]
        if verb != NOBODY and self.language.speech.resuming:
            # The parser may hang the verb under an earlier clause than its own.
            openers = (m for i in self._within(first, verb) if self._opens_clause(m := self.mentions[i]))
            opener = max((m.head for m in openers if self._may_speak(m)), default=first)
            subjects = [head for head in subjects if head >= opener]
        above = verb
        for steps in range(8):
            if own := [head for head in subjects if text.head[head] == above]:
                return self._tag(verb, own[0], max(first, verb - 2), stop, steps == 0 and verb > stop - 5)
            above = text.head[above] if above != NOBODY else above
        if verb != NOBODY and (beside := self._first_nominal(max(first, verb - 1), verb)) != NOBODY:
            subjects = [beside] if text.pos[beside] != Pos.PRON else subjects
        if verb == NOBODY and not subjects:
            return None
        clause = next((i for i in range(stop - 2, first, -1) if text.word[i] == ";"), first)
        subject = next((head for head in subjects if head > clause), subjects[0] if subjects else NOBODY)
        return self._tag(verb, subject, verb if verb != NOBODY else stop, stop, False)

    def subjects(self, first: int, stop: int) -> list[int]:
        """The mentions that do something here, and that could speak."""
        mentions, resuming = self.mentions, self.language.speech.resuming
        return [
            i
            for i in self._within(first, stop)
            if (self._is_subject[i] or (resuming and self._opens_clause(mentions[i])))
            and self._may_speak(mentions[i])
        ]

    def _opens_clause(self, mention: Mention) -> bool:
        """A name there is the subject, though a parser that has not met it may say otherwise."""
        text, resuming = self.text, self.language.speech.resuming
        if mention.form != Form.NAME or not mention.name.lower().endswith(mention.key[-2:]):
            return False
        before, after = mention.first - 1, mention.stop
        is_first = text.opens[mention.first] or text.word[before] == ";" or text.word[after] in resuming
        return bool(is_first or (text.pos[before] == Pos.CCONJ and text.word[before - 1] == ","))

    def sentence_end(self, first: int, stop: int) -> int:
        """The first token that ends a sentence, or `stop`."""
        if _SENTENCE_ENDS.isdisjoint(self.text.word[first:stop]):
            return stop
        return next(filter(self._ends_sentence, range(first, stop)), stop)

    def _within(self, first: int, stop: int) -> range:
        return range(self._before[first], self._before[stop])

    def _ends_sentence(self, token: int) -> bool:
        text = self.text
        return text.word[token] in _SENTENCE_ENDS and not text.word[token + 1][:1].islower()

    def _first_nominal(self, first: int, stop: int) -> int:
        """The token of the first one who could be the subject, a person rather than any other noun."""
        text, speech = self.text, self.language.speech
        stop = next((i for i in range(first + 1, stop) if text.pos[i] in _CONJUNCTIONS), stop)
        inside, found = set(), []
        for index in self._within(first, stop):
            mention = self.mentions[index]
            inside.update(range(mention.first, mention.stop))
            if self._preposition(mention.first, first) == NOBODY and self._may_speak(mention):
                found.append(mention)
            elif text.role[mention.head] in (Role.POSSESSOR, Role.NOUN_MODIFIER):
                owned = text.head[mention.head]
                # "Was Ada's answer."
                if text.lemma[owned] in speech.speech_nouns and text.pos[owned] == Pos.NOUN:
                    found.append(mention)
        found = [mention for mention in found if not self.language.is_declined(mention)] or found
        if found:
            # "Said his sister Ada."
            is_named = len(found) > 1 and found[1].form == Form.NAME and found[1].first == found[0].stop
            return found[is_named].head
        for i in range(first, stop):
            is_nominal = text.pos[i] in _NOMINALS or text.lemma[i - 1] in speech.articles
            is_last = i + 1 == stop or text.pos[i + 1] not in (Pos.NOUN, Pos.PROPN, Pos.ADJ)
            is_free = i not in inside and not self._is_oblique(i) and self._preposition(i, first) == NOBODY
            if is_nominal and is_last and is_free:
                return i
        return NOBODY

    def _preposition(self, token: int, first: int) -> int:
        text = self.text
        before = token - 1
        while before > first and (
            text.pos[before] in (Pos.DET, Pos.ADJ) or text.role[before] == Role.POSSESSOR
        ):
            before -= 1
        is_preposition = text.pos[before] == Pos.ADP and text.role[before] != Role.PARTICLE
        is_preposition |= text.lemma[before] in self.language.addressing_prepositions
        return before if before >= first and is_preposition else NOBODY

    def _tag(self, verb: int, subject: int, first: int, stop: int, is_plain: bool) -> Tag:
        text, language = self.text, self.language
        speaker = self._before[subject + 1] - 1
        if speaker != NOBODY and self.mentions[speaker].stop <= subject:
            speaker = NOBODY
        others = (i for i in self._within(first, stop) if i != speaker)
        addressed = (i for i in others if self._is_addressed(i, first, subject))
        gender = _gender_in(text.features[verb]) if verb != NOBODY else Gender.UNKNOWN
        if not gender and speaker == NOBODY != subject and text.pos[subject] == Pos.PRON:
            gender = _gender_in(text.features[subject])
        near = f" {' '.join(text.word[first : min(stop, max(verb, first) + 6)]).lower()} "
        is_aside = any(f" {aside} " in near for aside in language.speech.asides)
        is_thought = text.lemma[verb] in language.thought_verbs
        said_to, is_plain = next(addressed, NOBODY), is_plain and subject != NOBODY
        return Tag(verb, subject, speaker, said_to, gender, is_thought, is_aside, is_plain)

    def _is_addressed(self, index: int, first: int, subject: int) -> bool:
        text, mention = self.text, self.mentions[index]
        if text.role[mention.head] == Role.POSSESSOR or mention.key in self.language.reflexive_pronouns:
            return False
        preposition = self._preposition(mention.first, first)
        if preposition != NOBODY:
            return text.lemma[preposition] in self.language.addressing_prepositions
        is_beside_subject = any(abs(edge - subject) == 1 for edge in (mention.first, mention.stop - 1))
        if is_beside_subject and text.pos[subject] != Pos.NOUN and self.language.is_declined(mention):
            return True
        return bool(text.features[mention.head] & _DATIVE) or (
            text.role[mention.head] in (Role.OBJECT, Role.INDIRECT_OBJECT)
            and text.lemma[text.head[mention.head]] in self.language.speech_verbs
        )

    def _is_oblique(self, token: int) -> bool:
        return bool(self.text.features[token] & _OBLIQUE) and self.text.role[token] not in _SUBJECTS

    def _may_speak(self, mention: Mention) -> bool:
        if mention.form == Form.PRONOUN:
            # A pronoun that stands for a narrator who is "you", or for a singular "they", is in no list.
            is_unlisted = self.language.pronouns.get(mention.key, (0,))[0] != mention.person
            is_subject = is_unlisted and self.text.role[mention.head] in _SUBJECTS
            return is_subject or self.language.is_subject_pronoun(self.text, mention)
        if mention.form == Form.NAME and mention.kind != Kind.PERSON:
            return False
        # The tagger often takes a surname that does not decline for an object.
        is_oblique = self._is_oblique(mention.head) and mention.name.lower() != mention.key
        return not is_oblique and self.text.word[mention.stop] not in self.language.speech.possessive_endings
