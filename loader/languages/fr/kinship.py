"""French words that show how people are related."""

from ...records.kin import Relation
from ..base import words
from ..kinship import KinshipWords, kin_words

KINSHIP = KinshipWords(
    nouns=kin_words(Relation.PARENT, "père papa", "mère maman")
    | kin_words(Relation.PARENT, "fils", "fille", "enfant", is_reversed=True)
    | kin_words(Relation.SPOUSE, "mari époux veuf", "femme épouse veuve")
    | kin_words(Relation.SIBLING, "frère", "sœur soeur")
    | kin_words(Relation.GRANDPARENT, "grand-père aïeul", "grand-mère aïeule")
    | kin_words(Relation.GRANDPARENT, "petit-fils", "petite-fille", is_reversed=True)
    | kin_words(Relation.AUNT, female="tante")
    | kin_words(Relation.UNCLE, male="oncle")
    | kin_words(Relation.UNCLE, "neveu", "nièce", is_reversed=True)
    | kin_words(Relation.COUSIN, "cousin", "cousine")
    | kin_words(Relation.STEPPARENT, female="marâtre")
    | kin_words(Relation.GUARDIAN, "tuteur", "tutrice")
    | kin_words(Relation.SERVANT, "valet laquais cocher serviteur", "servante bonne cuisinière", "domestique")
    | kin_words(Relation.BETROTHED, "fiancé", "fiancée"),
    loose_addresses=words("père mère frère sœur soeur fils fille enfant femme veuve bonne serviteur"),
    spoiling=words("adoptif futur prétendu spirituel nourricier second premier jeune humble brave"),
    possessives={"notre": 1},
    possessor_prepositions=words("de"),
    having_verbs=words("avoir"),
    being_verbs=words("être"),
    marrying=words("épouser marier mariage noce"),
    betrothing=words("fiancer fiançailles"),
    party_prepositions=words("à avec de entre"),
    supposing=words(
        """vouloir souhaiter désirer espérer penser songer croire supposer imaginer craindre refuser empêcher
        promettre proposer rêver devoir pouvoir falloir aller dire idée projet bruit promesse espoir"""
    ),
    supposing_marks=words("si comme peut-être presque jamais avant"),
    wives_titles={
        "": words("madame mère veuve dame"),
        "duc": words("duchesse madame"),
        "marquis": words("marquise madame"),
        "comte": words("comtesse madame"),
        "vicomte": words("vicomtesse madame"),
        "baron": words("baronne madame"),
        "prince": words("princesse madame"),
    },
)
