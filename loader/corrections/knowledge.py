"""What a ruling tells the passes over its book: the names, and the speakers, pronouns and relatives."""

import numpy as np
from msgspec import structs

from ..annotation.cast.naming import Naming
from ..annotation.discourse import Discourse
from ..annotation.quotes.tales import find_tales
from ..records.book_facts import MentionRows
from ..records.kin import RuledBond
from ..records.mention import NOBODY, Form, Kind, Mention
from ..records.ruling import Ruling


def own_usages(discourse: Discourse, rows: MentionRows, ruling: Ruling) -> np.ndarray:
    """For each mention that is a name, or a narrator's "I": its usage. `rows` are as the load left them."""
    own = _usages_of_names(len(discourse.mentions), rows, ruling)
    if ruling.narrators:
        says_i = (discourse.columns.person == 1) & (discourse.columns.plural == 0)
        for index in np.flatnonzero(says_i & (own == NOBODY) & (discourse.turn_of == NOBODY)).tolist():
            first = discourse.firsts[index]
            if discourse.text.start[first] not in ruling.meant:
                own[index] = ruling.narrators.get(int(discourse.chapter[first]), NOBODY)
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
    meant, text, levels = (
        known_mentions(discourse, naming, ruling),
        discourse.text,
        [discourse, find_tales(discourse).discourse],
    )
    known = [{n: meant[turn.tag] for n, turn in enumerate(own.turns) if turn.tag in meant} for own in levels]
    for start, usage in ruling.speakers.items() if discourse.turns else ():
        token = int(text.tokens.start.searchsorted(start).clip(max=len(text) - 1))
        turn = max(int(discourse.openings.first.searchsorted(token, "right")) - 1, 0)
        is_retold = levels[1].turn_at[token] != NOBODY and token != discourse.openings.first[turn]
        known[int(is_retold)][int(levels[1].turn_at[token]) if is_retold else turn] = _person(
            naming, ruling, usage
        )
    return known


def known_mentions(discourse: Discourse, naming: Naming, ruling: Ruling) -> dict[int, int]:
    starts = (discourse.text.start[first] for first in discourse.firsts)
    return {
        index: _person(naming, ruling, ruling.meant[start])
        for index, start in enumerate(starts)
        if start in ruling.meant
    }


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
