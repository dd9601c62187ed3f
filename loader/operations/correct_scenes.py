"""`set_scene` and `set_present`."""

from ...common.errors import CastgraphError
from ..graph.passages.scenes import scenes_of
from .book_editor import Where, editing_book
from .correct import Outcome


def set_scene(
    start: Where, *, begins: bool = True, book: str | None = None, corpus: str | None = None, note: str = ""
) -> Outcome:
    """Say that a scene begins, or does not, with the paragraph that has this offset or these words."""
    with editing_book(corpus, book, note) as editor:
        first, end, chapter = editor.paragraph(start)
        begun = [own.start for own in scenes_of(editor.view) if first <= own.start < end]
        if bool(begun) == begins:
            raise CastgraphError("A scene begins there already." if begins else "No scene begins there.")
        if not begins and first == editor.books.chapter_span(editor.number, chapter)[0]:
            raise CastgraphError("A chapter always begins a scene.")
        editor.add_at("scene" if begins else "no scene", None, first if begins else begun[0])
        return editor.publish()


def set_present(
    scene: int,
    name: str,
    *,
    present: bool = True,
    new: bool = False,
    book: str | None = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Say that a character is, or is not, present in the scene with this number."""
    with editing_book(corpus, book, note) as editor:
        if not 1 <= scene <= len(scenes := scenes_of(editor.view)):
            raise CastgraphError(
                f"There is no scene {scene}: {editor.name} has {len(scenes):,}. "
                "`castgraph scenes` lists them."
            )
        editor.add_at("present" if present else "absent", name, scenes[scene - 1].start, new=new)
        return editor.publish()
