"""`search`: the cast with its names, narrowed as a name is typed."""

from collections import Counter

from ....common.search_keys import is_unspaced
from ....cypher.database import connect
from ....cypher.read.names import find_bearers
from ...languages.name_keys import name_key
from ...linking.cast import Character
from .open_corpus import OpenCorpus, opened
from .so_far import names_so_far


def search(
    text: str = "",
    *,
    kind: str | None = None,
    skip: int = 0,
    limit: int = 20,
    book: str | None = None,
    until: int | None = None,
    corpus: str | None = None,
) -> dict:
    """The `total`, and `limit` of the `characters`, places or groups that have a name beginning so.

    Whoever the commands would take for the whole name is first. With no text, all are listed. With `until`,
    only the names count that the earlier books have, and this one up to that offset.
    """
    with opened(corpus) as found:
        cast = found.cast
        if until is not None:
            rows = _met(found, name_key(text), kind, found.chosen(book)[0], until)
            return {"total": len(rows), "characters": rows[skip : skip + limit]}
        if key := name_key(text):
            with connect() as db:
                meant = [
                    cast.characters[found.number(row["id"])] for row in find_bearers(db, found.name, text)
                ]
            begun = key if is_unspaced(key) else f" {key}"
            usages = [n for own, numbers in cast.usages_called.items() if begun in f" {own}" for n in numbers]
            labelled = [own for own in cast.characters if begun in f" {name_key(own.name)}"]
            others = sorted({*cast.bearers(usages), *labelled}, key=lambda own: found.number(own.id))
            listed = list(dict.fromkeys([*meant, *others]))
        else:
            listed = sorted(cast.characters, key=lambda own: -own.mentions - own.pronouns)
        listed = [own for own in listed if own.kind.name.lower() == kind or (kind is None and own.kind)]
        return {"total": len(listed), "characters": [_row(found, own) for own in listed[skip : skip + limit]]}


def _met(found: OpenCorpus, key: str, kind: str | None, book: int, until: int) -> list[dict]:
    rows = []
    for who, names in names_so_far(found, book, until).items():
        own = found.cast.characters[who]
        fits = any((key if is_unspaced(key) else f" {key}") in f" {name_key(name)}" for name in names)
        if fits and (own.kind.name.lower() == kind or (kind is None and own.kind)):
            listed = [{"name": name, "mentions": count} for name, count in names.most_common()]
            rows.append({"id": own.id, "name": listed[0]["name"], "mentions": names.total(), "names": listed})
    return sorted(rows, key=lambda row: -row["mentions"])


def _row(found: OpenCorpus, character: Character) -> dict:
    cast, names = found.cast, {}
    for number in sorted(character.usages, key=lambda number: -cast.counts[number]):
        if (usage := cast.facts.usages[number]).written:
            shown = cast.language.display(usage.key, Counter(usage.written))
            row = {
                "name": shown,
                "mentions": 0,
                "reason": cast.reasons[number],
                "confidence": cast.confidences[number],
            }
            names.setdefault(usage.key, row)["mentions"] += cast.counts[number]
    return {
        "id": character.id,
        "name": character.name,
        "kind": character.kind.name.lower(),
        "gender": character.gender.name.lower(),
        "mentions": character.mentions,
        "pronouns": character.pronouns,
        "names": sorted(names.values(), key=lambda row: -row["mentions"]),
    }
