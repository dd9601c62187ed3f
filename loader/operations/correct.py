"""`merge`, `split`, `ignore`, `rename`, `set_kind`, `set_gender`, `undo` and `corrections`."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pandas as pd

from ...common.errors import CastgraphError
from ...common.files import refuse_to_overwrite
from ...cypher.corpora import find_corpus
from ...cypher.database import Database, connect
from ...cypher.read.names import MOST_NAMESAKES_SHOWN, find_bearers, find_character
from ..builds.kept_corrections import set_aside
from ..builds.results import Results
from ..corrections.file import (
    FORMAT,
    Correction,
    is_corrections_file,
    read_corrections,
    rows_with,
    write_corrections,
)
from ..corrections.people import Bearer
from ..linking.cast import Character
from ..records.mention import Kind
from .changes import Changes
from .lookups import precomputed
from .publishing import anchored_corrections, editing, publish, refuse_in_place


@dataclass
class Outcome:
    correction: Correction
    # Whom it was made for, as the cast shows them; `other` is who was split off.
    name: str
    other: str
    # How many it moved, left out, renamed or gave a kind.
    mentions: int
    pronouns: int
    # How many others changed hands when their books were decided again.
    quotes_decided: int = 0
    pronouns_decided: int = 0
    id: str = ""
    # Other speeches that changed hands: `document`, `quote`, `chapter`, `start`, `words`, `was` and `now`.
    changed: list[dict] = field(default_factory=list)


def merge(name: str, other: str, *, corpus: str | None = None, note: str = "") -> Outcome:
    """Make two characters, or two places, one, under the name of the first."""
    with editing(corpus) as (db, results):
        one, second = meant_by(db, results, name), meant_by(db, results, other)
        if one.character is second.character:
            raise CastgraphError(f"{name!r} and {other!r} are one already.")
        return add(db, results, Correction("merge", name, other, note=note, format=FORMAT), one, second)[0]


def split(
    name: str, other: str, *, book: str | None = None, corpus: str | None = None, note: str = ""
) -> Outcome:
    """Take the name `other` from the character `name`; with `book`, only as that book uses it."""
    with editing(corpus) as (db, results):
        people, number = results.corrector.people, results.find_book(book) if book else None
        book, bearers = "" if number is None else people.books.names[number], people.called(other, number)
        if book and not bearers:
            raise CastgraphError(f"No one in {book} is called {other!r}.")
        one = meant_by(db, results, name, lambda own: own in bearers)
        if one.character in bearers or book:
            second = people.bearer(one.character if one.character in bearers else bearers[0], other, number)
        else:
            second = meant_by(db, results, other)
        return add(db, results, Correction("split", name, other, "", book, note, FORMAT), one, second)[0]


def ignore(name: str, *, corpus: str | None = None, note: str = "") -> Outcome:
    """Leave out a character by their own name, or else just one of their other names."""
    return _correct("ignore", name, "", corpus, note)


def rename(name: str, new_name: str, *, corpus: str | None = None, note: str = "") -> Outcome:
    if not any(map(str.isalnum, new_name)):
        raise CastgraphError(f"{new_name!r} is no name: it has no letter or digit.")
    return _correct("rename", name, new_name.strip(), corpus, note)


def set_kind(name: str, kind: str, *, corpus: str | None = None, note: str = "") -> Outcome:
    """`kind` is person, place, group or other."""
    correction = Correction("kind", name, kind.lower(), note=note, format=FORMAT)
    with editing(corpus) as (db, results):
        one = meant_by(db, results, name, lambda own: own.kind != Kind[kind.upper()])
        # No lookup shows a namesake of the kind "other", and this is the command that brings one back.
        hidden = [own for own in results.corrector.people.called(name) if own.kind == Kind.OTHER]
        if hidden and one.character not in hidden and name != one.character.id and kind.lower() != "other":
            raise _ambiguous(name, [one.character, *hidden])
        return add(db, results, correction, one)[0]


def set_gender(name: str, gender: str, *, corpus: str | None = None, note: str = "") -> Outcome:
    """`gender` is female, male or unknown: which pronouns may mean this character."""
    return _correct("gender", name, gender.lower(), corpus, note)


def undo(number: int | None = None, *, count: int = 1, corpus: str | None = None) -> Outcome:
    """Take back the last correction, or the one with this number; or so many rows that end with it."""
    with editing(corpus) as (db, results):
        made = list(results.corrector.anchored)
        if not 1 <= (len(made) if number is None else number) <= len(made):
            raise CastgraphError(f"There is no such correction to undo: {results.corpus!r} has {len(made)}.")
        last = (number or len(made)) - 1
        first, stop = rows_with(made, max(last - max(count, 1) + 1, 0)).start, rows_with(made, last).stop
        outcome = _outcome(results, first)
        publish(db, results.with_corrections(made[:first] + made[stop:]))
        return outcome


def corrections(
    corpus: str | None = None,
    *,
    read: str | os.PathLike | None = None,
    write: str | os.PathLike | None = None,
    replace: bool = False,
) -> pd.DataFrame:
    """The corrections, each with the cause if it is not in force.

    `read` first replaces them with a file's; `write` saves them to one. Without `replace`, only an earlier
    file of corrections is written over.
    """
    is_guarded = not replace and not (read and write and Path(read).resolve() == Path(write).resolve())
    if write and is_guarded:
        refuse_to_overwrite(Path(write), is_corrections_file)
    if read:
        given = read_corrections(Path(read))
        with editing(corpus) as (db, results):
            corpus, earlier = results.corpus, results.corrector.anchored
            if any(correction.is_in_place for correction in given):
                refuse_in_place(results)
            if given[: len(earlier)] != earlier:
                set_aside(corpus, earlier, "The corrections that you had")
            publish(db, results.with_corrections(given))
    if write:
        with connect() as db:
            properties = find_corpus(db, corpus)
        made = anchored_corrections(corpus := properties["corpus"], properties)
        if is_guarded:
            _save_edits(properties["corpus"], Path(write), made)
        write_corrections(Path(write), made)
    return pd.DataFrame(precomputed.corrections(corpus), columns=precomputed.CORRECTION_COLUMNS).set_index(
        "number"
    )


def _save_edits(corpus: str, path: Path, made: list[Correction]) -> None:
    """The user may have added rows to the file, and not yet read it back."""
    rows = read_corrections(path) if path.is_file() and path.stat().st_size else []
    if not set(rows) <= set(made):
        set_aside(corpus, rows, f"The former contents of {path}")


def _correct(action: str, name: str, other: str, corpus: str | None, note: str) -> Outcome:
    correction = Correction(action, name, other, note=note, format=FORMAT)
    with editing(corpus) as (db, results):
        return add(db, results, correction, meant_by(db, results, name))[0]


def meant_by(
    db: Database, results: Results, typed: str, fits: Callable[[Character], bool] | None = None
) -> Bearer:
    """Whom every lookup means by this name or id. If only a namesake `fits`, the user must choose."""
    characters, people = {own.id: own for own in results.cast.characters}, results.corrector.people
    if typed in characters:
        return Bearer(characters[typed], [])
    found = [
        characters[node["id"]] for node in find_bearers(db, results.corpus, typed) if node["id"] in characters
    ]
    if not found and (found := [own for own in people.called(typed) if own.kind == Kind.OTHER]):
        # The graph has no node for these.
        if found[1:]:
            raise _ambiguous(typed, found)
    elif fits and found and not fits(found[0]) and any(map(fits, found)):
        raise _ambiguous(typed, [found[0], *filter(fits, found)])
    elif len(found) != 1 and find_character(db, results.corpus, typed)["id"] not in characters:
        raise CastgraphError(f"{typed!r} was added to the graph, and is not in the books.")
    return people.bearer(found[0], typed)


def _ambiguous(typed: str, characters: Sequence[Character]) -> CastgraphError:
    listed = " or ".join(f"{own.name} ({own.id})" for own in characters[:MOST_NAMESAKES_SHOWN])
    return CastgraphError(f"{typed!r} may be {listed}: give the id of the one you mean.")


def add(
    db: Database, before: Results, correction: Correction, one: Bearer | None, other: Bearer | None = None
) -> tuple[Outcome, Results]:
    """Publish one correction more, or refuse it with the cause."""
    return add_rows(db, before, [before.corrector.anchor(correction, one, other)])


def add_rows(db: Database, before: Results, rows: list[Correction]) -> tuple[Outcome, Results]:
    """These are anchored, and the outcome is that of the first."""
    made, earlier = [*before.corrector.anchored, *rows], before.facts.usages
    after = publish(db, before.with_corrections(made), added=len(rows))
    outcome, effect = _outcome(after, -len(rows)), after.corrector.effects[-len(rows)]
    # Those that the usages had when they moved. One that was just added had none.
    outcome.pronouns = sum(earlier[n].pronouns for n in (effect.usages if effect else ()) if n < len(earlier))
    own = {(e.place.book, e.place.first) for e in after.corrector.effects[-len(rows) :] if e and e.place}
    for book in range(len(after.build.books)):
        if before.build.facts_key(book) != after.build.facts_key(book):
            changes = Changes(before, after, book)
            outcome.quotes_decided += changes.quotes
            outcome.pronouns_decided += changes.pronouns
            if changes.quotes:
                outcome.changed += (row for row in changes.speeches() if (book, row["start"]) not in own)
    return outcome, after


def _outcome(results: Results, index: int) -> Outcome:
    correction, effect = results.corrector.anchored[index], results.corrector.effects[index]
    if effect is None:
        return Outcome(correction, correction.name, "", 0, 0)
    usages, character = [results.facts.usages[number] for number in effect.usages], effect.character
    return Outcome(
        correction,
        (character and character.name) or correction.name,
        (effect.other and (effect.other.name or correction.other)) or "",
        sum(usage.mentions for usage in usages),
        sum(usage.pronouns for usage in usages),
        id=character.id if character else "",
    )
