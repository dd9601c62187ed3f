"""English words that show how people are related."""

from ...records.kin import Relation
from ..base import words
from ..kinship import KinshipWords, kin_words

KINSHIP = KinshipWords(
    nouns=kin_words(Relation.PARENT, "father papa dad daddy", "mother mamma mama mom mum", "parent")
    | kin_words(Relation.PARENT, "son", "daughter", "child", is_reversed=True)
    | kin_words(Relation.SPOUSE, "husband widower", "wife widow bride", "spouse")
    | kin_words(Relation.SIBLING, "brother", "sister")
    | kin_words(
        Relation.GRANDPARENT, "grandfather grandpa grandpapa", "grandmother grandma grandmamma granny"
    )
    | kin_words(Relation.GRANDPARENT, "grandson", "granddaughter", "grandchild", is_reversed=True)
    | kin_words(Relation.AUNT, female="aunt auntie")
    | kin_words(Relation.UNCLE, male="uncle")
    | kin_words(Relation.UNCLE, "nephew", "niece", is_reversed=True)
    | kin_words(Relation.COUSIN, either="cousin")
    | kin_words(Relation.STEPPARENT, "stepfather", "stepmother")
    | kin_words(Relation.STEPPARENT, "stepson", "stepdaughter", is_reversed=True)
    | kin_words(Relation.GUARDIAN, either="guardian")
    | kin_words(
        Relation.SERVANT,
        "valet butler footman coachman groom manservant",
        "maid housemaid housekeeper",
        "servant cook",
    ),
    loose_addresses=words("brother sister son daughter child bride widow servant maid guardian parent"),
    spoiling=words(
        """foster adopted adoptive adopt future intended would-be supposed pretended reputed second spiritual
        step great grand god humble obedient"""
    ),
    possessives={"our": 1},
    possessor_prepositions=words("of to"),
    having_verbs=words("have"),
    being_verbs=words("be"),
    marrying=words("marry married wed marriage wedding"),
    betrothing=words("engage engaged betroth betrothed engagement"),
    party_prepositions=words("to with of between"),
    supposing=words(
        """wish hope want mean intend think suppose believe imagine fancy fear expect suspect prevent refuse
        idea thought chance possibility probability prospect notion report rumour project plan scheme offer
        proposal promise question likely impossible possible wish purpose dream say tell
        declare assert assertion feel consent ask go"""
    ),
    supposing_marks=words("though as if till until before perhaps almost never"),
    # In translations.
    feminine_endings={"ova": "ov", "eva": "ev", "nina": "nin", "kina": "kin", "kaya": "ky"},
    wives_titles={
        "": words("mrs madame frau signora senora señora mistress"),
        "sir": words("lady"),
        "lord": words("lady"),
        "earl": words("lady countess"),
        "count": words("countess madame"),
        "viscount": words("lady viscountess"),
        "baron": words("lady baroness"),
        "marquis": words("lady marchioness marquise"),
        "duke": words("duchess"),
        "prince": words("princess"),
    },
)
