"""English titles and ranks."""

from ..base import by_gender, words
from ..naming import TitleWords

_SPELLINGS = {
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
_ABBREVIATIONS = words(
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
_GENDERS = by_gender(
    male=f"""mr master sir lord king prince emperor monsieur herr signor senor señor don father brother uncle
    grandfather grandpa papa friar abbé monsignor rabbi imam sheikh sultan tsar emir rajah
    maharajah abbot {_RANKS} {_LORDS}""",
    female=f"""mrs miss ms misses mistress lady dame queen princess empress madame mademoiselle frau
    fräulein signora signorina senora señora donna mother sister aunt grandmother grandma granny mamma
    widow señorita senorita tsarina begum abbess {_LADIES}""",
    either=f"""comrade citizen dr professor cousin nurse honourable messrs president detective officer agent
    headmaster mx {_POSTS}""",
)
_ALL_RANKS = words(f"{_RANKS} {_POSTS} detective officer agent president")
_RANK_QUALIFIERS = words(
    """acting assistant associate vice rear sub senior special staff petty warrant lance wing flight
    flying air field group squadron police first second third gunnery provost"""
)
_QUALIFIED = words(
    "inspector superintendent constable commissioner officer sergeant corporal lieutenant colonel general "
    "admiral commander agent president"
)
# Words before a number that may be someone's name.
NUMBERED = words("agent number unit subject prisoner patient convict citizen cadet trooper")
_OFFICES = words(f"{_LORDS} {_LADIES} archdeacon dean president governor archbishop ")
_PLURAL = words("misses messrs")
_MARRIED = words("mrs madame mistress widow frau signora senora señora lady") | words(_LADIES)
_MAIDEN = words("miss mademoiselle fräulein signorina")
_BEFORE_GIVEN = words("sir dame king queen prince princess emperor empress don donna friar")
_TERRITORIAL = words(f"{_LORDS} {_LADIES} king queen prince princess emperor empress bishop archbishop dean")
_WITHOUT_ARTICLE = words(
    "mr mrs ms miss sir madame mademoiselle monsieur herr frau signor signora mom mum dad papa mamma mama"
)
# After "your", "his" or "her", these stand for a pronoun.
STYLES = words(
    "grace majesty highness excellency lordship ladyship honour worship eminence holiness reverence"
)
_FAMILIAR = words(
    "uncle aunt cousin father mother brother sister grandfather grandmother grandma grandpa granny papa "
    "mamma nurse honourable comrade citizen"
)

_COMPATIBLE = [
    words("mr master monsieur herr signor senor señor"),
    _MARRIED - words(f"lady {_LADIES}") | {"ms"},
    _MAIDEN | {"ms"},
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


TITLES = TitleWords(
    genders=_GENDERS,
    ranks=_ALL_RANKS,
    spellings=_SPELLINGS,
    abbreviations=_ABBREVIATIONS,
    rank_qualifiers=_RANK_QUALIFIERS,
    qualified=_QUALIFIED,
    offices=_OFFICES,
    plural=_PLURAL,
    married=_MARRIED,
    maiden=_MAIDEN,
    before_given=_BEFORE_GIVEN,
    territorial=_TERRITORIAL,
    without_article=_WITHOUT_ARTICLE,
    familiar=_FAMILIAR,
    weak=words("honourable reverend"),
    childrens=words("master"),
    before_known_given=_FAMILIAR | _MAIDEN | {"lady", "master"},
    seldom_before_given=words("lord mr"),
    compatible=_COMPATIBLE,
)
