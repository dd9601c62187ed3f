"""The title, given name and surname in an English name."""

from ...records.mention import Gender
from ...records.names import Name
from ..base import NameParts
from . import russian_names, spans, titles, vocabulary
from .given_names import GIVEN_NAMES


def parse_name(key: str, parts: NameParts) -> Name:
    rest = [word.rstrip(".") for word in key.split()]
    if len(rest) == 1 and rest[0].count("-") > 1:
        # "Jack-the-Lad" may be cut to either end.
        rest = [word for word in rest[0].split("-") if word and word not in vocabulary.NOT_NAMES] or rest
    suffix = rest.pop() if len(rest) > 1 and rest[-1] in ("jr", "sr") else ""
    # "Mr. Dean", "my Lord Duke" and "the French Count" have no name in them.
    if (
        len(rest) == 2
        and rest[1] in titles.OFFICES
        and rest[0] not in GIVEN_NAMES
        and rest[0] not in titles.MARRIED | titles.MAIDEN
    ):
        rest = rest[1:]
    borne: list[str] = []
    while rest and (
        (spans.title_of(rest[0]) and (len(rest) > 1 or not borne))
        or (len(rest) > 1 and rest[0] in vocabulary.EPITHETS)
    ):
        borne += filter(None, [spans.title_of(rest.pop(0))])
    title = next((title for title in borne if title not in ("honourable", "reverend")), "".join(borne[:1]))
    if rest[:1] == ["m"] and len(rest) > 1 and not title and (rest[1] in vocabulary.PARTICLES):
        title, rest = "monsieur", rest[1:]
    name = Name(title=title, suffix=suffix, gender=titles.TITLES.get(title, Gender.UNKNOWN))
    while len(rest) > 1 and (rest[-2] in vocabulary.PARTICLES or rest[-2] == "of"):
        particle = rest.pop(-2)
        if particle in ("st", "saint", "mac"):
            rest[-1] = f"{particle} {rest[-1]}"
        if len(rest) == 1:
            return name._replace(surname=rest[0])
    if len(rest) > 1 and (father := russian_names.patronymic(rest[1])):
        surname = "".join(rest[2:][-1:])
        return name._replace(given=rest[0], middle=father[0], surname=surname, gender=father[1])
    if len(rest) > 1:
        name = name._replace(given=rest[0], middle=" ".join(rest[1:-1]), surname=rest[-1])
    elif rest:
        name = name._replace(**{_part_played(rest[0], title, parts): rest[0]})
    by_given = GIVEN_NAMES.get(name.given, Gender.UNKNOWN)
    if title in titles.MARRIED and by_given == Gender.MALE:
        return name._replace(given="", middle="", husband=name.given)
    return name._replace(
        gender=(by_given or name.gender) if title in titles.RANKS else (name.gender or by_given)
    )


def _part_played(word: str, title: str, parts: NameParts) -> str:
    """Whether a single word, perhaps after a title, is a given name or a surname."""
    given, surname = parts.given[word], parts.surname[word]
    if title in titles.BEFORE_GIVEN:
        return "given" if given or not surname else "surname"
    if given and surname:
        return "surname" if title and title not in titles.FAMILIAR else "lone"
    if given or surname:
        return "given" if given else "surname"
    prefers_surname = title and title not in titles.FAMILIAR | titles.MAIDEN | {"lady", "master"}
    if word in GIVEN_NAMES and not prefers_surname:
        return "given"
    return "surname" if title and title not in titles.FAMILIAR else "lone"
