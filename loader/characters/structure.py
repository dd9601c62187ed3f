"""Group one book's names by their parts. The fullest go first; each shorter one joins the likeliest."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from math import log1p

from ..languages.base import Language
from ..mentions.spelling import misspellings
from ..records.book_facts import NARRATOR
from ..records.mention import Gender
from ..records.names import Name, Traits
from .aliases import Alias, AliasGroup, affinity
from .compatibility import contradict, givens_match
from .evidence import Evidence, row_of

_ENOUGH_TO_TELL = 10


class Structure:
    def __init__(self, aliases: list[Alias], evidence: Evidence, language: Language) -> None:
        self.evidence, self.language = evidence, language
        self._by_word: dict[str, dict[AliasGroup, None]] = defaultdict(dict)
        self._husbands = {(alias.name.husband, alias.name.surname) for alias in aliases if alias.name.husband}
        self._givens: dict[str, list[str]] = defaultdict(list)
        for given in sorted({alias.name.given or alias.name.lone for alias in aliases} - {""}):
            for family in language.name_families(given):
                self._givens[family].append(given)
        bearers = Counter(
            surname
            for _, surname in {
                (alias.name.given, alias.name.surname) for alias in aliases if alias.name.given
            }
        )
        wives = (alias.name for alias in aliases if alias.name.title in language.married_titles)
        self._households = {wife.surname for wife in wives if bearers[wife.surname] > 1}
        self._titles = {
            alias.name.title: alias.number for alias in aliases if alias.name.title and not alias.name.words
        }
        self._surnames_with: dict[str, set[str]] = defaultdict(set)
        for alias in aliases:
            self._surnames_with[alias.name.title] |= {alias.name.surname} - {""}
        self._surnames = {alias.name.surname for alias in aliases}
        self._full_givens = {alias.name.given for alias in aliases if alias.name.surname or alias.name.middle}
        self._kin: dict[Alias, list[str]] = {alias: self._words_to_try(alias) for alias in aliases}
        self._parted: set[tuple[Alias, AliasGroup]] = set()
        self._home: dict[Alias, AliasGroup] = {}

        aliases = sorted(aliases, key=lambda alias: (self._rank(alias), -len(alias.mentions), alias.key))
        for alias in aliases:
            self._place(alias)
        # Early choices were made before the persons had their other names.
        for alias in aliases:
            is_founder = next(iter(self._home[alias].aliases)) is alias
            if self._rank(alias) >= 2 and not is_founder:
                self._home[alias].remove(alias)
                self._place(alias)
        self._fold_misspellings(aliases)
        self.people = list(dict.fromkeys(self._home[alias] for alias in aliases))
        # For each label, everyone who has all of its parts.
        self.bearers = {
            alias: [person for person, _ in self._candidates(alias) if _bears(person.traits, alias.name)]
            for alias in aliases
        }

    def _rank(self, alias: Alias) -> float:
        name = alias.name
        if name.given and (name.surname or name.middle):
            return 0 if name.surname and name.middle else 1
        if name.given or name.husband:
            # A pet form waits until the names written out have found their bearers.
            return (2 if name.title else 3) + 0.5 * (name.given not in self._full_givens)
        if name.title and name.words:
            return 5 if name.title in self.language.married_titles else 4
        return 6 if name.words and not alias.is_description else 7

    def _place(self, alias: Alias) -> None:
        scored = [
            (self._likelihood(alias, person), person, reason) for person, reason in self._candidates(alias)
        ]
        score, person, reason = max(scored, key=lambda choice: choice[0], default=(0, None, ""))
        self._add(alias, *((person, reason) if person and score > 0 else (AliasGroup(), "")))

    def _add(self, alias: Alias, person: AliasGroup, reason: str) -> None:
        person.add(alias, reason)
        self._home[alias] = person
        for word in sorted(alias.name.words | {alias.name.title} - {""}):
            self._by_word[word][person] = None

    def _fold_misspellings(self, aliases: list[Alias]) -> None:
        by_key = {alias.key: alias for alias in aliases}
        for rare, usual in misspellings(
            {alias.key: len(alias.mentions) for alias in aliases}, self.language
        ).items():
            alias, other = by_key[rare], by_key[usual]
            if (
                len(self._home[alias].aliases) == 1
                and not self.evidence.meetings([alias.number], [other.number]).are_two
            ):
                self._home[alias].remove(alias)
                self._add(alias, self._home[other], "a variant spelling")

    def _words_to_try(self, alias: Alias) -> list[str]:
        name, is_pet = alias.name, self.language.is_pet_name
        words = sorted(name.words or {name.title}) if alias.key != NARRATOR else []
        if (given := name.given or name.lone) and not alias.is_description:
            related = {
                other for family in self.language.name_families(given) for other in self._givens[family]
            }
            words += (other for other in sorted(related) if is_pet(given, other) or is_pet(other, given))
        return words + sorted(self.language.pet_stems(name.lone) & self._surnames)

    def _rivals(self, alias: Alias) -> dict[AliasGroup, None]:
        return dict.fromkeys(person for word in self._kin[alias] for person in self._by_word.get(word, ()))

    def _candidates(self, alias: Alias) -> Iterator[tuple[AliasGroup, str]]:
        traits = Traits.of(alias.name)
        for person in self._rivals(alias):
            reason = self._shared(alias.name, person.traits)
            if reason and (alias in person.aliases or not contradict(traits, person.traits, self.language)):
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

    def _likelihood(self, alias: Alias, person: AliasGroup) -> float:
        """Above zero if the label may join at all."""
        name, traits = alias.name, person.traits
        meetings = self.evidence.meetings(
            [alias.number, *self._bare_title(alias)], [other.number for other in person.aliases]
        )
        tolerance = _tolerance(name, traits)
        if meetings.exceed(tolerance) or (alias, person) in self._parted:
            self._parted.add((alias, person))
            return 0
        closeness = affinity(alias, person)
        if not name.words:
            borne = sum(len(other.mentions) for other in person.aliases if other.name.title == name.title)
            return (closeness - 0.25 * (len(alias.mentions) > 3)) * log1p(borne)

        score = (closeness + 0.03 * log1p(person.mentions)) / (1 + (meetings.rate / 0.05 / tolerance) ** 2)
        answers = row_of(self.evidence.addressed, alias.number)
        score *= 1 + sum(answers.get(other.number, 0) for other in person.aliases) / (
            sum(answers.values()) + 1
        )
        # A name is given in full before it is shortened.
        introduced = min(other.mentions[0] for other in person.aliases)
        score *= 1 - 0.6 * bisect_left(alias.mentions, introduced) / len(alias.mentions) * (
            len(self._rivals(alias)) > 1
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
                (name.title or len(alias.mentions) > 20 * person.mentions)
                and traits.given
                and all(map(self.language.is_diminutive, traits.given))
            )
            return 0 if is_child else self._by_convention(alias, person, score, closeness)
        if not name.words & traits.words:
            # Eliza is short for both Elizabeth and Louisa, which does not make those two one.
            is_short = any(self.language.is_pet_name(name.given or name.lone, full) for full in traits.given)
            return score - 0.2 if is_short or len(traits.given) < 2 else 0
        spelt_out = sum(len(other.mentions) for other in person.aliases if name.words & other.name.words)
        if closeness < 0.17 and spelt_out <= 2 and min(len(alias.mentions), 2 * person.mentions) >= 10:
            return 0
        # A bare given name is seldom used for one whom the book always calls by title.
        is_formal = not name.title and all(other.name.title for other in person.aliases)
        return score * (0.7 if is_formal else 1) + 0.5 * (name.title in traits.title)

    def _bare_title(self, alias: Alias) -> list[int]:
        """Whoever meets "the Colonel" meets Colonel Marsh, if the book has no other colonel."""
        title = alias.name.title
        is_only_bearer = alias.name.words and len(self._surnames_with[title]) == 1
        return [self._titles[title]] if is_only_bearer and title in self._titles else []

    def _by_convention(self, alias: Alias, person: AliasGroup, score: float, closeness: float) -> float:
        """Who in a family goes by the surname, with this title or none."""
        name, traits, language = alias.name, person.traits, self.language
        if not name.title:
            is_woman = traits.gender == Gender.FEMALE and name.gender != Gender.FEMALE
            return score * 0.01 * (len(self._by_word[name.surname]) == 1) if is_woman else score
        # One whose wife is Mrs. John Thorne is not the Mr. Thorne.
        if closeness < 0.5 and any((given, name.surname) in self._husbands for given in traits.given):
            return 0
        # Lady Clara Thorne is the daughter of Lady Thorne.
        by_courtesy = (other.name.title for other in person.aliases if other.name.given)
        if name.title in language.noble_titles and language.noble_titles & set(by_courtesy):
            return 0
        # Mr. and Mrs. Thorne are the parents of the young Thornes, unless much says otherwise.
        is_mrs = name.title in language.married_titles
        is_elder = is_mrs or (name.surname in self._households and name.title not in language.maiden_titles)
        if is_elder and not traits.title and len(alias.mentions) < _ENOUGH_TO_TELL:
            return 0
        if is_mrs and not traits.title & language.married_titles:
            return score - 0.3
        # Miss Thorne is the eldest; her sisters are Miss Clara and Miss Ada Thorne.
        with_given = (
            other for other in person.aliases if other.name.title == name.title and other.name.given
        )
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
