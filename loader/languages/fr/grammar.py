"""French words that show what a clause says."""

from ..base import words
from ..grammar import GrammarWords

GRAMMAR = GrammarWords(
    relative_pronouns=words("qui lequel"),
    fulfilling_verbs=words(
        "commencer mettre continuer finir aller venir courir parvenir réussir hâter empresser"
    ),
    promising_verbs=words("promettre jurer offrir menacer"),
    conditions=words("si"),
    staying_verbs=words(
        """être rester demeurer habiter vivre loger dîner coucher séjourner établir installer naître mourir
        attendre rencontrer visiter aller venir revenir retourner partir arriver entrer rentrer sortir rendre
        quitter gagner atteindre traverser passer courir marcher promener descendre monter voyager arrêter"""
    ),
    placing_prepositions=words("à au aux en dans"),
    leading_prepositions=words("de du vers par pour sur jusque"),
    absent_verbs=words(
        """rêver penser songer parler entendre lire écrire dire demander savoir connaître rappeler oublier
        croire vouloir désirer aimer préférer envoyer expédier commander regarder acheter vendre"""
    ),
    accompanying_prepositions=words("avec"),
    place_nouns=words("maison chambre hôtel auberge château ferme ville village jardin parc église"),
    keeps_subjects=True,
)
