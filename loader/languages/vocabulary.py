"""The tables of a language's `words.toml`. Those for kinship are in kinship.py."""

import re

from msgspec import Struct

from ..records.mention import Gender
from ..records.text import Text
from ..records.tokens import Pos
from .lists import Genders, OrderedWords, WordPairs, Words


class NounWords(Struct, frozen=True):
    """The common nouns for people and animals. All are lemmas, in lower case."""

    genders: Genders = {}
    # Any other noun with such an ending is a person, but for the exceptions. The first that fits counts.
    endings: Genders = {}
    exceptions: Words = frozenset()
    # The tokens that may follow as part of the noun: "- in - law".
    tail: OrderedWords = ()

    def gender_of(self, noun: str) -> Gender | None:
        """None if the noun is not one for a person or an animal."""
        if noun in self.genders:
            return self.genders[noun]
        if noun.endswith(tuple(self.endings)) and noun.islower() and noun not in self.exceptions:
            return next(gender for ending, gender in self.endings.items() if noun.endswith(ending))
        return None


class ReferenceWords(Struct, frozen=True):
    """The words that show what pronouns and descriptions may mean. All but the pronouns are lemmas."""

    # Determiners that introduce someone new ("a"), mean nobody in particular ("any"), or point ("this").
    introducing: Words = frozenset()
    quantifying: Words = frozenset()
    pointing: Words = frozenset()
    # Nouns that mean a different person for each possessor: of kinship ("father"), and others ("friend").
    kin: Words = frozenset()
    relations: Words = frozenset()
    # Those of the kin who are of the generation above, married to the possessor, or of the one below.
    elders: Words = frozenset()
    spouses: Words = frozenset()
    children: Words = frozenset()
    # The noun for each title that names abbreviate.
    spelled_out: WordPairs = {}
    # What a woman's surname adds to her husband's.
    feminine_ending: str = ""
    # Nouns that fit anyone of their gender.
    anyone: Words = frozenset()
    animals: Words = frozenset()
    # Words that bring in a likeness or a role: "like a child".
    comparing: Words = frozenset()
    # Determiners, as written, that show the gender of a noun that has none of its own: "une élève".
    gendered_articles: Genders = {}
    # Pronouns that serve for both "him" and "them".
    also_plural: Words = frozenset()
    # Plural pronouns that may serve for one person, and the words beside which they do not.
    they: Words = frozenset()
    together: Words = frozenset()
    # Whether the words for "he" and "she" also stand for things of that gender.
    things_have_gender: bool = False


class SpeechWords(Struct, frozen=True):
    """The words that show how speech is marked and brought in."""

    # Whether "said she" may stand between dashes inside the quotation marks.
    tags_within_marks: bool = True
    # Whether such a tag may stand inside a speech with only commas round it.
    tags_between_commas: bool = False
    # If so, the words with which a tag goes on after a comma: "tandis".
    narrating: Words = frozenset()
    # If so, the pronouns that may open a tag: "lui a dit Ada".
    object_pronouns: Words = frozenset()
    # A pattern for the ending of a verb in the tense of narration.
    narrative_tense: str = "(?!)"
    # Whether the comma before a tag stands outside the closing mark.
    comma_outside_marks: bool = False
    # Whether a new speaker often goes on in the same paragraph.
    shares_paragraphs: bool = False
    # Words after a name that show it to be the subject, if the parser misses that: "Anna aber".
    resuming: Words = frozenset()
    articles: Words = frozenset()
    # The tokens that may mark a possessor ("'s", "'"), and those of them that always do.
    possessive_endings: Words = frozenset()
    possessive_words: Words = frozenset()
    # Verbs of a speaker who goes on, and of one who answers another.
    continuing_verbs: Words = frozenset()
    answering_verbs: Words = frozenset()
    # Nouns that make their owner the speaker: "was Ada's reply".
    speech_nouns: Words = frozenset()
    # Other nouns that may be the subject of "said", and are nobody in particular.
    no_speakers: Words = frozenset()
    # Nouns for someone of the same family, and those of them for someone who has married.
    kin_nouns: Words = frozenset()
    elder_nouns: Words = frozenset()
    # Phrases in a tag that show that nobody else is meant to hear: "to herself".
    asides: Words = frozenset()

    def is_mistagged_verb(self, text: Text, token: int) -> bool:
        """A tagger takes a rare verb of saying for a noun, though its ending shows the tense."""
        word = text.word[token]
        return text.pos[token] == Pos.NOUN and word.islower() and bool(re.search(self.narrative_tense, word))


