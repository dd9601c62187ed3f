"""German words that show how people are related."""

from ...records.kin import Relation
from ..base import words
from ..kinship import KinshipWords, kin_words

KINSHIP = KinshipWords(
    nouns=kin_words(Relation.PARENT, "vater papa", "mutter mama")
    | kin_words(Relation.PARENT, "sohn", "tochter", "kind", is_reversed=True)
    | kin_words(
        Relation.SPOUSE, "mann gatte gemahl ehemann witwer", "frau gattin gemahlin ehefrau weib witwe"
    )
    | kin_words(Relation.SIBLING, "bruder", "schwester")
    | kin_words(Relation.GRANDPARENT, "großvater", "großmutter")
    | kin_words(Relation.GRANDPARENT, "enkel", "enkelin", is_reversed=True)
    | kin_words(Relation.AUNT, female="tante")
    | kin_words(Relation.UNCLE, male="onkel oheim")
    | kin_words(Relation.UNCLE, "neffe", "nichte", is_reversed=True)
    | kin_words(Relation.COUSIN, "vetter cousin", "base cousine kusine")
    | kin_words(Relation.STEPPARENT, "stiefvater", "stiefmutter")
    | kin_words(Relation.GUARDIAN, "vormund")
    | kin_words(Relation.SERVANT, "diener kutscher knecht", "dienerin magd zofe köchin haushälterin")
    | kin_words(Relation.BETROTHED, "bräutigam", "braut"),
    loose_addresses=words("bruder schwester sohn tochter kind mann frau weib witwe diener braut"),
    spoiling=words("künftig zukünftig angeblich geistlich zweit gnädig gnädigst gehorsam ergeben"),
    possessives={"unser": 1},
    possessor_prepositions=words("von"),
    having_verbs=words("haben"),
    being_verbs=words("sein"),
    marrying=words("heiraten verheiraten vermählen heirat hochzeit"),
    betrothing=words("verloben verlobung"),
    party_prepositions=words("mit von zwischen"),
    supposing=words(
        """wollen wünschen hoffen denken glauben meinen fürchten versprechen träumen sollen können sagen
        gedanke plan absicht gerücht möglichkeit"""
    ),
    supposing_marks=words("ob wenn vielleicht beinahe fast nie bevor ehe"),
    wives_titles={
        "": words("frau madame witwe"),
        "herzog": words("herzogin"),
        "fürst": words("fürstin"),
        "graf": words("gräfin"),
        "baron": words("baronin frau"),
        "freiherr": words("freifrau baronin frau"),
        "konsul": words("konsulin frau"),
        "geheimrat": words("geheimrätin frau"),
    },
)
