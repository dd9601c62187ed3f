"""Fit the evidence of scenes. No text has them labelled, so speech tags and chapters stand in."""

import numpy as np
from msgspec import structs

from ...loader.annotation.discourse import Discourse
from ...loader.annotation.first_reading.mention_table import MentionTable
from ...loader.annotation.first_reading.scene_features import break_features, presence_features
from ...loader.annotation.roster import Roster
from ...loader.learning.lookup import Lookup
from ...loader.records.columns import numbered
from ...loader.records.mention import NOBODY, Form, Kind
from ..cast.answers import Answers
from ..cast.passages import passages_of
from ..lookups import fit_lookup
from ..sources.texts import Labelled
from ..stage import Draws, Stage
from ..trees import Cases

_RIDGE = {"presence": 8.0, "breaks": 5.0}
# In tokens: a mention is amid a conversation with speech so near, whose speakers are so near.
_AMID, _SAME_TALK = 300, 600
_SECTION, _FEWEST_TAGS = 3000, 3
# Of the paragraphs that begin no scene, one in so many is drawn.
_THINNING = 5


def _examples(labelled: Labelled) -> tuple[Cases, Cases]:
    passage, answers = next(passages_of(labelled.text)), Answers(labelled.labels)
    names = {own.key: own for own in passage.mentions if own.form == Form.NAME}
    people = {key: own for key, name in names.items() if isinstance(own := answers.of([name], passage), str)}
    mentions = [
        structs.replace(own, kind=Kind.PERSON if own.key in people else Kind.OTHER)
        if own.form == Form.NAME
        else own
        for own in passage.mentions
    ]
    chapters = [chapter.start for chapter in passage.document.chapters]
    discourse = Discourse(passage.text(), mentions, passage.language, chapters)
    found, person = numbered(["", *(people.get(m.key, "") * (m.form == Form.NAME) for m in mentions)])
    roster = Roster(person[1:] - 1, np.zeros(len(found), int))
    return _presence(MentionTable(discourse, roster, {})), _breaks(discourse)


def _presence(table: MentionTable) -> Cases:
    """Whoever is named amid a conversation is taken to be there if they speak in it, or are called."""
    is_named = table.named != NOBODY
    takes_part = np.flatnonzero(is_named & ((table.tagged != NOBODY) | table.is_vocative))
    rows = np.flatnonzero(is_named & ~table.is_spoken & (table.tagged == NOBODY))
    speech, head = np.flatnonzero(table.discourse.turn_at != NOBODY), table.head[rows]
    before, after = (speech.searchsorted(head + step) for step in (-_AMID, _AMID))
    first, stop = (table.head[takes_part].searchsorted(head + step) for step in (-_SAME_TALK, _SAME_TALK))
    kept = (before < after) & (stop - first >= _FEWEST_TAGS) & ~_leads(table, rows)
    rows, spans = rows[kept], zip(first[kept], stop[kept], strict=True)
    is_there = [
        table.named[row] in table.named[takes_part[a:b]] for row, (a, b) in zip(rows, spans, strict=True)
    ]
    return Cases(presence_features(table, rows), np.array(is_there, bool), np.ones(len(rows)))


def _leads(table: MentionTable, rows: np.ndarray) -> np.ndarray:
    """Whoever is named most round a place is there whatever is said of them, and so teaches nothing."""
    names = np.flatnonzero((table.named != NOBODY) & ~table.is_spoken)
    counts = np.zeros((table.head.max() // _SECTION + 1, table.people))
    np.add.at(counts, (table.head[names] // _SECTION, table.named[names]), 1)
    return counts.argmax(axis=1)[table.head[rows] // _SECTION] == table.named[rows]


def _breaks(discourse: Discourse) -> Cases:
    """The words on both sides of a chapter's heading or a row of stars, against those of other paragraphs."""
    is_break = np.isin(discourse.bounds[:-1], discourse.scene_starts)
    kept = is_break | (np.arange(len(is_break)) % _THINNING == 1)
    features = {name: column[kept] for name, column in break_features(discourse).items()}
    return Cases(features, is_break[kept], np.where(is_break[kept], 1.0, _THINNING))


def _fit(texts: list[tuple[Cases, Cases]]) -> dict[str, Lookup]:
    return {
        name: fit_lookup(own, _RIDGE[name])
        for name, own in zip(_RIDGE, zip(*texts, strict=True), strict=True)
    }


SCENES = Stage(
    "scenes",
    ("shelf/en", "shelf/fr", "shelf/ru", "shelf/de"),
    _examples,
    _fit,
    _RIDGE,
    draws=Draws.ONCE_WITH_NONE,
)
