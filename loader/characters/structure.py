"""Group one book's names by their parts. The fullest names found the persons; each shorter one joins the likeliest."""

from collections import defaultdict
from collections.abc import Iterator
from math import log1p

from ..embedding.spelling import misspellings
from ..languages.base import Language, Name
from ..mention import Gender
from .evidence import Evidence, Meetings
from .labels import NARRATOR, Label, Person, affinity
from .traits import Traits, contradict, givens_match


class Structure:
    def __init__(self, labels: list[Label], evidence: Evidence, language: Language) -> None:
        self.evidence, self.language = evidence, language
        self.people: list[Person] = []
        # For each label, everyone whom it could mean.
        self.bearers: dict[Label, list[Person]] = {}
        self._by_word: dict[str, list[Person]] = defaultdict(list)
        self._givens: dict[str, None] = {}
        self._husbands = {(label.name.husband, label.name.surname) for label in labels if label.name.husband}
        self._full_givens = {label.name.given for label in labels if label.name.surname or label.name.middle}
        counts = {label.key: len(label.mentions) for label in labels}
        by_key = {label.key: label for label in labels}
        misspelt = {by_key[rare]: by_key[usual] for rare, usual in misspellings(counts, language).items()}
        for label in sorted(labels, key=lambda label: (self._rank(label), -len(label.mentions), label.key)):
            self._place(label, misspelt.get(label))
        for label in labels:
            self.bearers[label] = [person for person, _ in self._candidates(label)]

    def _rank(self, label: Label) -> float:
        name = label.name
        if name.given and (name.surname or name.middle):
            return 0 if name.surname and name.middle else 1
        if name.given or name.husband:
            # A pet form waits until the names written out have found their bearers.
            return (2 if name.title else 3) + 0.5 * (name.given not in self._full_givens)
        if name.title and name.words:
            return 5 if name.title in self.language.married_titles else 4
        return 6 if name.words and not label.is_description else 7

    def _place(self, label: Label, usual_spelling: Label | None) -> None:
        scored = [
            (score, -order, person, reason)
            for order, (person, reason) in enumerate(self._candidates(label))
            if not self._meetings(label, person).exceed(_tolerance(label.name, person.traits))
            and (score := self._likelihood(label, person)) > 0
        ]
        if scored:
            _, _, person, reason = max(scored)
        else:
            spelt = (
                p for p in self.people if usual_spelling in p.labels and not self._meetings(label, p).are_two
            )
            person, reason = next(spelt, None) if usual_spelling else None, "a variant spelling"
        if person is None:
            person, reason = Person(), ""
            self.people.append(person)
        person.add(label, reason)
        for word in sorted(label.name.words | {label.name.title} - {""}):
            if person not in self._by_word[word]:
                self._by_word[word].append(person)
        if given := label.name.given or label.name.lone:
            self._givens[given] = None

    def _meetings(self, label: Label, person: Person) -> Meetings:
        return self.evidence.meetings([label.number], [other.number for other in person.labels])

    def _candidates(self, label: Label) -> Iterator[tuple[Person, str]]:
        name, traits = label.name, Traits.of(label.name)
        if label.key == NARRATOR:
            return
        words = sorted(name.words or {name.title})
        if (given := name.given or name.lone) and not label.is_description:
            pets = self.language.is_pet_name
            words += (other for other in self._givens if pets(given, other) or pets(other, given))
        for person in dict.fromkeys(person for word in words for person in self._by_word.get(word, ())):
            reason = self._shared(name, person.traits)
            if reason and (label in person.labels or not contradict(traits, person.traits, self.language)):
                yield person, reason

    def _shared(self, name: Name, traits: Traits) -> str:
        """What the name has in common with a person's other names, in words for the user."""
        if not name.words:
            return "the bearer of this title" if name.title in traits.title else ""
        surname = bool({name.surname, name.lone} & (traits.surname | traits.lone))
        given = name.given or name.lone
        same_given = given in traits.given | traits.lone
        pet = len(given) > 1 and givens_match(
            {given}, {g for g in traits.given | traits.lone if len(g) > 1}, self.language
        )
        if name.given and name.surname:
            if surname:
                return "the same surname, and the given name agrees"
            return "the same given name" if same_given and not traits.surname else ""
        if name.given and name.middle:
            return "the same given name and patronymic" if pet and name.middle in traits.middle else ""
        if surname:
            return "the same surname" if name.surname or name.lone in traits.surname else "the same name"
        if same_given:
            return "the same given name"
        if pet:
            return "a pet form of the given name"
        return "the same patronymic" if name.middle in traits.middle else ""

    def _likelihood(self, label: Label, person: Person) -> float:
        """Above zero if the label may join at all."""
        name, traits, language = label.name, person.traits, self.language
        closeness = affinity(label, person)
        score = (closeness + 0.02 * log1p(person.mentions)) / (
            1 + (self._meetings(label, person).rate / 0.05) ** 2
        )
        given = name.given or name.lone
        if not name.words:
            borne = sum(len(other.mentions) for other in person.labels if other.name.title == name.title)
            return (closeness - 0.25 * (len(label.mentions) > 3)) * log1p(borne)
        if (
            bool(name.suffix) != bool(traits.suffix)
            and (name.suffix or min(traits.suffix)) in language.junior_suffixes
        ):
            return 0 if name.suffix else score / 10
        # A name that runs through the book is not that of someone mentioned once and elsewhere.
        if (
            closeness < 0.2
            and len(label.mentions) > 20 * person.mentions
            and len(self._by_word.get(name.surname, ())) > 1
        ):
            return 0
        if name.given and (name.surname or name.middle):
            return score + bool(name.given in traits.given)
        if given and not name.surname and given not in traits.words:
            return score - 0.15
        if given and not name.surname:
            # A bare given name is seldom used for one whom the book always calls by title.
            is_formal = not name.title and all(other.name.title for other in person.labels)
            return score * (0.7 if is_formal else 1) + 0.5 * (name.title in traits.title)
        if name.husband:
            return 0
        if not name.title:
            is_woman = traits.gender == Gender.FEMALE and name.gender != Gender.FEMALE
            return score * 0.01 * (len(self._by_word[name.surname]) == 1) if is_woman else score
        if name.title in language.married_titles and traits.husband and name.title in traits.title:
            return 0
        is_younger_son = any((given, name.surname) in self._husbands for given in traits.given)
        if is_younger_son and closeness < 0.5:
            return 0
        if name.title in language.married_titles and not traits.title & language.married_titles:
            return score - 0.3
        # Miss Thorne is the eldest; her sisters are Miss Clara and Miss Ada Thorne.
        with_given = sum(
            len(other.mentions)
            for other in person.labels
            if other.name.title == name.title and other.name.given
        )
        return (
            score / 2
            if with_given > 2 and name.title in language.maiden_titles
            else score + 0.1 * (name.title in traits.title)
        )


def _tolerance(name: Name, traits: Traits) -> float:
    """The more of a name two share, the more meetings it takes to make them two people."""
    if name.given in traits.given and (name.surname in traits.surname or name.middle in traits.middle):
        return 3
    return 2.5 if name.surname and not name.given and (not name.title or name.title in traits.title) else 1
