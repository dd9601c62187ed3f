"""What the names of a book's people say of their families, and what they call each other."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import pairwise, product

from ...languages.base import Language, NameParts
from ...records.book_facts import NARRATOR
from ...records.mention import NOBODY, Gender
from ...records.names import Name
from ..annotation import Annotation

# A name with less of someone's mentions may be a slip of the cast's.
_LEAST_SHARE = 0.005
# A surname that more people bear says too little, and would make too many pairs.
_LARGEST_FAMILY = 16
# A name that is used less may be one that she only thinks of bearing.
_USUAL = 3
_BY_A_HINT, _SON = 0.7, 0.6
# In tokens.
_SECTION = 500
# In letters.
_SHORTEST_STEM = 3


@dataclass
class Person:
    gender: Gender
    mentions: int = 0
    # With their mentions. A married woman's name by birth may not be known.
    born: Counter[str] = field(default_factory=Counter)
    # By title, husband's given name and surname; and by title and surname.
    married: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    titled: Counter[tuple[str, str]] = field(default_factory=Counter)
    given: set[str] = field(default_factory=set)
    patronymics: set[str] = field(default_factory=set)
    # Mentions by a given name alone, and by a title of rank with what may be no surname.
    familiar: int = 0
    noble: int = 0
    # "Madame Perrin mère", whose grandchildren bear the name as her children do.
    is_dowager: bool = False

    @property
    def familiarity(self) -> float:
        return self.familiar / (self.mentions + 1)

    @property
    def married_names(self) -> set[str]:
        return {surname for _, _, surname in self.married}

    @property
    def has_plain_surname(self) -> bool:
        """A peer's title, or a word that was once taken for a surname, is none."""
        return self.born.total() - self.noble >= 2 or bool(self.married)

    @property
    def house(self) -> set[str]:
        """The surnames that their children have."""
        return self.married_names or set(self.born)


