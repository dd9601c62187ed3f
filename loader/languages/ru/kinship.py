"""Russian words that show how people are related."""

from ...records.kin import Relation
from ..base import words
from ..kinship import KinshipWords, kin_words

KINSHIP = KinshipWords(
    nouns=kin_words(
        Relation.PARENT,
        "отец папа папенька папаша папочка родитель батюшка",
        "мать мама маменька мамаша мамочка матушка родительница",
    )
    | kin_words(Relation.PARENT, "сын сынок сыночек", "дочь дочка доченька", "ребенок", is_reversed=True)
    | kin_words(Relation.SPOUSE, "муж", "жена супруга вдова", "супруг")
    | kin_words(Relation.SIBLING, "брат братец", "сестра сестрица сестричка")
    | kin_words(Relation.GRANDPARENT, "дед дедушка", "бабушка бабка")
    | kin_words(Relation.GRANDPARENT, "внук", "внучка", is_reversed=True)
    | kin_words(Relation.AUNT, female="тетя тетка тетушка тетенька")
    | kin_words(Relation.UNCLE, male="дядя дядюшка дяденька")
    | kin_words(Relation.UNCLE, "племянник", "племянница", is_reversed=True)
    | kin_words(Relation.COUSIN, "кузен", "кузина")
    | kin_words(Relation.STEPPARENT, "отчим", "мачеха")
    | kin_words(Relation.STEPPARENT, "пасынок", "падчерица", is_reversed=True)
    | kin_words(Relation.GUARDIAN, "опекун", "опекунша")
    | kin_words(Relation.GUARDIAN, "воспитанник", "воспитанница", is_reversed=True)
    | kin_words(
        Relation.SERVANT, "слуга лакей камердинер кучер денщик дворецкий", "служанка горничная кухарка"
    )
    | kin_words(Relation.BETROTHED, "жених", "невеста"),
    loose_addresses=words(
        """батюшка матушка отец мать брат братец сын сынок дочка ребенок дед дедушка бабушка бабка дядя
        дяденька тетенька вдова слуга жених невеста"""
    ),
    spoiling=words(
        """приемный названый названный крестный будущий духовный молочный двоюродный троюродный посаженый
        покорный покорнейший мнимый"""
    ),
    possessives={"мой": 1, "наш": 1, "твой": 2, "ваш": 2, "свой": 3},
    possessor_prepositions=words("у"),
    having_verbs=words("иметь"),
    being_verbs=words("быть был была было были есть стать оказаться приходиться доводиться"),
    drops_possessives=True,
    marrying=words("жениться женатый женат замуж замужем обвенчаться повенчаться свадьба женитьба брак"),
    marrying_adverbs=words("замуж"),
    betrothing=words("обручиться обручить помолвить помолвка сосватать"),
    party_prepositions=words("на за с со"),
    supposing=words(
        """хотеть желать думать намереваться собираться надеяться бояться решиться обещать мечтать мысль
        намерение предложение слух проект возможность должный"""
    ),
    supposing_marks=words("будто словно точно бы пусть почти"),
    feminine_endings={"ова": "ов", "ева": "ев", "ина": "ин", "ына": "ын", "ая": "ий"},
    wives_titles={
        "князь": words("княгиня"),
        "граф": words("графиня"),
        "барон": words("баронесса"),
        "генерал": words("генеральша"),
        "капитан": words("капитанша"),
    },
)
