"""Groups that grow as proposals are acted on."""

from collections.abc import Iterable

from networkx.utils import UnionFind

from .decisions import Proposal


class Groups:
    """Each is led by the one whom its aliases have joined."""

    def __init__(self) -> None:
        self._sets = UnionFind()
        self._members: dict[int, list[int]] = {}

    def members(self, number: int) -> list[int]:
        """The leader first."""
        return self._members.setdefault(self._sets[number], [number])

    def leader(self, number: int) -> int:
        return self.members(number)[0]

    def join(self, proposal: Proposal) -> None:
        kept, gone = self.members(proposal.person), self.members(proposal.alias)
        if kept is not gone:
            self._sets.union(proposal.person, proposal.alias)
            self._members[self._sets[proposal.person]] = kept + gone

    def leaders(self, size: int) -> list[int]:
        leaders = list(range(size))
        for number in list(self._sets):
            leaders[number] = self.leader(number)
        return leaders


def heirs(size: int, proposals: Iterable[Proposal]) -> list[int]:
    """For each number, the leader of its group once these are acted on."""
    groups = Groups()
    for proposal in proposals:
        groups.join(proposal)
    return groups.leaders(size)
