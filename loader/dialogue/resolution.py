"""Give each turn its speaker, and each pronoun of the narration its antecedent.

An answer is an anchor: the index of the mention that names or describes the one meant.
"""

from collections.abc import Sequence

from ..records.mention import NOBODY, Form, Gender, Kind
from ..records.tokens import Role
from .discourse import Discourse, Turn
from .salience import Salience

# Narration longer than this ends the taking of turns.
PAUSE = 120
_WEIGHTS = {Role.SUBJECT: 1.0, Role.PASSIVE_SUBJECT: 1.0, Role.OBJECT: 0.55, Role.POSSESSOR: 0.4}
_OTHER_WEIGHT = 0.4
_SUBJECTS = (int(Role.SUBJECT), int(Role.PASSIVE_SUBJECT))
_POSSESSOR, _APPOSITION, _PREDICATE = int(Role.POSSESSOR), int(Role.APPOSITION), int(Role.PREDICATE)
_PRONOUN, _DESCRIPTION = int(Form.PRONOUN), int(Form.DESCRIPTION)


class Resolution:
    """`owner` gives each name's person, and `genders` each person's; the narrator's "I" counts as a name."""

    def __init__(self, discourse: Discourse, owner: list[int], genders: Sequence[Gender]) -> None:
        self.discourse, self.genders = discourse, list(genders)
        self.named, self.owner = owner, [*owner, NOBODY]
        self.anchor = [NOBODY if who == NOBODY else index for index, who in enumerate(self.owner)]
        self.speaker = [NOBODY] * len(discourse.turns)
        # Whether the narration itself says who speaks.
        self.is_told = [turn.tag != NOBODY for turn in discourse.turns]
        self._subject = discourse.mention_at[
            discourse.subject[discourse.text.tokens.head[discourse.heads]]
        ].tolist()
        self._name_strangers()
        self._follow_narration()
        self._fill_speakers_backwards()

    def who(self, mention: int) -> int:
        return self.owner[self.anchor[mention]]

    def who_speaks(self, turn: int) -> int:
        return self.owner[self.speaker[turn]]

    def _name_strangers(self) -> None:
        """People who are only described compete for pronouns too, under numbers past the cast's."""
        strangers: dict[str, int] = {}
        text, mentions = self.discourse.text, self.discourse.mentions
        for index, mention in enumerate(mentions):
            if mention.form != _DESCRIPTION or mention.plural or self.owner[index] != NOBODY:
                continue
            if text.role[mention.head] == _PREDICATE:
                continue
            beside = self._name_beside(index)
            if beside != NOBODY:
                self.anchor[index] = beside
                continue
            if mention.key not in strangers:
                strangers[mention.key] = len(self.genders)
                self.genders.append(mention.gender)
            self.owner[index], self.anchor[index] = strangers[mention.key], index
        self.first_stranger = len(self.genders) - len(strangers)

    def _name_beside(self, index: int) -> int:
        """The name in "his sister Ada" or "Ada, the cook"."""
        text, mentions = self.discourse.text, self.discourse.mentions
        noun = mentions[index]
        for other in (index + 1, index - 1):
            if (
                0 <= other < len(mentions)
                and mentions[other].kind == Kind.PERSON
                and self.owner[other] != NOBODY
            ):
                name = mentions[other]
                later, earlier = (name, noun) if other > index else (noun, name)
                apposed = text.role[later.head] == _APPOSITION and text.head[later.head] == earlier.head
                if (apposed or name.first == noun.stop) and self._fits(other, noun.gender):
                    return other
        return NOBODY

    def _follow_narration(self) -> None:
        discourse, salience = self.discourse, Salience()
        turns, sentence = discourse.turns, discourse.text.sentence
        tagged = {max(turn.tag, turn.actor): index for index, turn in enumerate(turns)}
        done = time = 0
        last_sentence = NOBODY
        for index in (discourse.turn_of == NOBODY).nonzero()[0].tolist():
            mention = discourse.mentions[index]
            while done < len(turns) and turns[done].speeches[0].first < mention.first:
                if max(turns[done].tag, turns[done].actor) >= index:
                    break
                self._choose_speaker(done, salience, time)
                done += 1
            if sentence[mention.first] != last_sentence:
                time, last_sentence = time + 1, sentence[mention.first]
            if index in tagged and mention.person == 3 and not self._is_named(index):
                self._resolve_tag(index, tagged[index], salience, time)
            elif mention.form == _PRONOUN and mention.person == 3:
                self.anchor[index] = self.antecedent(index, salience, time, set())
            if mention.person == 3:
                self.note(index, salience, time)
        for rest in range(done, len(turns)):
            self._choose_speaker(rest, salience, time)

    def _is_named(self, mention: int) -> bool:
        return NOBODY < self.who(mention) < self.first_stranger

    def _fits(self, anchor: int, gender: int) -> bool:
        return anchor != NOBODY and (
            not gender or self.genders[self.owner[anchor]] in (gender, Gender.UNKNOWN)
        )

    def note(self, index: int, salience: Salience, time: int) -> None:
        anchor, mention = self.anchor[index], self.discourse.mentions[index]
        if anchor != NOBODY:
            who = self.owner[anchor]
            weight = _WEIGHTS.get(self.discourse.text.role[mention.head], _OTHER_WEIGHT)  # pyright: ignore
            gender = self.genders[who] or mention.gender
            # A name of no known gender may not even be a person's, unless it does something.
            if gender or weight == 1 or mention.form == _DESCRIPTION:
                salience.note(who, anchor, gender, weight, time)

    def antecedent(self, index: int, salience: Salience, time: int, excluded: set[int]) -> int:
        mention, language = self.discourse.mentions[index], self.discourse.language
        role, subject = self.discourse.text.role[mention.head], self._subject[index]
        if role not in _SUBJECTS and subject not in (NOBODY, index):
            if mention.key in language.reflexive_pronouns:
                if self._fits(self.anchor[subject], mention.gender):
                    return self.anchor[subject]
            elif role != _POSSESSOR or not language.possessives_reflect:
                excluded = excluded | {self.who(subject)}
        return salience.best(mention.gender, time, excluded)

    def _resolve_tag(self, index: int, number: int, salience: Salience, time: int) -> None:
        """ "Said she" is whoever's turn it is, unless the narration has just turned to someone else."""
        mention, turn = self.discourse.mentions[index], self.discourse.turns[number]
        is_pronoun = mention.form == _PRONOUN
        follows_speech = mention.first > turn.speeches[0].first
        expected = self._expected(number)
        if expected != NOBODY and self.discourse.mentions[expected].person == 1:
            expected = NOBODY
        # "Her brother" is someone already in the talk, however long the pause.
        is_relative = (
            not is_pronoun
            and not mention.definite
            and self.discourse.mentions[index - 1].stop >= mention.first - 1
        )
        if follows_speech and (turn.gap <= 5 or is_relative) and self._fits(expected, mention.gender):
            self.anchor[index] = expected
        elif mention.gender and (is_pronoun or mention.definite):
            previous = self.speaker[number - 1] if number and turn.gap <= 5 and follows_speech else NOBODY
            excluded = {self.owner[previous], *map(self.who, turn.vocatives), self.owner[index]}
            found = salience.best(mention.gender, time, excluded, lead=1)
            if found == NOBODY and turn.gap <= PAUSE and self._fits(expected, mention.gender):
                found = expected
            self.anchor[index] = self.anchor[index] if found == NOBODY else found

    def _expected(self, number: int) -> int:
        """The one just addressed, or else the last speaker but one."""
        turns = self.discourse.turns
        if not number or turns[number].gap > PAUSE:
            return NOBODY
        previous = number - 1
        while previous and turns[previous].continues:
            previous -= 1
        taken = {self.owner[self.speaker[previous]], *map(self.who, turns[number].vocatives)}
        candidates = [self.named_addressee(turns[number - 1])]
        if previous and turns[previous].gap <= PAUSE:
            candidates.append(self.speaker[previous - 1])
        return next((c for c in candidates if c != NOBODY and self.owner[c] not in taken), NOBODY)

    def named_addressee(self, turn: Turn) -> int:
        named = (index for index in (*reversed(turn.vocatives), turn.said_to) if self._is_named(index))
        return self.anchor[next(named, NOBODY)]

    def _choose_speaker(self, number: int, salience: Salience, time: int) -> None:
        turn = self.discourse.turns[number]
        if turn.continues and turn.tag == NOBODY:
            speaker = self.speaker[number - 1]
            self.is_told[number] = self.is_told[number - 1]
        elif turn.tag != NOBODY:
            speaker = self.anchor[turn.tag]
        elif self.anchor[turn.actor] != NOBODY:
            speaker = self.anchor[turn.actor]
        else:
            speaker = self._expected(number)
            if turn.gender and not self._fits(speaker, turn.gender):
                speaker = salience.best(turn.gender, time, set(map(self.who, turn.vocatives)), lead=1)
        self.speaker[number] = speaker

    def _fill_speakers_backwards(self) -> None:
        turns, speaker = self.discourse.turns, self.speaker
        for number in range(len(turns) - 2, -1, -1):
            following = turns[number + 1]
            if speaker[number] != NOBODY or following.gap > PAUSE:
                continue
            if following.continues:
                speaker[number] = speaker[number + 1]
                continue
            found = self.named_addressee(following)
            if found == NOBODY and number + 2 < len(turns) and turns[number + 2].gap <= PAUSE:
                found = speaker[number + 2]
            if self.owner[found] != self.owner[speaker[number + 1]]:
                speaker[number] = found
