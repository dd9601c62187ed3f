"""Russian words that show what describes a character."""

from functools import lru_cache

from ..base import words
from ..describing import DescribingWords
from .declension import analyser


@lru_cache(maxsize=100_000)
def _adjective_form(word: str) -> str:
    """The full masculine one. A participle stays a participle."""
    for parse in analyser().parse(word):
        if parse.tag.POS in ("ADJF", "ADJS"):
            return parse.normal_form.replace("ё", "е")
        if parse.tag.POS in ("PRTF", "PRTS") and (full := parse.inflect({"PRTF", "masc", "sing", "nomn"})):
            return full.word.replace("ё", "е")
    return word


DESCRIBING = DescribingWords(
    linking_verbs=words("быть стать становиться казаться оказаться остаться оставаться сделаться выглядеть"),
    hedges=words("будто словно точно как ли бы если ни вряд едва"),
    fancying_verbs=words("притворяться притвориться желать вообразить воображать мечтать надеяться бояться"),
    empty_adjectives=words(
        """сам самый весь тот этот такой другой один первый второй последний свой должный должен сама готовый
        правый нужный похожий способный согласный уверенный который какой виноватый
        милый любезный дорогой многоуважаемый любезнейший прежний покойный"""
    ),
    empty_roles=words(
        "человек мужчина женщина господин госпожа сударь сударыня лицо существо батюшка матушка"
    ),
    empty_possessions=words("сторона счет очередь имя время раз дело место превосходительство сиятельство"),
    adjective_form=_adjective_form,
    reflexive_possessives=words("свой"),
)
