"""French words of the stage."""

from ..base import words
from ..drama import DramaWords, counted, pairs, phrases

DRAMA = DramaWords(
    acts=words("acte"),
    scenes=words("scène scene tableau"),
    prologues=words("prologue épilogue intermède"),
    # Capitals often lack their accents.
    ordinals=counted("premier deuxiem troisiem quatriem cinquiem sixiem septiem", "e"),
    persons=phrases("personnages, acteurs, personnes, distribution"),
    endings=phrases("fin"),
    directions=phrases(
        """entrent, il sort, elle sort, ils sortent, elles sortent, rideau, la toile, les mêmes,
        les précédents, le théâtre, la scène, un temps, un silence, même décor"""
    ),
    the_same=phrases("les mêmes, les précédents"),
    entering=words("entre entrent entrant rentre"),
    leaving=words("sort sortent"),
    asides=words("part seul seule"),
    towards=words("à au"),
    everyone=words("tous toutes ensemble"),
    not_labels=words("oui non eh bien quoi hélas rien chapitre"),
    parties=words("je j me moi mon ma mes nous notre tu te toi ton ta tes vous votre vos"),
    articles=words("le la les l un une"),
    conjunctions=words("et"),
    links=words("de d du des"),
    particles=words("de"),
    voices=words("voix"),
    short_titles=pairs("m:monsieur mme:madame mlle:mademoiselle me:maître"),
    distinguishing=words(
        """premier première second seconde deuxième troisième autre jeune vieux petit madame mme mademoiselle
        mlle comtesse marquise reine ombre fils fille mère père valet"""
    ),
    his=words("son sa ses"),
    her=words("son sa ses"),
    their=words("leur leurs"),
    former=words("feu"),
    plural_kin=pairs("filles:fille enfants:enfant frères:frère sœurs:sœur neveux:neveu nièces:nièce"),
)
