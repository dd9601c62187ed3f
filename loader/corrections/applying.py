"""What each correction does to the cast. Corrections speak of names, so they outlive any regrouping."""

from collections.abc import Sequence

from ...cypher.keys import search_key
from ..characters.cast import Cast, Member
from ..mention import Kind
from .file import Correction


class Corrector:
    def __init__(self, cast: Cast, books: Sequence[str]) -> None:
        self.cast, self.books = cast, books
        self.renamed: dict[str, Member] = {}

    def usages(self, name: str, book: str = "") -> list[int]:
        ledger, key = self.cast.ledger, search_key(name)
        found = self.renamed[key].usages if key in self.renamed else self.cast.usages_called.get(key, [])
        return [n for n in found if not book or self.books[ledger.book_of(ledger.usages[n])] == book]

    def find(self, name: str, book: str = "") -> Member | None:
        return next(iter(self.cast.bearers(self.usages(name, book))), None)

    def apply(self, correction: Correction) -> bool:
        """False if a name in it is not in the corpus."""
        member = self.find(correction.name, correction.book)
        if member is None:
            return False
        match correction.action:
            case "merge":
                if (other := self.find(correction.other, correction.other_book)) is None:
                    return False
                self._merge(member, other)
            case "split":
                return self._split(member, correction)
            case "ignore":
                is_own = search_key(member.name or self.cast.name_of(member)) == search_key(correction.name)
                named = [
                    n
                    for n in self.usages(correction.name, correction.book)
                    if self.cast.member_of[n] is member
                ]
                self.cast.move(member.usages if is_own and not correction.book else named, None, "")
            case "rename":
                member.name = correction.other
                self.renamed[search_key(correction.other)] = member
            case _:
                member.kind = Kind[correction.other.upper()]
        return True

    def _merge(self, member: Member, other: Member) -> None:
        self.cast.move(other.usages, member, "merged by a correction")
        member.name, member.authority = member.name or other.name, member.authority or other.authority
        self.renamed = {key: member if bearer is other else bearer for key, bearer in self.renamed.items()}

    def _split(self, member: Member, correction: Correction) -> bool:
        """The other name leaves, and takes along the names that resemble it and not the first."""
        cast, usages = self.cast, self.cast.ledger.usages
        named = self.usages(correction.other, correction.other_book)
        leaving = {number for number in named if cast.member_of[number] is member}
        if not leaving:
            return bool(named)
        if correction.other_book:
            referents = {usages[number].referent for number in leaving}
            staying = set(self.usages(correction.name, correction.book)) - leaving
            if not referents & {usages[number].referent for number in staying}:
                leaving = {number for number in member.usages if usages[number].referent in referents}
        else:
            kept = {
                word for n in self.usages(correction.name, correction.book) for word in usages[n].key.split()
            }
            telling = {word for n in leaving for word in usages[n].key.split()} - kept
            leaving |= {n for n in member.usages if telling & set(usages[n].key.split())}
        if len(leaving) < len(member.usages):
            cast.move(sorted(leaving), Member(member.kind), "split off by a correction")
        return True
