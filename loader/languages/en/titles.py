"""English titles and ranks."""

from ..base import by_gender, words

# Each spelling of a title, and the one that stands for it.
SPELLINGS = {
    "mister": "mr", "mistah": "mr", "missus": "mrs", "missis": "mrs",
    "doctor": "dr", "capt": "captain", "col": "colonel",
    "gen": "general", "lieut": "lieutenant", "lt": "lieutenant", "sgt": "sergeant", "serjeant": "sergeant",
    "prof": "professor", "rev": "reverend", "revd": "reverend", "mme": "madame", "madam": "madame",
    "mlle": "mademoiselle", "mdlle": "mademoiselle", "mons": "monsieur", "hon": "honourable",
    "honorable": "honourable", "auntie": "aunt", "aunty": "aunt", "marquess": "marquis", "maj": "major",
    "insp": "inspector", "supt": "superintendent", "cpl": "corporal", "pvt": "private",
    "cmdr": "commander", "adm": "admiral", "gov": "governor", "fr": "father", "czar": "tsar",
    "sheik": "sheikh", "dci": "inspector", "wpc": "constable",
}  # fmt: skip
ABBREVIATIONS = words(
    "mr mrs ms dr st capt col gen lieut lt sgt prof rev revd mme mlle mdlle mons hon maj messrs "
    "insp supt cpl pvt cmdr adm gov fr mx"
)

_RANKS = """captain colonel major general admiral lieutenant sergeant corporal commodore commander
    ensign reverend bishop archbishop archdeacon dean canon parson vicar rector cardinal pastor deacon
    squire judge alderman senator governor farmer"""
_POSTS = """magistrate mayor sheriff marshal superintendent commissioner chancellor ambassador minister
    director principal chief deputy prefect councillor counsellor chairman brigadier private cadet
    trooper midshipman warden elder inspector constable"""
_LORDS = "duke marquis earl count viscount baron"
_LADIES = "duchess marchioness marquise countess viscountess baroness"
TITLES = by_gender(
    male=f"""mr master sir lord king prince emperor monsieur herr signor senor señor don father brother uncle
    grandfather grandpa papa friar abbé monsignor rabbi imam sheikh sultan tsar emir rajah
    maharajah abbot {_RANKS} {_LORDS}""",
    female=f"""mrs miss ms misses mistress lady dame queen princess empress madame mademoiselle frau
    fräulein signora signorina senora señora donna mother sister aunt grandmother grandma granny mamma
    widow señorita senorita tsarina begum abbess {_LADIES}""",
    either=f"""comrade citizen dr professor cousin nurse honourable messrs president detective officer agent
    headmaster mx {_POSTS}""",
)
# In a rank of several words, the last stands for all: "Detective Chief Inspector" is "Inspector".
RANKS = words(f"{_RANKS} {_POSTS} detective officer agent president")
RANK_QUALIFIERS = words(
    """acting assistant associate vice rear sub senior special staff petty warrant lance wing flight
    flying air field group squadron police first second third gunnery provost"""
)
QUALIFIED = words(
    "inspector superintendent constable commissioner officer sergeant corporal lieutenant colonel general "
    "admiral commander agent president"
)
# Words before a number that may be someone's name.
NUMBERED = words("agent number unit subject prisoner patient convict citizen cadet trooper")
OFFICES = words(f"{_LORDS} {_LADIES} archdeacon dean president governor archbishop ")
PLURAL = words("misses messrs")
MARRIED = words("mrs madame mistress widow frau signora senora señora lady") | words(_LADIES)
MAIDEN = words("miss mademoiselle fräulein signorina")
# Titles that go with a given name, and those that may go with "of" and a place.
BEFORE_GIVEN = words("sir dame king queen prince princess emperor empress don donna friar")
TERRITORIAL = words(f"{_LORDS} {_LADIES} king queen prince princess emperor empress bishop archbishop dean")
# Nobody is "the" so and so, unless a word comes between: "the late Mr. Thorne".
WITHOUT_ARTICLE = words(
    "mr mrs ms miss sir madame mademoiselle monsieur herr frau signor signora mom mum dad papa mamma mama"
)
# After "your", "his" or "her", these stand for a pronoun.
STYLES = words(
    "grace majesty highness excellency lordship ladyship honour worship eminence holiness reverence"
)
# A relative may be called so, whatever the title that others use.
FAMILIAR = words(
    "uncle aunt cousin father mother brother sister grandfather grandmother grandma grandpa granny papa "
    "mamma nurse honourable comrade citizen"
)

# One person may bear any two titles from one set.
_COMPATIBLE = [
    words("mr master monsieur herr signor senor señor"),
    MARRIED - words(f"lady {_LADIES}") | {"ms"},
    MAIDEN | {"ms"},
    *(
        {"dr", "reverend", rank}
        for rank in words("bishop archdeacon dean canon parson vicar rector professor")
    ),
    *({"lord", rank} for rank in _LORDS.split()),
    *({"lady", rank} for rank in _LADIES.split()),
    *(
        {"mr", rank}
        for rank in (
            words(f"{_RANKS} {_POSTS} dr professor detective")
            - words("colonel general admiral major captain")
        )
    ),
    *({"monsieur", rank} for rank in _LORDS.split()),
]


def agree(one: str, other: str) -> bool:
    if not one or not other or one == other or one in FAMILIAR or other in FAMILIAR:
        return True
    return any(one in titles and other in titles for titles in _COMPATIBLE)
