"""Russian given names: their short and spoken forms, and the suffixes that make pet names of those."""

import re
from functools import cache

from ...records.mention import Gender

_MALE = """
александр саша шура саня алексаша; алексей алеша леша леня; анатолий толя; андрей андрюша дрюня; антон
антоша тоша; аркадий аркаша; арсений сеня арсюша; артем тема; афанасий афоня; борис боря; вадим вадя;
валентин валя; валерий валера; василий вася василь; вениамин веня; виктор витя; виталий виталя; владимир
володя вова; владислав влад слава; всеволод сева; вячеслав слава; гавриил гаврила гаврило ганя гаврюша;
геннадий гена; георгий жора гоша егор; герасим гера; григорий гриша гриня; даниил данила данило даня; денис
деня; дмитрий митя дима димитрий митрий; евгений женя; егор егорий; емельян емеля; ефим фима; захар захарий;
иван ваня иоанн; игнатий игнат; игорь гоша; илья илюша; иосиф осип ося; кирилл кирила кирюша; константин
костя; кузьма кузя; лаврентий лавруша; лев лева; леонид леня; максим макс; матвей мотя матюша; михаил миша
михайло михайла; никита; николай коля николаша никола; павел паша павлуша павлик; петр петя петруша петро;
прохор проша; роман рома; савелий савва; семен сеня сема; сергей сережа серж; станислав стас; степан степа
стеня; терентий тереша; тимофей тима тимоша; тихон тиша; федор федя; филипп филя; фома; юрий юра; яков яша;
ярослав слава
"""
_FEMALE = """
авдотья дуня евдокия дуся; аграфена груша груня агриппина; агафья агаша; аксинья ксюша; акулина акуля;
александра саша шура саня; алена аля; анастасия настасья настя ася; анна аня анюта нюра нюша; антонина тоня;
валентина валя; варвара варя; вера; виктория вика; галина галя; глафира глаша; дарья даша; евгения женя;
екатерина катерина катя; елена лена леля алена; елизавета лизавета лиза; зинаида зина; ирина ира арина
ариша; клавдия клава; ксения ксюша; лариса лара; лидия лида; лукерья луша; любовь люба; людмила люда мила
люся; маргарита рита; марина; мария марья маша маня маруся; марфа марфуша; матрена мотя матреша; надежда
надя; наталья наталия наташа ната; нина; ольга оля; пелагея поля палаша; полина поля; прасковья параша паша;
светлана света; софья софия соня; степанида стеша; тамара тома; татьяна таня; ульяна уля; федосья феня; юлия
юля
"""
_PET_SUFFIX = re.compile(
    r"(?:[ео]ньк|[ео]чк|ичк|[ую]шечк|[ую]шеньк|[ую]шк|[ую]ш|ишк|[ую]н|[ую]с|ьк|к)[ая]$|ик$|чик$"
)
_ENDING = re.compile(r"(?:ий|ей|ья|ия|[аяйьо])$")


def _rows(listed: str) -> list[list[str]]:
    return [row.split() for row in listed.split(";")]


@cache
def listed_forms() -> dict[str, set[tuple[str, Gender]]]:
    """Each form's full names."""
    table: dict[str, set[tuple[str, Gender]]] = {}
    for listed, gender in ((_MALE, Gender.MALE), (_FEMALE, Gender.FEMALE)):
        for row in _rows(listed):
            for form in row:
                table.setdefault(form, set()).add((row[0], gender))
    return table


@cache
def full_names(name: str) -> frozenset[tuple[str, Gender]]:
    table = listed_forms()
    if name in table:
        return frozenset(table[name])
    stems = {_PET_SUFFIX.sub("", name), re.sub("ка$", "", name)} - {name}
    bases = [stem + ending for stem in stems for ending in ("", "а", "я", "ша", "ь", "ья", "й")]
    return frozenset(full for base in bases for full in table.get(base, ()))


def is_short_form(name: str) -> bool:
    return bool(full_names(name)) and all(
        len(name) <= len(full) - 2 or name.endswith(("ка", "ша")) for full, _ in full_names(name)
    )


def gender_of(name: str) -> Gender:
    genders = {gender for _, gender in full_names(name)}
    return genders.pop() if len(genders) == 1 else Gender.UNKNOWN


@cache
def is_pet_name(short: str, given: str) -> bool:
    if full_names(short) and full_names(given):
        return bool(full_names(short) & full_names(given))
    # Off the list, a pet name keeps the first letters: Аглаша for Аглая.
    stem = _PET_SUFFIX.sub("", short)
    stem = _ENDING.sub("", short) if stem == short else stem
    is_short = short[-1] in "ая" and (stem != short[:-1] or len(stem) <= 4)
    return is_short and len(stem) >= 3 and given.startswith(stem) and given != stem
