"""French words that show what describes a character."""

from ..base import words
from ..describing import DescribingWords

DESCRIBING = DescribingWords(
    linking_verbs=words("être devenir sembler paraître rester demeurer"),
    hedges=words("guère si comme comment moins ni jamais peut-être"),
    fancying_verbs=words(
        "feindre souhaiter imaginer figurer supposer rêver espérer craindre douter nier croire"
    ),
    empty_adjectives=words(
        """même tel autre tout seul premier second dernier prochain sûr certain capable incapable prêt présent
        absent cher propre vrai pareil quel mort vivant possible défunt"""
    ),
    empty_roles=words(
        "homme femme monsieur madame mademoiselle dame individu personnage chéri chérie lecteur"
    ),
    empty_possessions=words("tour côté part compte nom place aise égard mieux insu gré tort façon manière"),
    owning_prepositions=words("de"),
)
