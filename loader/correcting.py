"""`merge`, `split`, `ignore`, `rename`, `set_kind`, `undo`, `corrections` and `suggest`."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd
from msgspec import structs

from ..cypher.corpora import find_corpus
from ..cypher.database import Database, connect
from ..cypher.errors import CastgraphError
from ..cypher.names import find_referent
from .build import Edition
from .characters.cast import Member
from .corrections.file import COLUMNS, Correction, read_corrections, write_corrections
from .graph.passages import Quoter
from .publishing import corrections_file, current_edition, editing, publish, stored_corrections

SUGGESTION_COLUMNS = ["name", "other", "mentions", "other_mentions", "reason", "passage", "id", "other_id"]


def merge(name: str, other: str, *, corpus: str | None = None, note: str = "") -> None:
    """Make two characters, or two places, one."""
    with editing(corpus) as (db, edition):
        (name, book), (other, other_book) = _pinned(db, edition, name), _pinned(db, edition, other)
        if edition.corrector.find(name, book) is edition.corrector.find(other, other_book):
            raise CastgraphError(f"{name!r} and {other!r} are one already.")
        _add(db, edition, [Correction("merge", name, other, book, other_book, note)])


def split(
    name: str, other: str, *, book: str | None = None, corpus: str | None = None, note: str = ""
) -> None:
    """Take the name `other` from the character `name`; with `book`, only as that book uses it."""
    with editing(corpus) as (db, edition):
        (name, own_book), (other, other_book) = _pinned(db, edition, name), _pinned(db, edition, other)
        other_book = edition.build.books[edition.find_book(book)].name if book else other_book
        corrector = edition.corrector
        member, leaving = corrector.find(name, own_book), corrector.usages(other, other_book)
        if not leaving:
            raise CastgraphError(f"No one in {other_book} is called {other!r}.")
        if set(corrector.usages(name, own_book)) == set(leaving) or (
            member and set(member.usages) <= set(leaving)
        ):
            raise CastgraphError(f"{name!r} and {other!r} are the same name. To part namesakes, give --book.")
        _add(db, edition, [Correction("split", name, other, own_book, other_book, note)])


def ignore(name: str, *, corpus: str | None = None, note: str = "") -> None:
    """Leave out a character by their own name, or else just one of their other names."""
    _correct("ignore", name, "", corpus, note)


def rename(name: str, new_name: str, *, corpus: str | None = None, note: str = "") -> None:
    _correct("rename", name, new_name.strip(), corpus, note)


def set_kind(name: str, kind: str, *, corpus: str | None = None, note: str = "") -> None:
    """`kind` is person, place, group or other."""
    _correct("kind", name, kind.lower(), corpus, note)


def undo(number: int | None = None, *, corpus: str | None = None) -> Correction:
    """Take back the last correction, or the one with this number."""
    with editing(corpus) as (db, edition):
        made = stored_corrections(edition.corpus)
        if not 1 <= (len(made) if number is None else number) <= len(made):
            raise CastgraphError(f"There is no such correction to undo: {edition.corpus!r} has {len(made)}.")
        undone = made.pop((number or len(made)) - 1)
        _replace(db, edition, made)
        return undone


def corrections(
    corpus: str | None = None,
    *,
    read: str | os.PathLike | None = None,
    write: str | os.PathLike | None = None,
) -> pd.DataFrame:
    """The corrections in force. `read` first replaces them with a file's; `write` saves them to one."""
    if read:
        given = read_corrections(Path(read))
        with editing(corpus) as (db, edition):
            corpus = edition.corpus
            if earlier := stored_corrections(corpus):
                write_corrections(corrections_file(corpus).with_name("corrections-replaced.csv"), earlier)
            _replace(db, edition, given)
    with connect() as db:
        made = stored_corrections(find_corpus(db, corpus)["corpus"])
    if write:
        write_corrections(Path(write), made)
    return pd.DataFrame(
        map(structs.astuple, made),
        columns=list(COLUMNS),
        index=pd.RangeIndex(1, len(made) + 1, name="number"),
    )


