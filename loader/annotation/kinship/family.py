"""Bonds that hold together: closed under what follows, and with nothing contradictory."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence, Set

from ...records.kin import Bond, Relation, RuledBond, bond
from ...records.mention import Gender

_PARENT, _SPOUSE, _SIBLING = Relation.PARENT, Relation.SPOUSE, Relation.SIBLING
_ELDERS = (_PARENT, Relation.GRANDPARENT, Relation.AUNT, Relation.UNCLE, Relation.STEPPARENT)
# Two people have at most one of these, with the exceptions below.
_EXCLUSIVE = {*_ELDERS, _SPOUSE, _SIBLING, Relation.COUSIN, Relation.BETROTHED}
_COMPATIBLE = [{_SPOUSE, Relation.COUSIN, Relation.BETROTHED}]
# No parent or sibling is called these.
_OF_STRANGERS = {Relation.GUARDIAN: (_PARENT,), Relation.SERVANT: (_PARENT, _SIBLING)}
_GENDER_OF = {Relation.AUNT: Gender.FEMALE, Relation.UNCLE: Gender.MALE}


class Family:
    def __init__(self, gender: Callable[[int], int], ruled: Sequence[RuledBond] = ()) -> None:
        """It starts with what the user has said, whose later word counts for more."""
        self.gender = gender
        # The latest first, each with the last word on it.
        said = {bond(one, relation, other): holds for one, relation, other, holds in reversed(ruled)}
        said |= {bond(one, relation, other): holds for one, relation, other, holds in ruled}
        self.denied = {own for own, holds in said.items() if not holds}
        # Each bond, with those that it follows from, if any.
        self.bonds: dict[Bond, tuple[Bond, ...]] = {}
        self._firsts: dict[tuple[Relation, int], set[int]] = defaultdict(set)
        self._seconds: dict[tuple[Relation, int], set[int]] = defaultdict(set)
        # A user may know of two mothers.
        for own, holds in said.items():
            if holds and self._is_logical(own):
                self._put(own, ())
        self.ruled = list(self.bonds)
        self._close([later for own in self.ruled for later in self._consequences(own)])

    def of(self, relation: Relation, person: int) -> Set[int]:
        """Those who are this to the person: their parents, their siblings."""
        return self._firsts[relation, person]

    def to(self, person: int, relation: Relation) -> Set[int]:
        """Those to whom the person is this."""
        return self._seconds[relation, person]

    def children(self, person: int) -> Set[int]:
        return self.to(person, _PARENT)

    def is_superseded(self, own: Bond) -> bool:
        one, relation, other = own
        return relation == Relation.BETROTHED and one in self.of(_SPOUSE, other)

    def add(self, new: Bond) -> bool:
        """With all that follows, unless it or a sibling that follows contradicts what is here."""
        if new in self.bonds:
            self.bonds[new] = ()
            return True
        if not self.allows(new):
            return False
        # A cousin who is also an aunt is only left out; a sister who is also a wife shows a mistake.
        siblings = [own for own, _ in self._consequences(new) if own[1] == _SIBLING]
        if not all(own in self.bonds or self.allows(own) for own in siblings):
            return False
        self._close([(new, ())])
        return True

    def _close(self, waiting: list[tuple[Bond, tuple[Bond, ...]]]) -> None:
        for own, premises in waiting:
            if own not in self.bonds and self.allows(own):
                self._put(own, premises)
                waiting += self._consequences(own)

    def allows(self, new: Bond) -> bool:
        one, relation, other = new
        if relation == _PARENT:
            genders = [self.gender(parent) for parent in self.of(_PARENT, other)]
            if len(genders) > 1 or (self.gender(one) and self.gender(one) in genders):
                return False
        return new not in self.denied and self._is_logical(new)

    def _is_logical(self, new: Bond) -> bool:
        one, relation, other = new
        for known in _EXCLUDED[relation]:
            if one in self.of(known, other) or other in self.of(known, one):
                return False
        if relation == _SIBLING and (self._descends(one, other) or self._descends(other, one)):
            return False
        return one != other and not (relation in _ELDERS and self._descends(one, other))

    def _descends(self, person: int, ancestor: int) -> bool:
        """From them, or from a sibling of theirs."""
        line, seen = {ancestor, *self.of(_SIBLING, ancestor)}, {person}
        elders = set(self.of(_PARENT, person))
        while elders and line.isdisjoint(elders):
            seen |= elders
            elders = {parent for elder in elders for parent in self.of(_PARENT, elder)} - seen
        return bool(elders)

    def _consequences(self, new: Bond) -> Iterator[tuple[Bond, tuple[Bond, ...]]]:
        one, relation, other = new
        if relation == _PARENT:
            for child in sorted(self.children(one) - {other}):
                yield bond(child, _SIBLING, other), (new, (one, _PARENT, child))
            for elder in sorted(self.of(_PARENT, one)):
                yield (elder, Relation.GRANDPARENT, other), ((elder, _PARENT, one), new)
            for child in sorted(self.children(other)):
                yield (one, Relation.GRANDPARENT, child), (new, (other, _PARENT, child))
            for sibling in sorted(self.of(_SIBLING, one)):
                yield from self._by_a_sibling(sibling, one, other)
        elif relation == _SIBLING:
            for sibling, parent in ((one, other), (other, one)):
                for child in sorted(self.children(parent)):
                    yield from self._by_a_sibling(sibling, parent, child)

    def _by_a_sibling(self, sibling: int, parent: int, child: int) -> Iterator[tuple[Bond, tuple[Bond, ...]]]:
        premises = bond(sibling, _SIBLING, parent), (parent, _PARENT, child)
        for relation, gender in _GENDER_OF.items():
            if self.gender(sibling) == gender:
                yield (sibling, relation, child), premises
        for cousin in sorted(self.children(sibling)):
            yield bond(cousin, Relation.COUSIN, child), (*premises, (sibling, _PARENT, cousin))

    def _put(self, new: Bond, premises: tuple[Bond, ...]) -> None:
        self.bonds[new] = premises
        first, relation, second = new
        for one, other in [(first, second), (second, first)][: 1 + relation.is_mutual]:
            self._firsts[relation, other].add(one)
            self._seconds[relation, one].add(other)


def _exclude(one: Relation, other: Relation) -> bool:
    """The same relation excludes itself the other way round."""
    if one == other or other in _OF_STRANGERS.get(one, ()) or one in _OF_STRANGERS.get(other, ()):
        return True
    return {one, other} <= _EXCLUSIVE and not any({one, other} <= both for both in _COMPATIBLE)


_EXCLUDED = {one: [other for other in Relation if _exclude(one, other)] for one in Relation}
