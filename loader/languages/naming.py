"""The words that names are made of. Each language has a file of this name."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import permutations

from ..records.mention import Gender


@dataclass(frozen=True)
class TitleWords:
    """All in lower case, without full stops."""

    genders: Mapping[str, Gender] = field(default_factory=dict)
    # Each spelling or case of a title, and the one that stands for it.
    spellings: Mapping[str, str] = field(default_factory=dict)
    abbreviations: Set[str] = frozenset()
    # Whether a title may lack its capital: "madame Perrin".
    in_lower_case: bool = False
    # In a rank of several words, the last stands for all: "Detective Chief Inspector" is "Inspector".
    ranks: Set[str] = frozenset()
    rank_qualifiers: Set[str] = frozenset()
    qualified: Set[str] = frozenset()
    # Those that are no surname after another word: "Mr. Dean", "the French Count".
    offices: Set[str] = frozenset()
    # Those that yield to another title in the same name.
    weak: Set[str] = frozenset()
    plural: Set[str] = frozenset()
    married: Set[str] = frozenset()
    maiden: Set[str] = frozenset()
    childrens: Set[str] = frozenset()
    # Those that tell a relative from the one who goes by the bare surname: "Vetter Vogt".
    of_namesakes: Set[str] = frozenset()
    # A relative may be called so, whatever the title that others use.
    familiar: Set[str] = frozenset()
    # Those that go with a given name, those that do if it is a known one, and those that now and then do.
    before_given: Set[str] = frozenset()
    before_known_given: Set[str] = frozenset()
    seldom_before_given: Set[str] = frozenset()
    # Those that may go with "of" and a place.
    territorial: Set[str] = frozenset()
    # Nobody is "the" so and so, unless a word comes between: "the late Mr. Thorne".
    without_article: Set[str] = frozenset()
    # One person may bear any two titles from one set.
    compatible: Sequence[Set[str]] = ()

    def of(self, word: str) -> str:
        """The title that a word is, if any."""
        word = word.lower().rstrip(".")
        word = self.spellings.get(word, word)
        return word if word in self.genders else ""

    def agree(self, one: str, other: str) -> bool:
        if not one or not other or one == other or one in self.familiar or other in self.familiar:
            return True
        return (one, other) in self._compatible_pairs

    @cached_property
    def _compatible_pairs(self) -> set[tuple[str, str]]:
        return {pair for titles in self.compatible for pair in permutations(titles, 2)}

    def is_addressed_so(self, word: str) -> bool:
        return (self.of(word) or word.lower()) in self.without_article


@dataclass(frozen=True)
class GivenNames:
    genders: Mapping[str, Gender] = field(default_factory=dict)
    # The full names that each pet form stands for, and the endings that make others.
    pet_forms: Mapping[str, Set[str]] = field(default_factory=dict)
    pet_endings: tuple[str, ...] = ()
    # Of the names that no list has.
    feminine_endings: tuple[str, ...] = ()


@dataclass(frozen=True)
class PlaceWords:
    """Nouns are as written, the rest lemmas."""

    # The last word of a place's name. The sure ones are hardly anyone's surname: "King Street".
    last: Set[str] = frozenset()
    sure: Set[str] = frozenset()
    # Those that may be left out: "Fernleigh Park".
    estates: Set[str] = frozenset()
    # The first word, in any case: "rue Vivienne". And the end of a single word: "Mühlgasse".
    first: Set[str] = frozenset()
    endings: tuple[str, ...] = ()
    # Prepositions that show a place: unless under a verb of aiming; and only under a verb of motion.
    placing: Set[str] = frozenset()
    aiming_verbs: Set[str] = frozenset()
    leading: Set[str] = frozenset()
    motion_verbs: Set[str] = frozenset()
    # Those of the leading ones after which the name tagger is believed.
    marking: Set[str] = frozenset()
    reaching_verbs: Set[str] = frozenset()


@dataclass(frozen=True)
class NamingWords:
    """All in lower case."""

    titles: TitleWords = TitleWords()
    given: GivenNames = GivenNames()
    places: PlaceWords = PlaceWords()
    common_surnames: Set[str] = frozenset()
    # Capitalised or not, these never belong to a name.
    not_names: Set[str] = frozenset()
    # Names of things that are not in the cast unless they speak, and those of them that are sworn by.
    not_cast: Set[str] = frozenset()
    divine: Set[str] = frozenset()
    epithets: Set[str] = frozenset()
    particles: Set[str] = frozenset()
    # Those that are part of the surname, and those that are everyday words too.
    kept_particles: Set[str] = frozenset()
    common_particles: Set[str] = frozenset()
    # Between a title and its place.
    territorial_links: Set[str] = frozenset()
    # Each spelling of "junior" and the like, and the one that stands for it.
    suffixes: Mapping[str, str] = field(default_factory=dict)
    # Those used only because the plain name is another's: "M. Perrin père".
    parting_suffixes: Set[str] = frozenset()
    suffix_after_comma: bool = False
    # As lemmas.
    definite_articles: Set[str] = frozenset()
    # As written.
    indefinite_articles: Set[str] = frozenset()
    # The relative pronouns that only a person has.
    personal_relatives: Set[str] = frozenset()
    # Whether a person's own name may take the article: "die Vogt".
    people_take_articles: bool = False
    # What makes a family of a surname: an article before it, the usual one first, or an ending.
    family_articles: tuple[str, ...] = ()
    family_ending: str = ""
    # What a case adds to a name.
    case_endings: tuple[str, ...] = ()
    # Whether every noun has a capital.
    nouns_have_capitals: bool = False
    # Whether a parser hangs a name under its first word.
    head_comes_first: bool = True

    @property
    def titles_of_given_names(self) -> Set[str]:
        """Those that may stand before a given name alone."""
        titles = self.titles
        return {*titles.before_given, *titles.before_known_given, *titles.seldom_before_given}
