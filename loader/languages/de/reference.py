"""German words that show what pronouns and descriptions may mean."""

from ..base import by_gender, words
from ..reference import ReferenceWords
from .nouns import ANIMALS

_ELDERS = words(
    "vater mutter papa mama onkel oheim tante großvater großmutter stiefvater stiefmutter pate patin"
)
_SPOUSES = words("mann frau gatte gattin gemahl gemahlin weib")
_CHILDREN = words("sohn tochter neffe nichte enkel enkelin")

REFERENCE = ReferenceWords(
    introducing=words("ein ander anderer irgendein"),
    quantifying=words("kein jeder solch solcher welch welcher mancher"),
    pointing=words("dieser jener"),
    kin=_ELDERS
    | _SPOUSES
    | _CHILDREN
    | words("bruder schwester vetter base cousin cousine schwager schwägerin"),
    elders=_ELDERS,
    spouses=_SPOUSES,
    children=_CHILDREN,
    relations=words(
        """freund freundin nachbar nachbarin begleiter begleiterin gast besucher wirt wirtin liebhaber
        geliebte herrin feind gegner vormund schüler kamerad kollege braut bräutigam"""
    ),
    anyone=words(
        "mann frau weib herr dame fräulein mädchen mädel junge knabe bursche kerl kind mensch alte kleine"
    ),
    animals=ANIMALS,
    comparing=words("wie als"),
    gendered_articles=by_gender("", "die eine meine seine ihre"),
    things_have_gender=True,
)
