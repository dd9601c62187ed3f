"""Who says "I" in the narration, stretch by stretch. docs/narrators.md has the method."""

from dataclasses import replace
from math import log

import numpy as np

from ..dialogue.discourse import Discourse
from ..languages.base import NameParts
from ..records.book_facts import NARRATOR, BookCharacter
from ..records.document import Chapter
from ..records.mention import NOBODY, Form, Gender, Kind
from ..records.names import Traits
from .first_person import FirstPerson
from .naming import Naming
from .stretches import best_states, best_stretch
from .teller_clues import Clues, shown_genders

# What a name must gain to be believed, in the shortest story. A longer one has more chances to mislead.
_LEAST_GAIN = 2.5
# For each "I", once some teller has a name: a teller more likely goes on than gives way to a stranger.
_NAMELESS = -0.05


def with_narrators(discourse: Discourse, naming: Naming, chapters: list[Chapter]) -> Naming:
    """Each "I" of a tale in the first person gets an owner and a usage with the key NARRATOR."""
    voice = FirstPerson(discourse)
    if not len(voice.mentions) or not (told := voice.told()).any():
        return naming
    clues = Clues(voice, naming, chapters)
    tellers = np.where(told, _tellers(voice, clues, told), NOBODY)
    characters, owner, usage = list(naming.book_characters), list(naming.owner), dict(naming.usage)
    mentions = voice.mentions[told[voice.paragraph[voice.mentions]]]
    for teller in np.unique(tellers[voice.paragraph[mentions]]).tolist():
        person = teller
        if teller == NOBODY:
            person = len(characters)
            characters.append(_nameless(voice, told & (tellers == NOBODY)))
        elif teller >= len(naming.book_characters):
            person, name = len(characters), clues.strangers[teller - len(naming.book_characters)]
            traits = Traits.of(discourse.language.parse_name(name.lower(), NameParts())).packed()
            characters.append(BookCharacter(Kind.PERSON, traits, traits, full_name=name.title()))
        for index in mentions[tellers[voice.paragraph[mentions]] == teller].tolist():
            owner[index], usage[index] = person, (NARRATOR, Form.DESCRIPTION, "")
    return replace(naming, book_characters=characters, owner=owner, usage=usage)


def _tellers(voice: FirstPerson, clues: Clues, told: np.ndarray) -> np.ndarray:
    """For each paragraph. Tellers are admitted one by one, while each explains much that the rest do not."""
    scores, paragraphs = clues.scores * told, np.arange(voice.size)
    least = _LEAST_GAIN + log(1 + voice.is_own_turn.sum() / 10)
    rows, waiting = np.zeros(voice.size, int), list(range(1, len(scores)))
    admitted = [0]
    while waiting:
        # Those who came before are judged as if the teller without a name had no handicap.
        gain, best, stretch = best_stretch(scores[waiting] - scores[rows, paragraphs], clues.costs)
        if gain < least:
            break
        row = waiting.pop(best)
        if _is_another(clues, row, rows, stretch):
            admitted.append(row)
            rows = np.array(admitted)[best_states(scores[admitted], clues.costs)]
    if len(admitted) > 1:
        scores[0] += _NAMELESS * voice.count * told
        rows = np.array(admitted)[best_states(scores[admitted], clues.costs)]
    return np.array(clues.people)[rows]


def _is_another(clues: Clues, row: int, rows: np.ndarray, stretch: slice) -> bool:
    """A second name that "I" answers to may be the same teller's, unless one tale shows the other's teller."""
    former = np.bincount(rows[stretch]).argmax()
    if not former or clues.stated[row, stretch].any():
        return True
    inside = np.zeros(len(rows), bool)
    inside[stretch] = True
    outside = (rows == former) & ~inside
    return _is_seen(clues.seen[former], inside, outside) or _is_seen(clues.seen[row], outside, inside)


def _is_seen(seen: np.ndarray, there: np.ndarray, at_home: np.ndarray) -> bool:
    """Clearly more than in their own tale, where a missed quotation mark may leave their name too."""
    expected = seen[at_home].sum() * there.sum() / max(at_home.sum(), 1)
    return seen[there].sum() <= 3 * expected - 2


def _nameless(voice: FirstPerson, paragraphs: np.ndarray) -> BookCharacter:
    shown = shown_genders(voice)[:, paragraphs].sum(axis=1)
    gender = Gender(shown.argmax()) if shown.max() > 0.8 * shown.sum() else Gender.UNKNOWN
    traits = Traits(gender=gender).packed()
    return BookCharacter(Kind.PERSON, traits, traits)
