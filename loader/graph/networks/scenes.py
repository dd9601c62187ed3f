"""Two characters are in the same scene. In a play they must both speak there, as in DraCor."""

from collections.abc import Sequence

import numpy as np

from ....common.errors import CastgraphError
from ....cypher.corpora import reload_needed
from ...builds.results import Results
from ...linking.cast import Cast
from ...records.book_facts import Channel, Contacts, Voices
from ...records.mention import NOBODY, Kind
from .ties import Dealings, dealings_of

_LONGEST_PASSAGE = 400


def books_with_scenes(results: Results, books: Sequence[int]) -> list[int]:
    if found := np.intersect1d(books, _voices(results.cast).book).tolist():
        return found
    if not len(results.facts.scenes):
        raise reload_needed(results.corpus)
    raise CastgraphError("Nobody is present in any scene of these books: try ties by window.")


def _voices(cast: Cast) -> Voices:
    voices, present = cast.facts.voices, cast.facts.attendance
    return Voices.joined([voices, present[~np.isin(present.book, voices.book)].as_voices()])


def characters_in_scenes(cast: Cast) -> Voices:
    """A row for each scene and character, in the order in which they are first shown there."""
    voices = _voices(cast)
    voices = voices.replaced(who=cast.of_kind(Kind.PERSON)[voices.who]).sorted_by("start")
    return voices[voices.who >= 0].grouped("book", "scene", "who").sorted_by("book", "scene", "start")


def shared_scenes(voices: Voices) -> Dealings:
    """A contact for each pair and scene. Its passage is that of the later of the two."""
    found = []
    for step in range(1, len(voices)):
        earlier, later = voices[:-step], voices[step:]
        together = (earlier.book == later.book) & (earlier.scene == later.scene)
        if not together.any():
            break
        earlier, later = earlier[together], later[together]
        contacts = Contacts(
            book=later.book,
            start=later.start,
            end=np.minimum(later.end, later.start + _LONGEST_PASSAGE),
            one=earlier.who,
            other=later.who,
            channel=np.full(len(later), Channel.SPEAKS_TO),
            verb=np.full(len(later), NOBODY),
            chapter=later.chapter,
            confidence=np.full(len(later), 100),
        )
        found.append(contacts)
    return dealings_of(Contacts.joined(found))