class Households:
    def __init__(self, annotation: Annotation) -> None:
        discourse, naming, speakers, *_ = annotation
        language = discourse.language
        self.maiden_titles, self._wives_titles = language.maiden_titles, language.kinship.wives_titles
        person, parts = naming.roster().person.tolist(), NameParts()
        # Each mention of a name, with its bearer and key.
        named = sorted(
            (index, person[index], key)
            for index, (key, _, _) in naming.usage.items()
            if key != NARRATOR and person[index] != NOBODY
        )
        for found in naming.book_characters:
            parts.given.update(found.traits.given)
            parts.surname.update(found.traits.surname)
        self.names = {key: language.parse_name(key, parts) for key in {key for _, _, key in named}}
        self.people = [Person(found.traits.gender) for found in naming.book_characters]
        self._read_names(Counter((person, key) for _, person, key in named), language)

        # How often two are named as "Ada and Ruth".
        self.paired: Counter[frozenset[int]] = Counter()
        mentions, word = discourse.mentions, discourse.text.word
        for (one, bearer, _), (other, partner, _) in pairwise(named):
            if mentions[other].first - mentions[one].stop == 1:
                self.paired[frozenset((bearer, partner))] += word[mentions[one].stop] in language.coordinators

        # How often the first speaks of or to the second by a given name, and by any other.
        self.familiar: Counter[tuple[int, int]] = Counter()
        self.formal: Counter[tuple[int, int]] = Counter()
        self.speeches = Counter(zip(speakers.speaker.tolist(), speakers.addressee.tolist(), strict=True))
        self._sections: list[set[int]] = [set() for _ in self.people]
        for index, bearer, _ in named:
            self._sections[bearer].add(discourse.firsts[index] // _SECTION)
        self.bearers_of = Counter(surname for person in self.people for surname in person.house)
        speaker, turn_of = speakers.speaker.tolist(), discourse.turn_of.tolist()
        for index, bearer, key in named:
            if (turn := turn_of[index]) != NOBODY:
                counts = self.familiar if _is_familiar(self.names[key], language) else self.formal
                counts[speaker[turn], bearer] += 1

    def _read_names(self, counts: Counter[tuple[int, str]], language: Language) -> None:
        for (person, _), count in counts.items():
            self.people[person].mentions += count
        for (person, key), count in counts.items():
            if count >= _LEAST_SHARE * self.people[person].mentions:
                _add(self.people[person], key, self.names[key], count, language)
        for person in self.people:
            for surname in person.married_names:
                person.born.pop(surname, None)

    def together(self, one: int, other: int) -> float:
        """The share of the rarer one's passages that name the other too."""
        first, second = self._sections[one], self._sections[other]
        return len(first & second) / (min(len(first), len(second)) + 1)

    def namesakes(self) -> set[tuple[int, int]]:
        """The pairs who share a surname, in both orders."""
        bearers = defaultdict(set)
        for number, person in enumerate(self.people):
            for surname in (*person.born, *person.married_names):
                bearers[surname].add(number)
        families = (own for own in bearers.values() if len(own) <= _LARGEST_FAMILY)
        return {(one, other) for own in families for one, other in product(own, own) if one != other}

    def named_for(self, wife: int, husband: int) -> float:
        """How surely she is "Mrs. Thorne" to his "Mr. Thorne", or "the Duchess" to his "Duke"."""
        woman, man = self.people[wife], self.people[husband]
        if (woman.gender, man.gender) != (Gender.FEMALE, Gender.MALE):
            return 0
        is_of_his_blood = (
            self.is_father_by_name(husband, wife) is not False or woman.patronymics & man.patronymics
        )
        if woman.born.keys() & man.born.keys() and not is_of_his_blood:
            # She has his surname, and by her patronymic is neither his daughter nor his sister.
            return _BY_A_HINT
        titles, own = self._wives_titles, {title for title, _ in man.titled}
        of_rank = {title for rank in own for title in titles.get(rank, ())}
        fitting = of_rank.union(titles.get("", ()) if not own or own - titles.keys() else ())
        found = 0.0
        for (title, given, surname), count in woman.married.items():
            if title in fitting and (given in man.given or not given):
                is_by_name = surname in man.born or (given and not surname)
                is_by_rank = not surname and title in of_rank
                # A man who goes by his given name is as likely the son of "Mrs. Thorne".
                is_elder = 1 if given else 1 - _SON * man.familiarity
                found += min(count / _USUAL, 1) * is_elder * (1 if is_by_name else _BY_A_HINT * is_by_rank)
        return min(found, 1)

    def is_father_by_name(self, father: int, child: int) -> bool | None:
        """By the child's patronymic, if both have the names to tell."""
        given, patronymics = self.people[father].given, self.people[child].patronymics
        if not given or not patronymics or self.people[father].gender != Gender.MALE:
            return None
        return any(_begin_alike(name, stem) for name, stem in product(given, patronymics))


def _begin_alike(given: str, stem: str) -> bool:
    """A name may lose its last vowel: Павел, Павлович."""
    length = max(min(len(given), len(stem)) - 2, _SHORTEST_STEM)
    return abs(len(given) - len(stem)) <= 2 and given[:length] == stem[:length]


def _is_familiar(name: Name, language: Language) -> bool:
    is_plain = not name.title or name.title in language.kinship.nouns
    return bool(name.given or name.lone) and is_plain and not name.surname and not name.middle


def _add(person: Person, key: str, name: Name, count: int, language: Language) -> None:
    surname = name.surname
    if person.gender == Gender.FEMALE:
        surname = language.kinship.family_name(surname)
    if name.title in language.married_titles and not name.given:
        person.married[name.title, name.husband, surname] += count
    elif surname:
        person.born[surname] += count
        person.noble += count * (not name.given and name.title in language.kinship.wives_titles.keys() - {""})
    if name.title:
        person.titled[name.title, surname] += count
    person.is_dowager |= name.suffix in language.naming.parting_suffixes
    person.given |= {name.given, name.lone} - {""}
    if name.middle and name.middle not in key.split():
        # Only a patronymic is cut to its stem.
        person.patronymics.add(name.middle)
    person.familiar += count * _is_familiar(name, language)
