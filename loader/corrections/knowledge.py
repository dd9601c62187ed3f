"""What a ruling tells the passes over its book: the names, and the speakers, pronouns and relatives."""

import numpy as np
from msgspec import structs

from ..annotation.cast.naming import Naming
from ..annotation.discourse import Discourse
from ..annotation.marks import turn_with
from ..annotation.tales import find_tales
from ..records.book_facts import MentionRows
from ..records.kin import RuledBond
from ..records.mention import NOBODY, Form, Kind, Mention
from ..records.ruling import Mark, Marking, Ruling


def own_usages(discourse: Discourse, rows: MentionRows, ruling: Ruling) -> np.ndarray:
    """For each mention that is a name, or a narrator's "I": its usage. `rows` are as the load left them."""
    own = _usages_of_names(len(discourse.mentions), rows, ruling)
    told = [own for own in ruling.marks if own.marking == Marking.NARRATOR]
    if ruling.narrators or told:
        says_i = (discourse.columns.person == 1) & (discourse.columns.plural == 0)
        for index in np.flatnonzero(says_i & (own == NOBODY) & (discourse.turn_of == NOBODY)).tolist():
            first = discourse.firsts[index]
            if (start := discourse.text.start[first]) not in ruling.meant:
                marked = (mark.who for mark in reversed(told) if mark.start <= start < mark.end)
                own[index] = next(marked, ruling.narrators.get(int(discourse.chapter[first]), NOBODY))
    return own


def _usages_of_names(count: int, rows: MentionRows, ruling: Ruling) -> np.ndarray:
    own, rows = np.full(count, NOBODY), rows[rows.is_own == 1]
    own[rows.mention] = rows.usage
    own[list(ruling.moved)] = list(ruling.moved.values())
    return own


def with_ruled_kinds(mentions: list[Mention], rows: MentionRows, ruling: Ruling) -> list[Mention]:
    own = _usages_of_names(len(mentions), rows, ruling)
    kinds = {
        number: ruling.book_characters[usage.book_character].kind
        for number, usage in enumerate(ruling.usages)
        if usage.book_character in ruling.corrected
    }
    return [
        structs.replace(mention, kind=kinds[usage])
        if usage in kinds and mention.form == Form.NAME
        else mention
        for mention, usage in zip(mentions, own.tolist(), strict=True)
    ]


def without_the_silent(discourse: Discourse, rows: MentionRows, ruling: Ruling) -> Ruling:
    """Those left out can have no pronouns. But speakers stay people, or others would get their speeches."""
    own = _usages_of_names(len(discourse.mentions), rows, ruling)
    tags = own[[turn.tag for turn in discourse.turns if turn.tag != NOBODY]]
    speaking = {ruling.usages[usage].book_character for usage in tags.tolist() if usage != NOBODY}
    book_characters = list(ruling.book_characters)
    for number in set(ruling.ignored) - speaking:
        if book_characters[number].kind == Kind.PERSON:
            book_characters[number] = structs.replace(book_characters[number], kind=Kind.OTHER)
    return structs.replace(ruling, book_characters=book_characters)


def ruled_naming(own: np.ndarray, ruling: Ruling) -> Naming:
    usages = ruling.usages
    owner = np.array([usage.book_character for usage in usages] + [NOBODY])[own].tolist()
    used = ((index, usages[number]) for index, number in enumerate(own.tolist()) if number != NOBODY)
    return Naming(ruling.book_characters, owner, {index: (u.key, u.form, u.reason) for index, u in used})


def known_speakers(discourse: Discourse, naming: Naming, ruling: Ruling) -> list[dict[int, int]]:
    """Those that the user named, and those whose "said she" they have explained; then those in tales."""
    meant, levels = known_mentions(discourse, naming, ruling), [discourse, find_tales(discourse).discourse]
    known = [{n: meant[turn.tag] for n, turn in enumerate(own.turns) if turn.tag in meant} for own in levels]
    for start, usage in ruling.speakers.items() if discourse.turns else ():
        is_retold, turn = turn_with(discourse, levels[1], _token_at(discourse, start))
        if turn != NOBODY:
            known[is_retold][turn] = _person(naming, ruling, usage)
    return known


def known_mentions(discourse: Discourse, naming: Naming, ruling: Ruling) -> dict[int, int]:
    """In a checked chapter, what the user gave to nobody stays so."""
    starts = discourse.text.tokens.start[discourse.columns.first]
    is_checked = np.zeros(len(starts), bool)
    for marking, start, end, _ in ruling.marks:
        is_checked |= (marking == Marking.CHECKED) & (starts >= start) & (end > start + 1) & (starts < end)
    is_checked &= (np.array(naming.owner, int) == NOBODY) & (discourse.columns.form != Form.NAME)
    return dict.fromkeys(np.flatnonzero(is_checked).tolist(), NOBODY) | {
        index: _person(naming, ruling, ruling.meant[start])
        for index, start in enumerate(starts.tolist())
        if start in ruling.meant
    }


def marks_in_tokens(discourse: Discourse, ruling: Ruling, naming: Naming | None = None) -> list[Mark]:
    """Without a naming, they are of no person."""
    found = []
    for marking, start, end, usage in ruling.marks:
        first = _token_at(discourse, start)
        stop = max(int(discourse.text.tokens.start.searchsorted(end)), first + 1)
        found.append(Mark(marking, first, stop, _person(naming, ruling, usage) if naming else NOBODY))
    return found


def _token_at(discourse: Discourse, offset: int) -> int:
    return int(discourse.text.tokens.end.searchsorted(offset, "right").clip(max=len(discourse.text) - 1))


def known_bonds(naming: Naming, ruling: Ruling) -> list[RuledBond]:
    found = (
        own._replace(one=_person(naming, ruling, own.one), other=_person(naming, ruling, own.other))
        for own in ruling.bonds
    )
    return [own for own in found if NOBODY not in (own.one, own.other)]


def _person(naming: Naming, ruling: Ruling, usage: int) -> int:
    if usage == NOBODY:
        return NOBODY
    character = ruling.usages[usage].book_character
    return character if naming.book_characters[character].kind == Kind.PERSON else NOBODY
