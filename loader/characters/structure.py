"""Group one book's names by their parts. The fullest go first; each shorter one joins the likeliest."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log1p

from ..embedding.spelling import misspellings
from ..languages.base import Language, Name
from ..mention import Gender
from .evidence import Evidence, row_of
from .labels import NARRATOR, Label, Person, affinity
from .traits import Traits, contradict, givens_match

_ENOUGH_TO_TELL = 10


class Structure:
    def __init__(self, labels: list[Label], evidence: Evidence, language: Language) -> None:
        self.evidence, self.language = evidence, language
        self._by_word: dict[str, dict[Person, None]] = defaultdict(dict)
        self._husbands = {(label.name.husband, label.name.surname) for label in labels if label.name.husband}
        self._givens: dict[str, list[str]] = defaultdict(list)
        for given in sorted({label.name.given or label.name.lone for label in labels} - {""}):
            for family in language.name_families(given):
                self._givens[family].append(given)
        bearers = Counter(
            surname
            for _, surname in {(label.name.given, label.name.surname) for label in labels if label.name.given}
        )
        wives = (label.name for label in labels if label.name.title in language.married_titles)
        self._households = {wife.surname for wife in wives if bearers[wife.surname] > 1}
        self._titles = {
            label.name.title: label.number for label in labels if label.name.title and not label.name.words
        }
        self._surnames_with: dict[str, set[str]] = defaultdict(set)
        for label in labels:
            self._surnames_with[label.name.title] |= {label.name.surname} - {""}
        self._surnames = {label.name.surname for label in labels}
        self._full_givens = {label.name.given for label in labels if label.name.surname or label.name.middle}
        self._kin: dict[Label, list[str]] = {label: self._words_to_try(label) for label in labels}
        self._parted: set[tuple[Label, Person]] = set()
        self._home: dict[Label, Person] = {}

        labels = sorted(labels, key=lambda label: (self._rank(label), -len(label.mentions), label.key))
        for label in labels:
            self._place(label)
        # Early choices were made before the persons had their other names.
        for label in labels:
            is_founder = next(iter(self._home[label].labels)) is label
            if self._rank(label) >= 2 and not is_founder:
                self._home[label].remove(label)
                self._place(label)
        self._fold_misspellings(labels)
        self.people = list(dict.fromkeys(self._home[label] for label in labels))
        # For each label, everyone who has all of its parts.
        self.bearers = {
            label: [person for person, _ in self._candidates(label) if _bears(person.traits, label.name)]
            for label in labels
        }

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

    def _place(self, label: Label) -> None:
        scored = [
            (self._likelihood(label, person), person, reason) for person, reason in self._candidates(label)
        ]
        score, person, reason = max(scored, key=lambda choice: choice[0], default=(0, None, ""))
        self._add(label, *((person, reason) if person and score > 0 else (Person(), "")))

    def _add(self, label: Label, person: Person, reason: str) -> None:
        person.add(label, reason)
        self._home[label] = person
        for word in sorted(label.name.words | {label.name.title} - {""}):
            self._by_word[word][person] = None

    def _fold_misspellings(self, labels: list[Label]) -> None:
        by_key = {label.key: label for label in labels}
        for rare, usual in misspellings(
            {label.key: len(label.mentions) for label in labels}, self.language
        ).items():
            label, other = by_key[rare], by_key[usual]
            if (
                len(self._home[label].labels) == 1
                and not self.evidence.meetings([label.number], [other.number]).are_two
            ):
                self._home[label].remove(label)
                self._add(label, self._home[other], "a variant spelling")

    def _words_to_try(self, label: Label) -> list[str]:
        name, is_pet = label.name, self.language.is_pet_name
        words = sorted(name.words or {name.title}) if label.key != NARRATOR else []
        if (given := name.given or name.lone) and not label.is_description:
            related = {
                other for family in self.language.name_families(given) for other in self._givens[family]
            }
            words += (other for other in sorted(related) if is_pet(given, other) or is_pet(other, given))
        return words + sorted(self.language.pet_stems(name.lone) & self._surnames)

    def _rivals(self, label: Label) -> dict[Person, None]:
        return dict.fromkeys(person for word in self._kin[label] for person in self._by_word.get(word, ()))

    def _candidates(self, label: Label) -> Iterator[tuple[Person, str]]:
        traits = Traits.of(label.name)
        for person in self._rivals(label):
            reason = self._shared(label.name, person.traits)
            if reason and (label in person.labels or not contradict(traits, person.traits, self.language)):
                yield person, reason

    def _shared(self, name: Name, traits: Traits) -> str:
        """What the name has in common with a person's other names, in words for the user."""
        if not name.words:
            return "the bearer of this title" if name.title in traits.title else ""
        surname = bool({name.surname, name.lone} & (traits.surname | traits.lone))
        given, givens = name.given or name.lone, traits.given | traits.lone
        pet = len(given) > 1 and givens_match(
            {given}, {other for other in givens if len(other) > 1}, self.language
        )
        if name.given and name.surname:
            if surname:
                return "the same surname, and the given name agrees"
            return "the same given name" if given in givens and not traits.surname else ""
        if name.given and name.middle:
            return "the same given name and patronymic" if pet and name.middle in traits.middle else ""
        if surname:
            return "the same surname" if name.surname or name.lone in traits.surname else "the same name"
        if given in givens:
            return "the same given name"
        if name.lone and name.lone in traits.middle and not traits.given:
            return "the same epithet"
        if pet:
            return "a pet form of the given name"
        if self.language.pet_stems(name.lone) & traits.surname:
            return "a pet form of the surname"
        return "the same patronymic" if name.middle in traits.middle else ""

    def _likelihood(self, label: Label, person: Person) -> float:
        """Above zero if the label may join at all."""
        name, traits = label.name, person.traits
        meetings = self.evidence.meetings(
            [label.number, *self._bare_title(label)], [other.number for other in person.labels]
        )
        tolerance = _tolerance(name, traits)
        if meetings.exceed(tolerance) or (label, person) in self._parted:
            self._parted.add((label, person))
            return 0
        closeness = affinity(label, person)
        if not name.words:
            borne = sum(len(other.mentions) for other in person.labels if other.name.title == name.title)
            return (closeness - 0.25 * (len(label.mentions) > 3)) * log1p(borne)

        score = (closeness + 0.03 * log1p(person.mentions)) / (1 + (meetings.rate / 0.05 / tolerance) ** 2)
        answers = row_of(self.evidence.addressed, label.number)
        score *= 1 + sum(answers.get(other.number, 0) for other in person.labels) / (
            sum(answers.values()) + 1
        )
        # A name is given in full before it is shortened.
        introduced = min(other.mentions[0] for other in person.labels)
        score *= 1 - 0.6 * bisect_left(label.mentions, introduced) / len(label.mentions) * (
            len(self._rivals(label)) > 1
        )
        juniors = self.language.junior_suffixes
        if (name.suffix in juniors) != bool(traits.suffix & juniors):
            return 0 if name.suffix else score / 10
        if name.given and (name.surname or name.middle):
            return score + bool(name.given in traits.given)
        if name.husband or (traits.husband and name.title):
            # Mrs. John Thorne is Mrs. Thorne only if the book has no other.
            return score * (closeness > 0.3 and meetings.rate < 0.04 and name.title in traits.title)
        if name.surname:
            # A name that runs through the book is not that of a child mentioned in passing.
            is_child = (
                (name.title or len(label.mentions) > 20 * person.mentions)
                and traits.given
                and all(map(self.language.is_diminutive, traits.given))
            )
            return 0 if is_child else self._by_convention(label, person, score, closeness)
        if not name.words & traits.words:
            # Eliza is short for both Elizabeth and Louisa, which does not make those two one.
            is_short = any(self.language.is_pet_name(name.given or name.lone, full) for full in traits.given)
            return score - 0.2 if is_short or len(traits.given) < 2 else 0
        spelt_out = sum(len(other.mentions) for other in person.labels if name.words & other.name.words)
        if closeness < 0.17 and spelt_out <= 2 and min(len(label.mentions), 2 * person.mentions) >= 10:
            return 0
        # A bare given name is seldom used for one whom the book always calls by title.
        is_formal = not name.title and all(other.name.title for other in person.labels)
        return score * (0.7 if is_formal else 1) + 0.5 * (name.title in traits.title)

    def _bare_title(self, label: Label) -> list[int]:
        """Whoever meets "the Colonel" meets Colonel Marsh, if the book has no other colonel."""
        title = label.name.title
        is_only_bearer = label.name.words and len(self._surnames_with[title]) == 1
        return [self._titles[title]] if is_only_bearer and title in self._titles else []

    def _by_convention(self, label: Label, person: Person, score: float, closeness: float) -> float:
        """Who in a family goes by the surname, with this title or none."""
        name, traits, language = label.name, person.traits, self.language
        if not name.title:
            is_woman = traits.gender == Gender.FEMALE and name.gender != Gender.FEMALE
            return score * 0.01 * (len(self._by_word[name.surname]) == 1) if is_woman else score
        # One whose wife is Mrs. John Thorne is not the Mr. Thorne.
        if closeness < 0.5 and any((given, name.surname) in self._husbands for given in traits.given):
            return 0
        # Lady Clara Thorne is the daughter of Lady Thorne.
        by_courtesy = (other.name.title for other in person.labels if other.name.given)
        if name.title in language.noble_titles and language.noble_titles & set(by_courtesy):
            return 0
        # Mr. and Mrs. Thorne are the parents of the young Thornes, unless much says otherwise.
        is_mrs = name.title in language.married_titles
        is_elder = is_mrs or (name.surname in self._households and name.title not in language.maiden_titles)
        if is_elder and not traits.title and len(label.mentions) < _ENOUGH_TO_TELL:
            return 0
        if is_mrs and not traits.title & language.married_titles:
            return score - 0.3
        # Miss Thorne is the eldest; her sisters are Miss Clara and Miss Ada Thorne.
        with_given = (other for other in person.labels if other.name.title == name.title and other.name.given)
        if name.title in language.maiden_titles and sum(len(other.mentions) for other in with_given) > 2:
            return score / 2
        if name.title in traits.title:
            return score + 0.1 * (name.title not in language.civil_titles)
        # A rank is seldom left out of all of someone's other names.
        return score - 0.28 * (name.title not in language.civil_titles and person.mentions > 10)


def _tolerance(name: Name, traits: Traits) -> float:
    """The more of a name two share, the more meetings it takes to make them two people."""
    if not name.words or (name.given and (name.surname in traits.surname or name.middle in traits.middle)):
        return 3
    if name.title:
        return 1
    return 2 if name.words <= traits.words else 1


def _bears(traits: Traits, name: Name) -> bool:
    return name.words <= traits.words and (not name.title or name.title in traits.title) and not name.husband