def suggest(corpus: str | None = None, *, limit: int = 20) -> pd.DataFrame:
    """Likely merges, the most consequential first. Pairs that a `split` has refused are left out."""
    from .corrections.suggestions import find_suggestions

    with connect() as db:
        edition = current_edition(db, corpus)
    find, ledger = edition.corrector.find, edition.ledger
    refused = {
        frozenset((find(c.name, c.book), find(c.other, c.other_book)))
        for c in edition.build.corrections
        if c.action == "split"
    }
    found = find_suggestions(edition.cast, edition.world, edition.build.settings.separate)
    found = [s for s in found if frozenset((s.member, s.other)) not in refused][: limit or None]
    quoter = Quoter(edition)
    usages = [ledger.usages[max(s.other.usages, key=edition.cast.counts.__getitem__)] for s in found]
    cited = quoter.cite(np.array([(usage.start, usage.end, ledger.book_of(usage)) for usage in usages]))
    text = {passage["id"]: passage["text"] for passage in quoter.passages()}
    rows = (
        (
            s.member.name,
            s.other.name,
            s.member.mentions,
            s.other.mentions,
            s.reason,
            text[passage],
            s.member.id,
            s.other.id,
        )
        for s, passage in zip(found, cited, strict=True)
    )
    return pd.DataFrame(rows, columns=SUGGESTION_COLUMNS)


def decide(answers: Sequence[tuple[str, str, bool]], *, corpus: str | None = None) -> None:
    """Record at once, for pairs of ids from `suggest`, whether they are one."""
    with editing(corpus) as (db, edition):
        made = []
        for one, other, same in answers:
            (name, book), (other, other_book) = _pinned(db, edition, one), _pinned(db, edition, other)
            made.append(Correction("merge" if same else "split", name, other, book, other_book, "suggested"))
        _add(db, edition, made)


def _correct(action: str, name: str, other: str, corpus: str | None, note: str) -> None:
    with editing(corpus) as (db, edition):
        name, book = _pinned(db, edition, name)
        _add(db, edition, [Correction(action, name, other, book, note=note)])


def _pinned(db: Database, edition: Edition, typed: str) -> tuple[str, str]:
    """A name, with a book if it takes one, that picks out the same character whom a lookup would show."""
    corrector, members = edition.corrector, {member.id: member for member in edition.cast.members}
    bearers = edition.cast.bearers(corrector.usages(typed))
    if len(bearers) == 1 and typed not in members:
        return typed, ""
    member = members.get(typed) or members[find_referent(db, edition.corpus, typed)["id"]]
    return _handle(edition, member, typed)


def _handle(edition: Edition, member: Member, typed: str) -> tuple[str, str]:
    corrector, ledger = edition.corrector, edition.ledger
    usages = [
        ledger.usages[number]
        for number in sorted(member.usages, key=lambda number: -edition.cast.counts[number])
    ]
    names = [typed, member.name, *(name for usage in usages for name in usage.written)]
    books = ["", *dict.fromkeys(edition.build.books[ledger.book_of(usage)].name for usage in usages)]
    for name in names:
        for book in books:
            if corrector.find(name, book) is member:
                return name, book
    raise CastgraphError(
        f"Each name of {member.id} more often means someone else, so no correction can single it out."
    )


def _add(db: Database, edition: Edition, more: list[Correction]) -> None:
    _replace(db, edition, stored_corrections(edition.corpus) + more)


def _replace(db: Database, old: Edition, made: list[Correction]) -> None:
    """The file comes first: were the graph's write cut short, the next `reload` would apply it."""
    before = stored_corrections(old.corpus)
    edition = Edition(old.corpus, structs.replace(old.build, corrections=made))
    edition.ledger, edition.world = old.ledger, old.world
    write_corrections(corrections_file(old.corpus), made)
    try:
        publish(db, edition)
    except Exception:
        write_corrections(corrections_file(old.corpus), before)
        raise
