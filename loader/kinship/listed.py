"""The relatives that a play's list of persons names, or its markup."""

import re
from collections.abc import Iterator

from ..characters.annotation import Annotation
from ..characters.part_names import PartNames
from ..languages.base import Language
from ..languages.kinship import KinWord
from ..readers.plays.words import key_of, words_in
from ..records.kin import Bond, Kin, Relation, RuledBond, bond
from ..records.mention import NOBODY, Gender
from ..records.script import Part

_REASON = "the list of persons says so"


def listed_bonds(annotation: Annotation) -> list[RuledBond]:
    """Between people of the roster."""
    if not (stage := annotation.discourse.stage):
        return []
    roster, script = annotation.naming.roster(), stage.script
    person = {part: int(roster.person[index]) for index, part in stage.parts.items()}
    person = {part: who for part, who in person.items() if who != NOBODY}
    discourse = annotation.discourse
    in_full = PartNames(script, discourse.text, discourse.mentions, discourse.language).entries
    person |= {entry: person[part] for part, entry in in_full.items() if part in person}
    genders = {part: Gender(roster.genders[who]) for part, who in person.items()}
    described = _Descriptions(script.parts, genders, discourse.language)
    found = (
        bond(person[one], relation, person[other])
        for one, relation, other in (*described.bonds(), *script.bonds)
        if one in person and other in person and person[one] != person[other]
    )
    return [RuledBond(*own, True) for own in dict.fromkeys(found)]


def with_listed(annotation: Annotation, listed: list[RuledBond]) -> Annotation:
    """Each keeps the passages of the play that bear it out."""
    told = {(own.one, own.relation, own.other): own for own in annotation.kin}
    for one, relation, other, _ in listed:
        known = told.get((one, relation, other))
        count, passages = (known.count, known.passages) if known else (0, [])
        told[one, relation, other] = Kin(one, relation, other, 1.0, _REASON, count, passages)
    return annotation._replace(kin=list(told.values()))


class _Descriptions:
    def __init__(self, parts: list[Part], genders: dict[int, Gender], language: Language) -> None:
        self.parts, self.genders, self.words, self.kinship = parts, genders, language.drama, language.kinship
        self._possessives = self.words.his | self.words.her | self.words.their

    def bonds(self) -> Iterator[Bond]:
        for number, part in enumerate(self.parts):
            for nouns, rest in self._clauses(part.description or part.listed_as):
                for word, other in ((word, other) for word in nouns for other in self._meant(number, rest)):
                    one, other = (other, number) if word.is_reversed else (number, other)
                    is_aunt = word.relation == Relation.UNCLE and self.genders.get(one) == Gender.FEMALE
                    yield one, Relation.AUNT if is_aunt else word.relation, other

    def _clauses(self, description: str) -> Iterator[tuple[list[KinWord], list[str]]]:
        """Each with its nouns of kinship and its other words: "son to Hugh", "and nephew to Ada"."""
        for clause in re.split(r"[,;]", description):
            words = words_in(clause)
            singular = [self.words.plural_kin.get(word, word) for word in words]
            places = [at for at, word in enumerate(singular) if word in self.kinship.nouns]
            if (
                not places
                or places[0] > 3
                or any(
                    _is_form_of(word, own)
                    for word in words
                    for own in self.kinship.spoiling
                    if len(own) > 5 or own == word
                )
            ):
                continue
            for at, stop in zip(places, [*places[1:], len(words)], strict=True):
                rest = words[: at * (at == places[0])] + words[at + 1 : stop]
                if self.words.former.isdisjoint(rest):
                    yield [self.kinship.nouns[singular[at]]], rest

    def _meant(self, number: int, words: list[str]) -> list[int]:
        names: list[list[str]] = [[]]
        for word in words:
            if word in self.words.conjunctions:
                names.append([])
            elif word not in self.words.links | self.words.articles | self._possessives | {"s"}:
                names[-1].append(word)
        named = [found for name in names if name and (found := self._bearer(number, name)) is not None]
        return named or self._above(number, set(words[:2]) & set(self._possessives))

    def _bearer(self, number: int, name: list[str]) -> int | None:
        """The one whose name it is, perhaps in another case."""

        def misfit(part: Part) -> tuple[int, int]:
            own = key_of(f"{part.name} {part.listed_as}")
            missing = sum(not any(_is_form_of(word, other) for other in own) for word in name)
            return missing, len((self.words.distinguishing & set(own)) - set(name)) + (
                len(key_of(part.name)) > len(name)
            )

        ranked = sorted((misfit(part), n) for n, part in enumerate(self.parts) if n != number)
        is_clear = (
            ranked and ranked[0][0][0] < len(name) and all(own != ranked[0][0] for own, _ in ranked[1:])
        )
        return ranked[0][1] if is_clear and ranked[0][0][0] < 2 else None

    def _above(self, number: int, possessives: set[str]) -> list[int]:
        """ "His" is the nearest man above who is not himself someone's; "their" is he and his wife."""
        words, passed = self.words, []
        for above in reversed(range(number) if possessives else ()):
            gender, own = (
                self.genders.get(above),
                words_in(self.parts[above].description or self.parts[above].listed_as),
            )
            is_dependent = not self._possessives.isdisjoint(own[:2])
            nouns = [self.kinship.nouns[word] for word in own if word in self.kinship.nouns]
            is_spouse = any(noun.relation == Relation.SPOUSE for noun in nouns)
            fits = (gender != Gender.FEMALE and possessives & words.his) or (
                gender != Gender.MALE and possessives & words.her
            )
            if is_spouse and is_dependent and possessives & words.their:
                passed.append(above)
            elif fits and (not is_dependent or (is_spouse and not possessives & words.his)):
                return [*passed, above]
            elif not is_dependent:
                return [*passed, above] if passed else []
        return []


def _is_form_of(word: str, name: str) -> bool:
    stem = name[: max(len(name) - 2, min(len(name) - 1, 3))]
    return word == name or (len(stem) > 1 and word.startswith(stem) and 0 <= len(word) - len(name) <= 2)
