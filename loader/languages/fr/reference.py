"""French words that show what pronouns and descriptions may mean."""

from ..base import by_gender, words
from ..reference import ReferenceWords
from .nouns import ANIMALS

_ELDERS = words(
    "père mère papa maman oncle tante grand-père grand-mère parrain marraine beau-père belle-mère"
)
_SPOUSES = words("mari femme époux épouse")
_CHILDREN = words("fils fille neveu nièce petit-fils petite-fille filleul filleule gendre bru belle-fille")

REFERENCE = ReferenceWords(
    introducing=words("un autre quelque certain"),
    quantifying=words("aucun chaque nul tel quel"),
    pointing=words("ce"),
    kin=_ELDERS | _SPOUSES | _CHILDREN | words("frère sœur soeur cousin cousine beau-frère belle-sœur"),
    elders=_ELDERS,
    spouses=_SPOUSES,
    children=_CHILDREN,
    relations=words(
        """ami amie compagnon compagne camarade voisin voisine visiteur hôte hôtesse amant amante maître
        maîtresse patron rival rivale ennemi tuteur élève client interlocuteur fiancé fiancée"""
    ),
    anyone=words(
        """homme femme garçon fille fillette dame demoiselle monsieur enfant gamin gamine gars bonhomme
        vieillard vieux vieille petite"""
    ),
    animals=ANIMALS,
    comparing=words("comme"),
    gendered_articles=by_gender("le un ce cet du au", "la une cette ma ta sa"),
    things_have_gender=True,
)
