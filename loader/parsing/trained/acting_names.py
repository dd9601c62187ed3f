"""Forward maximal matching after the CRF, for listed names that the training text never showed.

Authority lists hold many names that are also common words. The published method kept only foreign names;
here the text itself decides. A listed name is taken wherever it stands if it acts as one in this text: a
person often speaks, and a place is often stayed at or gone to.
"""

import numpy as np

from ...grammar import words
from .matches import PERSON, PLACE, PLACE_STEM, Matches
from .name_features import Surroundings

# By length: one character, two, more. The shorter a name, the likelier it is a word as well.
LEAST_TIMES = np.array([0, 12, 3, 1])
LEAST_SHARE = np.array([0, 0.12, 0.12, 0.05])


def add_acting_names(around: Surroundings, found: Matches) -> Matches:
    """A listed name replaces what the CRF found inside it, and yields to anything that reaches out of it."""
    listed = _acting(around)
    # A speaker's name ends before the verb of speech, however the CRF read it.
    verbs = listed.stop[np.append(around.pieces.among(words.SPEAKING_VERBS), False)[listed.stop]]
    found = found.where(np.searchsorted(verbs, found.first, "right") == np.searchsorted(verbs, found.stop))
    cuts_name = found.inside(len(around.code))
    listed = listed.where(~cuts_name[listed.first] & ~cuts_name[listed.stop])
    covered = listed.inside(len(around.code))
    covered[listed.first] = True
    return Matches.of(sorted([*listed, *found.where(~covered[found.first])]))


def _acting(around: Surroundings) -> Matches:
    pieces, spaced = around.pieces, around.gazetteer.spaced
    matches, speech = around.matches, pieces.among(words.SPEAKING_VERBS)
    # Term lists hold phrases like "addressed the Buddha", which would hide the name in them.
    phrase = (speech[matches.first] | speech[matches.stop - 1]) & (matches.stop - matches.first <= 2)
    best = matches.where((matches.kinds != PLACE_STEM) & ~phrase).forward_maximal()
    best = best.where(best.kinds & (PERSON | PLACE) != 0)
    if spaced:
        capital = np.array([pieces.written[first][0].isupper() for first in best.first.tolist()], bool)
        sure = best.where(capital & ~pieces.clause_starts[best.first] & (best.kinds != PERSON | PLACE))
        return Matches(sure.first, sure.stop, np.where(sure.kinds & PERSON, PERSON, PLACE))

    speaks = np.append(speech, False)[best.stop] & (best.kinds & PERSON != 0)
    speaks &= pieces.clause_starts[best.first] | (best.stop - best.first > 1)
    reached = np.append(False, pieces.among(words.ARRIVING_VERBS))[best.first] & (best.kinds & PLACE != 0)
    name = pieces.spellings(best)
    length = np.minimum(best.stop - best.first, 3)
    least = np.maximum(LEAST_TIMES[length], LEAST_SHARE[length] * np.bincount(name)[name])
    as_person, as_place = np.bincount(name, speaks)[name], np.bincount(name, reached)[name]
    kinds = np.where(as_person >= as_place, PERSON, PLACE)
    return Matches(best.first, best.stop, kinds).where(np.maximum(as_person, as_place) >= least)
