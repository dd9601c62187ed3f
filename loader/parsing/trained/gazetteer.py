"""Finding the entries of the lexicons in a text."""

from collections import Counter
from functools import cached_property, lru_cache

import numpy as np

from ...records.glyphs import fold, normalise
from ...records.lexicon import Lexicon
from .matches import PERSON, PLACE, PLACE_STEM, TERM, Matches
from .pieces import Pieces, atoms_of

KIND_BITS = {"person": PERSON, "place": PLACE, "term": TERM}
SHORTEST_STEM = 3


def stem(form: str, endings: frozenset[str]) -> str:
    """A folded word without its longest inflection."""
    cuts = (cut for cut in range(SHORTEST_STEM, len(form)) if form[cut:] in endings)
    return form[: next(cuts, len(form))]


class Gazetteer:
    def __init__(self, lexicon: Lexicon, spaced: bool) -> None:
        self.spaced = spaced
        endings = frozenset(lexicon.endings)
        self._key = lru_cache(200_000)(lambda form: stem(form, endings) + " ")
        # Every beginning of an entry is here too, with no bits, so that a search knows when to stop.
        self._kinds: dict[str, int] = {}
        self.names: dict[int, list[str]] = {PERSON: [], PLACE: [], TERM: []}
        self._person_ids: dict[str, str] = {}
        for kind, id_, name in lexicon.entries:
            keys = [self._key(fold(atom)) for atom in atoms_of(name, True)] if spaced else normalise(name)
            key = ""
            for part in keys:
                key += part
                self._kinds.setdefault(key, 0)
            self._kinds[key] = self._kinds.get(key, 0) | KIND_BITS[kind]
            self.names[KIND_BITS[kind]].append(key)
            if kind == "person" and self._person_ids.setdefault(key, id_) != id_:
                self._person_ids[key] = ""
            if kind == "place" and not spaced and len(key) > 2:
                self._kinds[key[:-1]] |= PLACE_STEM

    def person_id(self, name: str) -> str:
        """Empty unless just one person is listed under the name."""
        return self._person_ids.get(name, "")

    def find(self, pieces: Pieces) -> Matches:
        """Every occurrence of every entry, overlapping ones too."""
        keys = [self._key(form) for form in pieces.forms] if self.spaced else pieces.forms
        closed = np.append(pieces.opens, True).tolist()
        lookup, found = self._kinds.get, []
        for first, key in enumerate(keys):
            stop = first + 1
            while (kinds := lookup(key)) is not None:
                if kinds:
                    found.append((first, stop, kinds))
                if closed[stop]:
                    break
                key += keys[stop]
                stop += 1
        return Matches.of(found)

    @cached_property
    def edges(self) -> list[Counter[str]]:
        """How often a character is first, last and last but one in a person; last and first in a place."""
        people, places = ([name for name in self.names[kind] if len(name) > 1] for kind in (PERSON, PLACE))
        return [
            Counter(name[0] for name in people if len(name) <= 3),
            Counter(name[-1] for name in people if len(name) <= 3),
            Counter(name[-2] for name in people if len(name) <= 3),
            Counter(name[-1] for name in places),
            Counter(name[0] for name in places),
        ]
