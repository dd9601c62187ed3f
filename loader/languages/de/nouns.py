"""German common nouns for people and animals."""

from ..base import by_gender, words
from ..nouns import NounWords

_GENERIC_MALE = """mann herr junge knabe bursche jüngling kerl vater papa sohn bruder gatte gemahl onkel
    oheim neffe großvater enkel vetter cousin schwager schwiegervater schwiegersohn stiefvater pate
    bräutigam witwer greis liebhaber"""
_GENERIC_FEMALE = """frau dame mädchen mädel fräulein weib mutter mama tochter schwester gattin gemahlin
    tante nichte großmutter enkelin base cousine kusine schwägerin schwiegermutter schwiegertochter
    stiefmutter patin braut"""
# Each has a feminine in "-in".
_COMPANIONS = "freund nachbar begleiter besucher feind gegner leser zuhörer"
_CALLINGS = """könig kaiser herzog fürst baron general major pastor pfarrer doktor professor direktor rektor
    inspektor kommissar präsident minister senator konsul lehrer schüler student erzieher diener wirt
    gärtner kutscher müller bäcker schneider schuster fischer jäger förster pächter verwalter arbeiter
    händler apotheker richter dichter maler sänger schauspieler tänzer künstler musiker meister bürger
    bettler räuber dieb mörder held hirt wächter reiter"""
_GENERIC = "kind mensch person gast alte kleine fremde geliebte verlobte kranke liebling kamerad kollege"
ANIMALS = words("hund katze kater pferd esel wolf fuchs bär löwe affe vogel maus ratte")


def _feminine(nouns: str) -> str:
    return " ".join(noun + "in" for noun in nouns.split())


GENERIC_NOUNS = words(f"{_GENERIC_MALE} {_GENERIC_FEMALE} {_GENERIC} {_COMPANIONS} {_feminine(_COMPANIONS)}")

NOUNS = NounWords(
    by_gender(
        male=f"""{_GENERIC_MALE} {_COMPANIONS} {_CALLINGS} graf freiherr prinz ritter junker oberst leutnant
        oberleutnant kapitän admiral feldwebel fähnrich offizier soldat matrose gendarm polizist arzt anwalt
        advokat notar assessor hofrat geheimrat landrat justizrat kommerzienrat sanitätsrat amtsrat baurat
        magister priester prediger pater kaplan bischof papst mönch abt küster kantor bauer knecht schmied
        koch kellner portier bote geselle lehrling beamte vormund riese zwerg""",
        female=f"""{_GENERIC_FEMALE} {_feminine(_COMPANIONS)} {_feminine(_CALLINGS)} gräfin prinzessin
        komtesse baronesse rätin geheimrätin hofrätin witwe jungfer mamsell madame magd zofe amme köchin
        bäuerin haushälterin gouvernante kellnerin ärztin nonne äbtissin herrin hexe fee""",
        either=f"{_GENERIC} {' '.join(sorted(ANIMALS))}",
    ),
    endings=by_gender(
        "mann herr meister knecht diener lehrer händler arzt", "frau mädchen dame tochter meisterin rätin"
    ),
    exceptions=words("jedermann"),
)
