"""German."""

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


class German(CapitalisedLanguage):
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
    pronouns = PRONOUNS
    subject_pronouns = words("ich er sie dieser diese")
    possessives_reflect = True
    coordinators = words("und noch &")
    naming_verbs = words("sein heißen nennen werden taufen")
    speech_verbs = vocabulary.SPEECH_VERBS
    thought_verbs = words("denken überlegen sinnen")
    absent_verbs = vocabulary.ABSENT_VERBS
    absent_prepositions = words("von über ohne für wegen wie als")
    company_prepositions = words("mit")
    addressing_prepositions = words("zu an")
    endearments = words(
        """mein meine lieb liebe lieber liebes liebste liebster gute guter arme armer teure teurer süße kleine
        gnädige gnäd'ge gnädiger gnäd'ger gnädigste verehrte verehrter ach o oh herr frau"""
    )
    generic_nouns = GENERIC_NOUNS
    marriage_words = words(
        "heiraten verheiraten heirat hochzeit ehe verloben verlobung braut bräutigam vermählen"
    )
    married_titles = TITLES.married
    maiden_titles = TITLES.maiden
    civil_titles = TITLES.married | TITLES.maiden | TITLES.familiar | words("herr monsieur meister")
    junior_suffixes = words("jr")
    also_called = re.compile(
        r"(?:[,(—] )?(?:(?:auch |kurz |gewöhnlich )?genannt|geborene|geb ?\.|alias|mit dem \w+namen)"
        r"(?: d(?:er|ie|as))?(?: [»„\"])?"
    )
    narrator = "Erzähler"
    mend = staticmethod(mending.mend)

    def pronoun_at(self, text: Text, token: int) -> tuple[int, Gender] | None:
        return pronoun_at(text, token)


LANGUAGE = German("de")
