"""The evidence, paragraph by paragraph, that a character is or is not the one who says "I".

Weights are rough logarithms of odds against a teller who has no name.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ..records.document import Chapter
from ..records.mention import NOBODY, Form, Gender
from ..records.tokens import Feature, Role
from .first_person import FirstPerson
from .naming import Naming
from .teller_headings import Bearers, Heading, find_headings

_SAID_TO_ME, _ANSWERS, _CALLED, _CALLED_BY_ME = 3.0, 2.0, 0.8, -3.0
_ACTS, _IS_NAMED, _OTHER_GENDER = -2.0, -0.7, -0.5
_INTRODUCED, _SIGNED, _HEADED, _BARE_HEADED = 7.0, 8.0, 14.0, 6.0
# A heading or a signature speaks for so many of the nearest "I"s.
_REACH = 20
_CHANGE, _CHANGE_AT_CHAPTER, _CHANGE_AT_LETTER = 8.0, 4.5, 1.0
# In tokens: the narration between turns of one talk, and round a call to someone whom it shows.
_SAME_TALK, _SAME_SCENE = 120, 600
_LONGEST_SIGNATURE = 14
_ACTING = (Role.SUBJECT, Role.PASSIVE_SUBJECT, Role.OBJECT, Role.POSSESSOR)


class Clue(NamedTuple):
    person: int
    paragraph: int
    weight: float


class Clues:
    """`scores` and `seen` have a row for each of `people`. The first is NOBODY, a teller without a name."""

    def __init__(self, voice: FirstPerson, naming: Naming, chapters: list[Chapter]) -> None:
        self.voice, self.discourse, self.naming = voice, voice.discourse, naming
        self.owner, self.genders = naming.roster()[:2]
        self.costs = voice.costs(_CHANGE, _CHANGE_AT_CHAPTER)
        # Tellers whom only a heading names. They are numbered on from the cast.
        self.strangers: list[str] = []
        names = np.flatnonzero(self.owner != NOBODY)
        # Its names are no sign that their bearers are seen from outside.
        self._is_frame = np.zeros(len(self.owner), bool)
        stated = [*self._headings(chapters, names), *self._signatures(), *self._introductions(names)]
        narrated = names[voice.is_narrated[names] & ~self._is_frame[names]]
        clues = [*stated, *self._calls(narrated)]

        self.people = [NOBODY, *sorted({clue.person for clue in clues if clue.weight > 0} - {NOBODY})]
        self.stated, self.seen = self._table(stated), self._seen(narrated)
        self.scores = self._table(clues) + self.seen + self._other_gender()

    def _table(self, clues: list[Clue]) -> np.ndarray:
        table = np.zeros((len(self.people), self.voice.size))
        row = {person: row for row, person in enumerate(self.people)}
        for person, paragraph, weight in clues:
            if person in row:
                table[row[person], paragraph] += weight
        return table

    def _seen(self, narrated: np.ndarray) -> np.ndarray:
        """The narration names others, and calls its teller "I"."""
        acts = np.isin(self.discourse.text.tokens.role[self.discourse.heads[narrated]], _ACTING)
        weights, owners = np.where(acts, _ACTS, _IS_NAMED), self.owner[narrated]
        return np.array(
            [self.voice.by_paragraph(narrated[owners == p], weights[owners == p]) for p in self.people]
        )

    def _other_gender(self) -> np.ndarray:
        shown = shown_genders(self.voice)
        genders = [self.genders[p] if 0 <= p < len(self.genders) else Gender.UNKNOWN for p in self.people]
        against = np.array([0 * shown[0], shown[Gender.FEMALE], shown[Gender.MALE]])
        return _OTHER_GENDER * np.minimum(against, 1)[genders]

    def _calls(self, narrated: np.ndarray) -> Iterator[Clue]:
        """Who is called by name in the talks that "I" has, and is not shown by the narration nearby."""
        discourse, turns, own = self.discourse, self.discourse.turns, self.voice.is_own_turn.tolist()
        shown_at: dict[int, np.ndarray] = {}
        for number, turn in enumerate(turns):
            for index in turn.vocatives:
                if (person := int(self.owner[index])) == NOBODY or not self._is_personal(index):
                    continue
                if own[number]:
                    yield Clue(person, self.voice.paragraph[index], _CALLED_BY_ME)
                    continue
                if person not in shown_at:
                    shown_at[person] = discourse.heads[narrated[self.owner[narrated] == person]]
                is_shown = (abs(shown_at[person] - discourse.heads[index]) < _SAME_SCENE).sum() > 1
                beside = [n for n in (number - 1, number + 1) if 0 <= n < len(turns) and own[n]]
                if turn.said_to != NOBODY and discourse.mentions[turn.said_to].person == 1:
                    weight = _SAID_TO_ME
                elif any(turns[max(n, number)].gap < _SAME_TALK for n in beside):
                    weight = _ANSWERS
                else:
                    weight = _CALLED
                yield Clue(person, self.voice.paragraph[index], 0 if is_shown else weight)

    def _is_personal(self, index: int) -> bool:
        """Neither an oath nor a bare title, which anyone may be called by."""
        if self.discourse.mentions[index].key in self.discourse.language.narration.oaths:
            return False
        return bool(self.naming.book_characters[self.owner[index]].traits.words)

    def _introductions(self, names: np.ndarray) -> Iterator[Clue]:
        discourse, word = self.discourse, self.discourse.text.word
        phrases: dict[str, list[list[str]]] = defaultdict(list)
        for phrase in discourse.language.narration.introductions:
            phrases[phrase.split()[-1]].append(phrase.split())
        is_mine = np.append(self.voice.is_own_turn, True)[discourse.turn_of[names]]
        for index in names[is_mine].tolist():
            mention = discourse.mentions[index]
            for phrase in phrases.get(word[mention.first - 1].lower(), ()):
                before = [w.lower() for w in word[max(mention.first - len(phrase), 0) : mention.first]]
                if before == phrase and self._ends_an_introduction(index, phrase):
                    self._is_frame[index] = True
                    yield Clue(self.owner[index], self.voice.paragraph[index], _INTRODUCED)

    def _ends_an_introduction(self, index: int, phrase: list[str]) -> bool:
        """Not "I am Ruth's son", nor the list "I, Ruth and Simon"."""
        mention, text = self.discourse.mentions[index], self.discourse.text
        if mention.form != Form.NAME or text.role[mention.head] == Role.POSSESSOR:
            return False
        is_apposed = text.word[mention.stop] == "," and text.role[mention.head] != Role.CONJUNCT
        opens = text.opens[mention.first - len(phrase)]
        return self._is_personal(index) and (phrase[-1] != "," or bool(is_apposed and opens))

    def _signatures(self) -> Iterator[Clue]:
        """A short line that ends in a name, with a farewell in it or just above."""
        discourse, word, bounds = self.discourse, self.discourse.text.word, self.discourse.bounds
        farewells = discourse.language.narration.farewells
        for paragraph in np.flatnonzero(np.diff(bounds) <= _LONGEST_SIGNATURE).tolist():
            first, stop = bounds[paragraph : paragraph + 2]
            index = discourse.within(first, stop).stop - 1
            if index < 0 or self.owner[index] == NOBODY or not self.voice.is_narrated[index]:
                continue
            name = discourse.mentions[index]
            if name.first < first or any(w.isalnum() or w in "?!," for w in word[name.stop : stop]):
                continue
            is_alone = not any(w.isalnum() for w in word[first : name.first])
            lead = word[max(first - 8, 0) : first] if is_alone else word[first : first + 3]
            if not farewells.isdisjoint(w.lower() for w in lead):
                self._is_frame[index] = True
                self.costs[paragraph + 1] = min(self.costs[paragraph + 1], _CHANGE_AT_LETTER)
                opening = np.flatnonzero(self.costs[: paragraph + 1] < _CHANGE)[-1]
                yield from self._spread(self.owner[index], np.arange(paragraph, opening - 1, -1), _SIGNED)

    def _headings(self, chapters: list[Chapter], names: np.ndarray) -> Iterator[Clue]:
        headings = find_headings(self.discourse, chapters)
        if not headings:
            return
        bearers = Bearers(self.discourse, self.naming, names)
        borne = {name: bearers.of(name) for name in {heading.name for heading in headings}}
        known = [h for h in headings if borne[h.name] != NOBODY or self._is_stranger(h, bearers)]
        chapter_starts = np.append(np.flatnonzero(self.voice.opens_chapter), self.voice.size)
        for heading, following in zip(known, [*known[1:], None], strict=False):
            first, person = heading.paragraph, borne[heading.name]
            if person == NOBODY:
                if heading.name not in self.strangers:
                    self.strangers.append(heading.name)
                person = len(self.genders) + self.strangers.index(heading.name)
            if heading.is_paragraph:
                self._is_frame[self.discourse.within(*self.discourse.bounds[first : first + 2])] = True
            # A heading of a part stands a line or two above its first chapter.
            ends = chapter_starts[chapter_starts > first + 2 * heading.is_paragraph]
            stop = min([*ends[:1], following.paragraph if following else self.voice.size])
            self.costs[first] = min(self.costs[first], _CHANGE_AT_LETTER * heading.is_bare)
            yield from self._spread(
                person, np.arange(first, stop), _BARE_HEADED if heading.is_bare else _HEADED
            )

    def _is_stranger(self, heading: Heading, bearers: Bearers) -> bool:
        name = bearers.parse(heading.name)
        return not heading.is_bare and bool(name.gender and name.words)

    def _spread(self, person: int, paragraphs: np.ndarray, weight: float) -> Iterator[Clue]:
        """Shares a weight among the first few "I"s of some paragraphs."""
        reached = np.minimum(self.voice.count[paragraphs].cumsum(), _REACH)
        shares = np.diff(reached, prepend=0)
        for at in np.flatnonzero(shares).tolist():
            yield Clue(person, paragraphs[at], weight * shares[at] / reached[-1])


def shown_genders(voice: FirstPerson) -> np.ndarray:
    """For each gender and paragraph, how many verbs agree so with "I"."""
    tokens = voice.discourse.text.tokens
    heads = voice.discourse.heads[voice.mentions]
    agreement = np.where(tokens.role[heads] == Role.SUBJECT, tokens.features[tokens.head[heads]], 0)
    agreement = np.where(agreement & Feature.PAST, agreement, 0)
    return np.array(
        [
            voice.by_paragraph(voice.mentions[agreement & f > 0])
            for f in (0, Feature.MASCULINE, Feature.FEMININE)
        ]
    )
