"""French."""

import re

from ...records.mention import Gender
from ...records.text import Text
from ..base import words
from ..capitalised import CapitalisedLanguage
from . import mending, vocabulary
from .describing import DESCRIBING
from .drama import DRAMA
from .grammar import GRAMMAR
from .kinship import KINSHIP
from .naming import NAMING
from .narration import NARRATION
from .nouns import GENERIC_NOUNS, NOUNS
from .parsing import PARSING
from .printing import PRINTING
from .pronouns import PRONOUNS, pronoun_at
from .reference import REFERENCE
from .speech import SPEECH
from .titles import TITLES


class French(CapitalisedLanguage):
    describing = DESCRIBING
    drama = DRAMA
    grammar = GRAMMAR
    kinship = KINSHIP
    naming = NAMING
    narration = NARRATION
    nouns = NOUNS
    parsing = PARSING
    printing = PRINTING
    reference = REFERENCE
    speech = SPEECH
    has_cases = False
    pronouns = PRONOUNS
    subject_pronouns = words("je j' il elle celui-ci celle-ci")
    reflexive_pronouns = words("moi-même lui-même elle-même")
    possessives_reflect = True
    possessives_show_gender = False
    coordinators = words("et ni &")
    naming_verbs = words("être appeler nommer devenir surnommer baptiser signer")
    speech_verbs = vocabulary.SPEECH_VERBS
    thought_verbs = words("penser songer réfléchir")
    absent_verbs = vocabulary.ABSENT_VERBS
    absent_prepositions = words("de sans pour comme sur selon malgré")
    company_prepositions = words("avec")
    addressing_prepositions = words("à au aux vers")
    endearments = words(
        """mon ma cher chère pauvre bon bonne petit petite vieux vieille brave beau belle ô oh ah eh monsieur
        madame m. le la l'"""
    )
    generic_nouns = GENERIC_NOUNS
    marriage_words = words("épouser marier mariage noce noces fiancer fiançailles mari épouse époux mariée")
    married_titles = TITLES.married
    maiden_titles = TITLES.maiden
    civil_titles = TITLES.married | TITLES.maiden | TITLES.familiar | words("monsieur maître père mère sieur")
    junior_suffixes = words("père mère fils")
    also_called = re.compile(
        r"(?:[,(—] )?(?:dite|autrement dite?|surnommée?|née|alias|ci-devant|plus connue? sous le nom d[e']"
        r"|qu[e'] (?:[\w']+ ){1,4}(?:appel|nomm|surnomm)ai(?:en)?t(?: \w+ment)?)(?: l[ea'])?(?: [«\"])?"
    )
    narrator = "Narrateur"
    mend = staticmethod(mending.mend)

    def pronoun_at(self, text: Text, token: int) -> tuple[int, Gender] | None:
        return pronoun_at(text, token)


LANGUAGE = French("fr")
