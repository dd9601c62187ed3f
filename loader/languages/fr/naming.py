"""The words that French names are made of."""

from ..base import words
from ..naming import NamingWords, PlaceWords
from .given_names import GIVEN
from .titles import TITLES

_DIVINE = words("dieu jésus christ jésus-christ seigneur providence ciel vierge éternel créateur sauveur")

NAMING = NamingWords(
    titles=TITLES,
    given=GIVEN,
    places=PlaceWords(
        first=words("rue boulevard avenue quai faubourg place impasse ruelle carrefour pont"),
        placing=words("en dans"),
        aiming_verbs=words("croire espérer confiance foi voir trouver changer déguiser aimer"),
        leading=words("à au aux de du vers pour"),
        motion_verbs=words(
            """aller venir revenir retourner partir arriver rentrer rendre habiter demeurer vivre rester
            séjourner établir installer naître mourir descendre voyager voyage route séjour retour départ"""
        ),
        marking=words("à au aux"),
        reaching_verbs=words("habiter traverser gagner atteindre"),
    ),
    common_surnames=words(
        """martin bernard thomas petit robert richard durand dubois moreau laurent simon michel lefebvre leroy
        roux david bertrand morel fournier girard bonnet dupont lambert fontaine rousseau vincent"""
    ),
    not_names=words(
        """je j' tu il elle on nous vous ils elles me m' te t' se s' moi toi lui eux y en le la les l' un une
        des du de d' au aux à ce c' cet cette ces cela ça ceci celui celle ceux mon ma mes ton ta tes son sa
        ses notre nos votre vos leur leurs et ou où mais donc or ni car que qu' qui quoi dont quand comme
        comment pourquoi si ne n' non oui pas dans sur sous par pour avec sans chez vers après avant depuis
        puis alors enfin ainsi aussi cependant pourtant tout tous toute toutes rien personne quel quelle
        voici voilà ah oh eh hé ha ho ô hein hélas bah bast chut fi holà hum ouf pouah parbleu morbleu
        pardieu pardi sacrebleu sapristi diable bravo adieu bonjour bonsoir merci pardon allons tiens tenez
        voyons celui-ci celle-ci celui-là celle-là elle-même lui-même moi-même vous-même est-ce chapitre"""
    ),
    not_cast=_DIVINE
    | words(
        """pâques toussaint pentecôte carême bible évangile église état république empire révolution nature
        fortune amour mort satan majesté altesse excellence éminence français française anglais anglaise
        allemand allemande italien italienne espagnol espagnole russe prussien parisien parisienne romain
        suisse grec turc juif arabe américain chinois"""
    ),
    divine=_DIVINE - {"seigneur"},
    particles=words("de d' du des la le van von der di da del della ben"),
    common_particles=words("de d' du des la le"),
    suffixes={"père": "père", "mère": "mère", "fils": "fils"},
    parting_suffixes=words("père mère"),
    definite_articles=words("le au du"),
    indefinite_articles=words("un une"),
    people_take_articles=True,
    family_articles=("les", "des", "aux"),
)