class NarrationWords(Struct, frozen=True):
    """The words that show who is telling the story. All in lower case."""

    # Patterns of a heading that says whose words follow. The group `name` holds the narrator.
    headings: OrderedWords = ()
    # A pattern for the number in a heading: "chapter two".
    numbering: str = r"\d+"
    # A pattern of what may follow a narrator's name in a heading: "continued".
    afterword: str = ""
    # The words just before the name by which a speaker introduces themselves, token by token.
    introductions: OrderedWords = ()
    # The lemmas of verbs that tag a tale without quotation marks: "continued Ruth".
    resuming_verbs: Words = frozenset()
    # The pronouns by which narrators count themselves among others.
    we: Words = frozenset()
    # One of these stands among the first words of a letter.
    greetings: Words = frozenset()
    # One of these stands in the line that closes a letter.
    farewells: Words = frozenset()
    # How a postscript begins, without spaces.
    postscripts: OrderedWords = ("p.s", "p.p.s")
    # Exclamations that look like vocatives: "Lord!"
    oaths: Words = frozenset()


class GrammarWords(Struct, frozen=True):
    """The words that show what a clause says. All are lemmas."""

    # The relative pronouns, for models that do not mark them.
    relative_pronouns: Words = frozenset()
    # Implicative verbs, whose complement happens: "began to run", but not "wished to run".
    fulfilling_verbs: Words = frozenset()
    # Subject-control verbs: in "Ada promised Hugh to stay", it is Ada who stays.
    promising_verbs: Words = frozenset()
    # Impersonal verbs ("there is"), which take no subject from the clause before.
    impersonal_verbs: Words = frozenset()
    conditions: Words = frozenset()
    modals: Words = frozenset()
    # Verbs of staying and motion, which put their subject at a place.
    staying_verbs: Words = frozenset()
    # "Dined with Ada at Fernleigh": prepositions that say where, whatever the verb.
    placing_prepositions: Words = frozenset()
    # Prepositions that say where only after one of the `staying_verbs`.
    leading_prepositions: Words = frozenset()
    # Verbs whose subject is not at the place that they govern: "dream of", "write to".
    absent_verbs: Words = frozenset()
    # Adverbs that stand for the last place named: "Ada came to Bath. Hugh met her there."
    place_adverbs: Words = frozenset()
    # Prepositions whose object is where the subject is: "with Ada".
    accompanying_prepositions: Words = frozenset()
    # Parts of a place: whoever is in one of these is at the place that it is said to be of or in.
    place_nouns: Words = frozenset()
    # Whether a clause without a subject is an order or a fragment, not about the last one named.
    keeps_subjects: bool = False


class DescribingWords(Struct, frozen=True):
    """The words that show what describes a character. All are lemmas."""

    # Verbs that join a subject to what is said of it.
    linking_verbs: Words = frozenset()
    # Words in a clause that take back what it says: "hardly", "as though".
    hedges: Words = frozenset()
    # Verbs whose complement is not asserted: "pretend".
    fancying_verbs: Words = frozenset()
    # Adjectives that say nothing of a person, nouns that are no role, and nouns that are owned only in idiom.
    empty_adjectives: Words = frozenset()
    empty_roles: Words = frozenset()
    empty_possessions: Words = frozenset()
    # The small change of talk, which marks nobody's speech; and verbs whose object undergoes nothing.
    everyday_words: Words = frozenset()
    empty_verbs: Words = frozenset()
    # Before an owner's name: "le chapeau de Paul".
    owning_prepositions: Words = frozenset()
    # Possessives that always mean the subject: Russian «свой».
    reflexive_possessives: Words = frozenset()
