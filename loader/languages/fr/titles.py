"""French titles and ranks."""

from ..base import by_gender, words
from ..naming import TitleWords

_RANKS = """capitaine colonel commandant général lieutenant sous-lieutenant sergent caporal major maréchal
    amiral adjudant brigadier"""
_POSTS = """docteur professeur président juge commissaire inspecteur abbé curé chanoine évêque cardinal
    pasteur préfet"""
_LORDS = "duc marquis comte vicomte baron chevalier prince"
_LADIES = "duchesse marquise comtesse vicomtesse baronne princesse maréchale présidente générale"
_FAMILIAR = words("oncle tante cousin cousine papa maman frère sœur citoyen citoyenne grand-père grand-mère")
_MARRIED = words(f"madame veuve mistress mrs lady dame mère {_LADIES}")
_MAIDEN = words("mademoiselle demoiselle miss")

TITLES = TitleWords(
    genders=by_gender(
        male=f"""monsieur messieurs sieur maître monseigneur messire seigneur sire père frère oncle cousin
        papa grand-père citoyen roi empereur dom don lord sir signor {_RANKS} {_POSTS} {_LORDS}""",
        female=f"""madame mesdames mademoiselle mesdemoiselles demoiselle dame veuve mère sœur tante cousine
        maman grand-mère citoyenne reine impératrice doña lady miss mistress mrs signora {_LADIES}""",
    ),
    spellings={
        "m": "monsieur", "mr": "monsieur", "m'sieu": "monsieur", "mm": "messieurs", "mme": "madame",
        "mame": "madame", "mmes": "mesdames", "mlle": "mademoiselle", "melle": "mademoiselle",
        "mam'zelle": "mademoiselle", "mamselle": "mademoiselle", "mlles": "mesdemoiselles",
        "mgr": "monseigneur", "dr": "docteur", "soeur": "sœur", "maitre": "maître", "dona": "doña",
    },
    abbreviations=words("m mm mr mme mmes mlle mlles mgr dr mrs"),
    in_lower_case=True,
    weak=words("monsieur madame monseigneur"),
    plural=words("messieurs mesdames mesdemoiselles"),
    married=_MARRIED,
    maiden=_MAIDEN,
    of_namesakes=words("cousin cousine"),
    familiar=_FAMILIAR,
    before_given=words("roi reine empereur impératrice don doña sir frère sœur"),
    before_known_given=_FAMILIAR | _MAIDEN | words(f"monsieur madame maître dame père {_LORDS} {_LADIES}"),
    territorial=words(
        f"""monsieur messieurs madame mesdames mademoiselle mesdemoiselles monseigneur sire sieur roi reine
        abbé cardinal général colonel maréchal président {_LORDS} {_LADIES}"""
    ),
    without_article=words("monsieur madame mademoiselle monseigneur"),
    compatible=[
        words("monsieur sieur maître père signor messire seigneur"),
        words("madame veuve dame mère mistress mrs signora"),
        _MAIDEN,
        words("abbé curé père chanoine"),
        words("monseigneur évêque cardinal"),
        *({"monsieur", rank} for rank in f"{_RANKS} {_POSTS} {_LORDS}".split()),
        *({"madame", rank} for rank in _LADIES.split()),
    ],
)  # fmt: skip
