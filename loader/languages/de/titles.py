"""German titles and ranks."""

from ..base import by_gender, words
from ..naming import TitleWords

_RANKS = """hauptmann oberst major general leutnant oberleutnant rittmeister kapitän admiral wachtmeister
    feldwebel fähnrich"""
_POSTS = """doktor professor pastor pfarrer pater kaplan bischof kantor rektor direktor inspektor kommissar
    präsident minister senator konsul bürgermeister amtmann assessor rat hofrat geheimrat landrat justizrat
    kommerzienrat sanitätsrat amtsrat baurat magister apotheker förster oberförster"""
_LORDS = "herzog fürst graf baron freiherr ritter prinz junker marquis"
_LADIES = "herzogin fürstin gräfin baronin freifrau marquise"
_WIVES = """rätin geheimrätin hofrätin konsulin senatorin majorin generalin pastorin pfarrerin doktorin
    professorin ministerin präsidentin direktorin rektorin bürgermeisterin"""
_FAMILIAR = words("onkel oheim tante vetter base cousin cousine papa mama vater mutter bruder schwester")
_MARRIED = words(f"frau madame witwe mrs lady {_LADIES} {_WIVES}")
_MAIDEN = words("fräulein jungfer mamsell demoiselle mademoiselle miss komtesse baronesse")
_MALE = f"""herr meister monsieur sir lord don könig kaiser onkel oheim vetter cousin papa vater bruder
    großvater {_RANKS} {_POSTS} {_LORDS}"""

TITLES = TitleWords(
    genders=by_gender(
        male=f"{_MALE} herren",
        female=f"""{" ".join(sorted(_MARRIED | _MAIDEN))} königin kaiserin prinzessin tante base cousine
        mama mutter schwester großmutter""",
    ),
    spellings={
        **{title + "s": title for title in _MALE.split()},
        **{title + "en": title for title in ("graf", "fürst", "prinz", "präsident", "oberst")},
        "herrn": "herr", "freiherrn": "freiherr", "hr": "herr", "frl": "fräulein", "fräuleins": "fräulein",
        "dr": "doktor", "doctor": "doktor", "prof": "professor", "lieutenant": "leutnant", "madam": "madame",
        "miß": "miss", "komteß": "komtesse", "prinzeß": "prinzessin",
    },
    abbreviations=words("hr frl dr prof st mrs"),
    weak=words("herr"),
    plural=words("herren"),
    married=_MARRIED,
    maiden=_MAIDEN,
    of_namesakes=words("vetter base cousin cousine"),
    familiar=_FAMILIAR,
    before_given=words("könig königin kaiser kaiserin prinz prinzessin don sir pater"),
    before_known_given=_FAMILIAR | _MAIDEN | words(f"herr frau meister {_LORDS} {_LADIES}"),
    territorial=words(f"""herr herren frau fräulein könig königin prinzessin {_RANKS} {_POSTS} {_LORDS}
    {_LADIES} {_WIVES}"""),
    without_article=words("herr frau fräulein"),
    compatible=[
        _MAIDEN,
        words("pastor pfarrer"),
        words("baron freiherr"),
        *({"herr", rank} for rank in f"meister monsieur {_RANKS} {_POSTS} {_LORDS}".split()),
        *({rank, post} for rank in ("doktor", *_LORDS.split()) for post in f"{_RANKS} {_POSTS}".split()),
        *({"frau", rank} for rank in _MARRIED),
    ],
)  # fmt: skip
