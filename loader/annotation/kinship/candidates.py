"""The bonds that are worth weighing."""

from collections.abc import Iterable, Iterator, Mapping

from ...records.kin import Bond, Relation, bond
from ...records.mention import Gender
from .clues import KinClues

# The relations that the labels have, and that names can show.
NEAR = (Relation.PARENT, Relation.SPOUSE, Relation.SIBLING)
# As a z-score.
_OFTEN_NEAR = 1.5
_LIKELY = 0.4
# Of two who merely share a surname, the rarer must be named so often.
_FEWEST = 3

Chances = Mapping[Bond, float]


def first_candidates(clues: KinClues) -> list[Bond]:
    people = clues.households.people
    namesakes = (
        pair for pair in clues.households.namesakes() if min(people[n].mentions for n in pair) >= _FEWEST
    )
    return _possible(
        clues,
        [
            *clues.of,
            *(own for own, score in clues.nearness.items() if score > _OFTEN_NEAR and own[1] in NEAR),
            *(bond(one, relation, other) for one, other in namesakes for relation in NEAR),
        ],
    )


def suggested(clues: KinClues, chances: Chances) -> list[Bond]:
    """Those that the likely ones point to: the parent of a sibling, and the like."""
    relatives = Relatives({own: chance for own, chance in chances.items() if chance > _LIKELY})

    def following(one: int, relation: Relation, other: int) -> Iterator[Bond]:
        if relation == Relation.PARENT:
            yield from ((spouse, relation, other) for spouse in relatives.of(Relation.SPOUSE, one))
            yield from ((one, relation, sibling) for sibling in relatives.of(Relation.SIBLING, other))
            yield from (bond(one, Relation.SPOUSE, parent) for parent in relatives.of(relation, other))
            yield from (bond(child, Relation.SIBLING, other) for child in relatives.children(one))
        elif relation == Relation.SIBLING:
            for a, b in ((one, other), (other, one)):
                yield from (bond(a, relation, sibling) for sibling in relatives.of(relation, b))

    found = (new for own, chance in chances.items() if chance > _LIKELY for new in following(*own))
    return _possible(clues, (own for own in found if own not in chances))


def _possible(clues: KinClues, bonds: Iterable[Bond]) -> list[Bond]:
    """A couple of one gender needs the text to say so."""
    return sorted(
        {
            (one, relation, other)
            for one, relation, other in bonds
            if one != other
            and (
                relation not in (Relation.SPOUSE, Relation.BETROTHED)
                or (one, relation, other) in clues.of
                or {clues.genders[one], clues.genders[other]} == {Gender.MALE, Gender.FEMALE}
            )
        }
    )


class Relatives:
    """Each person's possible relatives, with the chance of each."""

    def __init__(self, chances: Chances) -> None:
        self._firsts: dict[tuple[Relation, int], dict[int, float]] = {}
        self._children: dict[int, dict[int, float]] = {}
        for (one, relation, other), chance in chances.items():
            self._firsts.setdefault((relation, other), {})[one] = chance
            if relation.is_mutual:
                self._firsts.setdefault((relation, one), {})[other] = chance
            elif relation == Relation.PARENT:
                self._children.setdefault(one, {})[other] = chance

    def of(self, relation: Relation, person: int) -> Mapping[int, float]:
        """Those who may be this to the person."""
        return self._firsts.get((relation, person), {})

    def children(self, person: int) -> Mapping[int, float]:
        return self._children.get(person, {})
