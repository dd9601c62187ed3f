"""English."""

import re
from collections import Counter
from collections.abc import Iterator

from ...records.mention import Gender, Kind, Mention
from ...records.names import Name
from ...records.text import Text
from ...records.tokens import Role
from ..base import Language, NameParts, words
from . import format_1, given_names, name_parts, nouns, russian_names, spans, titles, vocabulary
from .describing import DESCRIBING
from .drama import DRAMA
from .given_names import GIVEN_NAMES
from .kinship import KINSHIP
from .naming import NAMING
from .narration import NARRATION
from .parsing import PARSING
from .reference import REFERENCE
from .speech import SPEECH


class English(Language):
    has_name_rules = True
    describing = DESCRIBING
    kinship = KINSHIP
    naming = NAMING
    narration = NARRATION
    drama = DRAMA
    parsing = PARSING
    reference = REFERENCE
    speech = SPEECH
    has_cases = False
    pronouns = vocabulary.PRONOUNS
    subject_pronouns = words("i he she")
    possessives_reflect = True
    coordinators = words("and nor &")
    naming_verbs = words("be call name become christen know sign style")
    reflexive_pronouns = words("myself yourself himself herself")
    speech_verbs = vocabulary.SPEECH_VERBS
    thought_verbs = words("think reflect muse wonder")
    absent_verbs = vocabulary.ABSENT_VERBS
    absent_prepositions = words("of about concerning regarding respecting like than as without for")
    company_prepositions = words("with")
    addressing_prepositions = words("to of at")
    endearments = words("my dear dearest good poor little old darling sweet own oh o friend cousin young")
    generic_nouns = nouns.GENERIC_NOUNS
    marriage_words = words("marry married marriage wed wedding engage engaged engagement wife bride husband")
    married_titles = titles.MARRIED
    maiden_titles = titles.MAIDEN
    civil_titles = titles.MARRIED | titles.MAIDEN | titles.FAMILIAR | words("mr master monsieur herr signor")
    noble_titles = words("lord lady honourable")
    junior_suffixes = words("jr")
    also_called = re.compile(
        r"(?:(?:[,(]|--) (?:or |and )?(?:whom (?:\w+ ){1,4}(?:call|nicknam)\w+"
        r"|(?:who (?:\w+ ){1,3}|\w+ly |better |also |otherwise |now |sometimes )?"
        r"(?:called|nicknamed|known (?:\w+ ){0,4}as)"
        r"|alias|n[ée]e|formerly|otherwise|who went by the name of)"
        r"|alias|(?:was|is) (?:\w+ ){0,2}(?:known (?:\w+ ){0,4}as|nicknamed|always called))"
        r"(?: the)?(?: [\"'])?"
    )
    estate_words = vocabulary.ESTATES
    article = "the "

    def find_names(self, text: Text) -> Iterator[Mention]:
        return spans.find_names(text)

    def find_nouns(self, text: Text) -> Iterator[Mention]:
        return nouns.find_nouns(text)

    def is_located(self, text: Text, mention: Mention) -> bool:
        if text.word[mention.stop] == "'s" or text.role[mention.head] in (Role.NAME_PART, Role.ADJECTIVE):
            return False
        before = mention.first - 1 - mention.definite
        preposition, governor = text.lemma[before], text.lemma[text.head[mention.head]]
        if preposition == "at" or preposition in vocabulary.PLACING:
            return not {governor, text.lemma[before - 1]} & vocabulary.AIMING_VERBS
        if preposition in vocabulary.LEADING:
            return governor in vocabulary.MOTION_VERBS and preposition in ("to", "from")
        return preposition in vocabulary.REACHING_VERBS and text.role[mention.head] == Role.OBJECT

    def kind_by_form(self, key: str, cues: Counter[str]) -> Kind | None:
        first, *rest = key.split()
        title = spans.title_of(first)
        speaks = cues["speaks"] >= 2 and cues["speaks"] * 30 > cues["count"]
        is_divine = first in vocabulary.DIVINE or key.rpartition(" ")[2] in vocabulary.DIVINE
        if key in vocabulary.NOT_CAST or (key[:-1] in vocabulary.NOT_CAST and key.endswith("s")):
            return Kind.PERSON if speaks and cues["quoted"] >= max(2, cues["count"] / 40) else Kind.OTHER
        if key.endswith("men") and key[:-3] in vocabulary.NOT_CAST:
            return Kind.GROUP
        if is_divine and not cues["quoted"] and title not in self.civil_titles - titles.FAMILIAR:
            return Kind.OTHER
        if rest and rest[-1] in vocabulary.PLACE_WORDS and not speaks:
            is_personal = len(rest) == 1 and (title or first in GIVEN_NAMES)
            if rest[-1] in vocabulary.SURE_PLACE_WORDS and title not in self.civil_titles:
                is_personal = is_personal and (cues["quoted"] or cues["acts"] * 4 > cues["count"] > 1)
            if not is_personal or cues["located"] * 3 > cues["count"]:
                return Kind.PLACE
        if title and rest:
            is_plural = key.endswith("s") and cues["definite"] * 2 > cues["count"] and "of" not in rest
            is_plural &= title not in ("reverend", "honourable")
            return Kind.GROUP if title in titles.PLURAL or is_plural else Kind.PERSON
        is_attribute = (cues["modifies"] + cues["indefinite"] + cues["located"]) * 2 > cues["count"]
        return Kind.PERSON if title and not is_attribute else None

    def looks_personal(self, key: str) -> bool:
        parts = key.split()
        return (
            parts[0] in GIVEN_NAMES
            or bool(given_names.nicknamer().canonicals_of(parts[0]))
            or parts[-1] in nouns.ANIMATE_NOUNS
            or parts[0].endswith(".") > (parts[0] == "st.")
        )

    def is_given_name(self, word: str) -> bool:
        has_pet_form = bool(given_names.nicknamer().nicknames_of(word))
        return word in GIVEN_NAMES or (has_pet_form and word not in vocabulary.COMMON_SURNAMES)

    def is_common_name(self, word: str) -> bool:
        lists = GIVEN_NAMES, vocabulary.COMMON_SURNAMES, vocabulary.NOT_CAST, titles.TITLES
        lists += vocabulary.PLACE_WORDS, nouns.ANIMATE_NOUNS
        return any(word in listed for listed in lists)

    def parse_name(self, key: str, parts: NameParts) -> Name:
        return name_parts.parse_name(key, parts)

    def parse_name_as_format_1(self, key: str) -> Name:
        return format_1.parse_name(key)

    def takes_article(self, key: str, name: Name) -> bool:
        is_full = name.given in GIVEN_NAMES and bool(name.surname)
        return not (is_full or spans.is_addressed_so(key.split()[0]))

    def name_families(self, given: str) -> set[str]:
        return given_names.families(given)

    def is_pet_name(self, short: str, given: str) -> bool:
        return given_names.is_pet_name(short, given)

    def likely_gender(self, given: str) -> Gender:
        is_feminine = given.endswith(("a", "ette", "elle", "ine")) and not russian_names.full_names(given)
        return Gender.FEMALE if is_feminine else Gender.UNKNOWN

    def pet_stems(self, word: str) -> set[str]:
        return {word.removesuffix(ending) for ending in ("y", "ie", "ey", "sy")} - {word}

    def titles_agree(self, one: str, other: str) -> bool:
        return titles.agree(one, other)

    def family_of(self, key: str) -> str:
        return re.sub(r"(?:(?<=[sxz])e|(?<=[cs]h)e)?s$", "", key)


LANGUAGE = English("en")
