"""From the chances of a book's bonds to a family in which nothing is impossible."""

from collections.abc import Sequence
from typing import NamedTuple

from ...records.kin import Bond, RuledBond
from .clues import KinClues
from .family import Family
from .hearsay import Hearsay
from .model import weigh

# A bond with the first chance is worth a question. One with the second may say who "her father" is.
_WORTH_ASKING, _LIKELY = 0.25, 0.6
# Hearsay is no surer than the speaker of an untagged speech.
_HEARSAY = 0.8


class Finding(NamedTuple):
    probability: float
    reason: str


def decode(clues: KinClues, ruled: Sequence[RuledBond] = ()) -> tuple[Family, dict[Bond, Finding]]:
    """The likely family, and every bond that may be true. The surest are accepted first."""
    family, found, hearsay = Family(clues.genders.__getitem__, ruled), {}, Hearsay(clues)
    weighed = {
        own: (_HEARSAY if chance > _HEARSAY and hearsay.is_hearsay(own) else chance, reason)
        for own, (chance, reason) in weigh(clues, _WORTH_ASKING).items()
    }
    for own, (chance, reason) in sorted(weighed.items(), key=lambda item: -item[1][0]):
        # One that the surer ones rule out is at most an even chance.
        is_ruled_out = chance >= _LIKELY and not family.add(own)
        found[own] = Finding(min(chance, 0.5) if is_ruled_out else chance, reason or "the names and manners")
    return family, found
