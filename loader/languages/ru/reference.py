"""Russian words that show what pronouns and descriptions may mean."""

from ..base import words
from ..reference import ReferenceWords

_ELDERS = words(
    """отец мать дядя дядюшка тетя тетка тетушка дед дедушка бабушка папа мама папенька маменька папаша
    мамаша отчим мачеха"""
)
_SPOUSES = words("муж жена супруг супруга")
_CHILDREN = words("сын дочь дочка племянник племянница внук внучка")

REFERENCE = ReferenceWords(
    introducing=words("один какой-то некий другой какой-нибудь"),
    quantifying=words("всякий каждый любой никакой такой какой иной"),
    pointing=words("этот тот сей"),
    kin=_ELDERS | _SPOUSES | _CHILDREN | words("брат сестра зять тесть теща свекровь невестка кузен кузина"),
    elders=_ELDERS,
    spouses=_SPOUSES,
    children=_CHILDREN,
    feminine_ending="а",
    relations=words(
        """друг подруга приятель приятельница товарищ сосед соседка гость гостья хозяин хозяйка спутник
        спутница собеседник собеседница враг соперник соперница жених невеста знакомый посетитель"""
    ),
    anyone=words(
        """человек мужчина женщина девушка девочка девица мальчик ребенок парень юноша господин дама барышня
        старик старуха старичок старушка малый"""
    ),
    animals=words("собака пес кошка кот лошадь конь волк медведь птица мышь крыса свинья осел муха зверь"),
    comparing=words("как словно будто точно чем"),
    also_plural=words("им ним"),
    things_have_gender=True,
)
