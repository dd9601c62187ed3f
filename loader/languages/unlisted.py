"""A language with capitals and a spaCy pipeline, but no folder: the tagger stands in for the lists."""

from collections.abc import Iterator

from msgspec import structs

from ..records.mention import Form, Gender, Mention
from ..records.text import Text
from ..records.tokens import Feature, Guess, Pos, Role
from .base import Language, by_gender, words
from .capitalised import CapitalisedLanguage
from .naming import NamingWords, TitleWords
from .speech import SpeechWords

# The forms of address, without which a wife would be taken for her husband.
_MARRIED = words(
    """señora doña senhora dona signora donna senyora doamna mevrouw fru rouva pani gospa gospođa ponia пані
    κυρία madame frau mrs lady"""
)
_MAIDEN = words(
    """señorita senhorita signorina senyoreta domnișoara juffrouw frøken fröken neiti panna gospođica panelė
    панна mademoiselle fräulein miss"""
)
_MEN = words(
    """señor don senhor dom signor signore senyor domnul meneer mijnheer heer herr herra pan gospod gospodin
    ponas пан κύριος monsieur mr sir lord"""
)
_SPELLINGS = {
    "sr": "señor", "sra": "señora", "srta": "señorita", "sig": "signor", "hr": "herr", "m": "monsieur",
    "mme": "madame", "mlle": "mademoiselle",
}  # fmt: skip
_TITLES = TitleWords(
    genders=by_gender(" ".join(sorted(_MEN)), " ".join(sorted(_MARRIED | _MAIDEN))),
    spellings=_SPELLINGS,
    in_lower_case=True,
    married=_MARRIED,
    maiden=_MAIDEN,
    before_given=words("don doña dom dona donna sir"),
    compatible=[_MEN, _MARRIED, _MAIDEN],
)
_PERSONS = ((Feature.FIRST_PERSON, 1), (Feature.SECOND_PERSON, 2))


class UnlistedLanguage(CapitalisedLanguage):
    naming = NamingWords(_TITLES, particles=words("de del della di da do dos das la van von der den ter af"))
    speech = SpeechWords(comma_outside_marks=True)
    possessives_reflect = True
    possessives_show_gender = False
    married_titles = _MARRIED
    maiden_titles = _MAIDEN
    civil_titles = _MEN | _MARRIED | _MAIDEN

    def find_names(self, text: Text) -> Iterator[Mention]:
        """The tagger's, each with its title."""
        for mention in Language.find_names(self, text):
            first, (opening, *rest) = mention.first, mention.key.split()
            if title := _TITLES.of(opening):
                if not rest:
                    continue
            elif title := _TITLES.of(text.word[first - 1]):
                first, rest = first - 1, [opening, *rest]
            yield structs.replace(
                mention,
                first=first,
                head=text.head_of(first, mention.stop),
                name=text.written(first, mention.stop),
                key=" ".join((title or opening, *rest)),
                gender=_TITLES.genders.get(title, Gender.UNKNOWN),
            )

    def find_pronouns(self, text: Text) -> Iterator[Mention]:
        """Those for one speaker or hearer, and the subjects that show a gender."""
        for i in (text.tokens.pos == Pos.PRON).nonzero()[0].tolist():
            features, word = text.features[i], text.word[i]
            person = next((person for feature, person in _PERSONS if features & feature), 3)
            gender = Gender(bool(features & Feature.MASCULINE) or 2 * bool(features & Feature.FEMININE))
            is_personal = person < 3 or (gender and text.role[i] == Role.SUBJECT)
            if is_personal and not features & (Feature.PLURAL | Feature.RELATIVE):
                yield Mention(i, i + 1, i, Form.PRONOUN, word, word.lower(), gender=gender, person=person)

    def is_subject_pronoun(self, text: Text, mention: Mention) -> bool:
        return text.role[mention.head] == Role.SUBJECT

    def is_located(self, text: Text, mention: Mention) -> bool:
        return text.pos[mention.first - 1] == Pos.ADP and text.guess[mention.first] == Guess.PLACE
