"""Each scene with its place and its people."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ...builds.views import BookView
from ...records.mention import NOBODY
from ...records.tidying import tidy

# In characters.
_OPENING = 100
SCENE_COLUMNS = [
    "document", "scene", "chapter", "start", "end", "character_id", "character", "confidence", "place_id",
    "place", "teller_id",
]  # fmt: skip


class Scene(NamedTuple):
    """People and places are numbered as in the catalogue."""

    number: int
    chapter: int
    start: int
    end: int
    place: int
    teller: int
    # With the confidence of each, in the order in which they are shown.
    present: dict[int, float]


def scenes_of(view: BookView) -> list[Scene]:
    spans, rows, ids = view.facts.scenes, view.facts.attendance.sorted_by("start"), view.catalogue.ids

    def of_kind(usage: int, kind: str) -> int:
        """A correction may have changed it."""
        number = int(view.characters[usage])
        return number if number != NOBODY and ids[number].startswith(kind) else NOBODY

    found = [
        Scene(scene + 1, chapter, start, end, of_kind(where, "place"), of_kind(teller, "person"), {})
        for scene, chapter, start, end, where, teller in spans.rows(
            "scene", "chapter", "start", "end", "place", "teller"
        )
    ]
    for scene, usage, confidence in rows.rows("scene", "who", "confidence"):
        if (who := of_kind(usage, "person")) != NOBODY:
            found[scene].present[who] = max(confidence / 100, found[scene].present.get(who, 0))
    return found


def opening_of(text: str, scene: Scene) -> str:
    words = tidy(text[scene.start : min(scene.end, scene.start + _OPENING)])
    return words if scene.end <= scene.start + _OPENING else (words.rpartition(" ")[0] or words) + "…"


def scene_rows(views: Iterable[BookView]) -> Iterator[tuple]:
    for view in views:
        ids, names = [*view.catalogue.ids, ""], [*view.catalogue.names, ""]
        for *scene, place, teller, present in scenes_of(view):
            for who, confidence in present.items():
                where = ids[place], names[place], ids[teller]
                yield view.book.name, *scene, ids[who], names[who], confidence, *where
