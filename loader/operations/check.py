"""`check`: keep the present answers for some speeches or chapters, whatever is decided later."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from ...common.errors import CastgraphError
from ..builds.views import Chapters, choose_part
from ..corrections.checked import HEARS, MEANT, PRESENT, SAYS, SCENES, ChapterText
from ..corrections.file import chapters_at
from ..graph.passages.scenes import scenes_of
from ..records.mention import NOBODY
from .book_editor import BookEditor, editing_book
from .correct import Outcome


def check(
    quotes: Sequence[int] = (),
    *,
    chapters: Chapters = None,
    seen: Mapping[int, Sequence[str | None]] = {},
    book: str | None = None,
    corpus: str | None = None,
) -> Outcome:
    """Mark these quotations as checked, or these chapters with their speeches, pronouns and scenes.

    `seen` may give a quotation's speaker and then its hearers, as the user saw them.
    """
    if not (quotes or chapters):
        raise CastgraphError("Say what you have checked: quotations by their numbers, or --chapters.")
    with editing_book(corpus, book) as editor:
        for number in quotes:
            said = editor.quotation(number)
            hearers = filter(None, (_person(editor, who) for who in said.hearers))
            for place, who in enumerate(seen.get(number) or [_person(editor, said.speaker), *hearers]):
                editor.add_at("also hearer" if place else "checked speech", who, *said.pieces[0][:2])
        if span := choose_part(editor.results.corpus, editor.results.build, editor.name, chapters)[1]:
            for chapter in range(span[0], span[1] + 1):
                _add_chapter(editor, chapter)
        return editor.publish()


def _person(editor: BookEditor, number: int) -> str | None:
    id = "" if number == NOBODY else editor.view.catalogue.ids[number]
    return id if id.startswith("person:") else None


def _add_chapter(editor: BookEditor, chapter: int) -> None:
    view, span = editor.view, editor.books.chapter_span(editor.number, chapter)
    if span[0] == span[1]:
        raise CastgraphError(f"{editor.name} has no text in chapter {chapter}.")
    answers: dict[str | None, dict[str, list[int]]] = {None: defaultdict(list)}

    def note(who: int, part: str, start: int) -> None:
        if span[0] <= start < span[1] and ((id := _person(editor, who)) or part in (SAYS, SCENES)):
            answers.setdefault(id, defaultdict(list))[part].append(start)

    for said in editor.quotations:
        note(said.speaker, SAYS, said.start)
        for hearer in said.hearers:
            note(hearer, HEARS, said.start)
    rows = view.mentions.rows
    for usage, start in rows[(rows.is_own == 0) & (rows.chapter == chapter)].rows("usage", "start"):
        note(int(view.characters[usage]), MEANT, start)
    for scene in scenes_of(view):
        note(NOBODY, SCENES, scene.start)
        for who in scene.present:
            note(who, PRESENT, scene.start)
    text, at = ChapterText(view.document.text, *span), chapters_at((chapter, chapter))
    for id, own in answers.items():
        editor.add("also checked" if id else "checked chapter", id, text.written(own), at)
