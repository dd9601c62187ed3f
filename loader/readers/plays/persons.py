"""The list of persons."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import replace

from ...records.script import Part
from .lines import Line
from .words import name_spans, opens_with, recased, stage_words, unspaced, words_in

_AFTER_NAME = re.compile(r"\s*(?:[,(:;}|]|--|[—–]| - |(?:\. ?){3,})\s*")
_BRACES = ("}", "|")
_LONGEST_NAME = 6


def listed_parts(lines: Iterable[Line]) -> list[Part]:
    entries: list[str] = []
    for line in lines:
        text = unspaced(re.sub(r"(?<=\w\w)(?:\t| {3,})\s*", ", ", line.text))
        if opens_with(words_in(text), stage_words().directions):
            break
        if entries and (text[:1].islower() or text.startswith(_BRACES)):
            entries[-1] += f" {text}"
        else:
            entries.append(text)
    groups = groupby(entries, lambda entry: any(brace in entry for brace in _BRACES))
    return [part for is_braced, own in groups for part in _parts_of_group(own, is_braced)]


def _parts_of_group(entries: Iterable[str], is_braced: bool) -> list[Part]:
    """Beside a brace, one description is for all."""
    parts = [part for entry in entries for part in parts_in(entry)]
    shared = {part.description for part in parts} - {""}
    return (
        [replace(part, description=min(shared)) for part in parts]
        if is_braced and len(shared) == 1
        else parts
    )


def parts_in(entry: str) -> Iterator[Part]:
    """ "Ada and Hugh Thorne, his children" is two. So is "ADA, HUGH, his children"."""
    name, *rest = _AFTER_NAME.split(entry.strip(" .{}|"))
    known = stage_words()
    if lost := next((word for word in name.split()[1:] if word in known.his | known.her | known.their), ""):
        # The comma before "his sister" is missing.
        name, _, more = name.partition(f" {lost}")
        rest.insert(0, lost + more)
    names = [name[start:end] for start, end in name_spans(name)]
    if len(names) == 2 and " " not in names[0] and len(last := names[1].split()) == 2 and names[1].istitle():
        names[0] += f" {last[1]}" * (last[0].lower() not in known.articles)
    while name.isupper() and rest and rest[0].isupper() and len(rest) > 1 and "." not in rest[0]:
        names.append(rest.pop(0))
    if len(rest) > 2 and all(len(own.split()) < 3 for own in rest[:-1]) and " " not in names[0]:
        return  # "Lords, Ladies, Guards, and Attendants"
    description = ", ".join(filter(None, rest)).strip(" .)")
    for own in names:
        # As in "HOST of the inn".
        capitals = re.match(r"((?:[^\W\da-zß-ÿа-я]{2,}\.? )+)([a-zß-ÿа-я].*)", own)
        own, more = (capitals[1].strip(), f"{capitals[2]}, ") if capitals else (own, "")
        if own[:1].isupper() and len(own.split()) <= _LONGEST_NAME:
            yield Part(recased(own), recased(own), (more + description).strip(", "))
