"""The features of a bond: from the words of kinship, from names and manners, and from the other bonds."""

from collections.abc import Iterator, Mapping, Sequence
from math import log1p, prod

import numpy as np

from ...learning.features import Features
from ...records.kin import Bond, Relation, bond
from ...records.mention import Gender
from .candidates import NEAR, Chances, Relatives
from .clues import KinClues, Source, Tally
from .nouns import Slot

# The last share of a book, in which a wedding that is spoken of will take place.
_ENDING = 0.12
_FAINT = 0.05

Row = Iterator[tuple[str, float]]


def columns(rows: Sequence[Mapping[str, float]]) -> Features:
    table = np.array([list(row.values()) for row in rows], np.float32)
    return dict(zip(rows[0], table.T, strict=True))


def word_features(clues: KinClues, own: Bond) -> Row:
    """These mean the same for any relation."""
    one, _, other = own
    found, people = clues.of.get(own, ()), clues.households.people
    told, spoken, by_slot, surest = Tally[Source](), Tally[Source](), Tally[Slot](), Tally[bool]()
    for clue in found:
        (spoken if clue.is_spoken else told)[clue.source] += clue.weight
        if clue.slot:
            by_slot[clue.slot] += clue.weight
        if clue.source in (Source.STATED, Source.WEDDING):
            surest[clue.is_spoken] = max(surest[clue.is_spoken], clue.weight)
    for source in (Source.STATED, Source.ADDRESS, Source.TRACED):
        yield source.name.lower(), told[source] + spoken[source]
    yield "stated in narration", told[Source.STATED]
    yield "traced in narration", told[Source.TRACED]
    yield "told outright", surest[False]
    yield "said outright", surest[True]
    yield "fondly", sum(clue.weight for clue in found if clue.is_fond) / (clues.support(own) + 0.1)
    support, pair = clues.support(own), frozenset((one, other))
    yield "support", support
    yield "both ways", min(by_slot.values()) if len(by_slot) > 1 else 0
    shares = [weight / (clues.bearers[slot].total() + 1) for slot, weight in by_slot.items()]
    yield "usual bearer", max(shares, default=0)
    yield (
        "share of the word",
        max((weight / (clues.uses[slot] + 0.5) for slot, weight in by_slot.items()), default=0),
    )
    yield "near the word", clues.nearness.get(own, 0)
    yield "beside the word", clues.beside[own]
    rivals = clues.between[pair] - sum(clue.weight for clue in found if clue.slot)
    yield "called otherwise", rivals
    yield "rather called otherwise", rivals / (rivals + support + 0.5)
    yield "in-laws", clues.in_laws[pair]
    mentions = sorted(people[n].mentions for n in (one, other))
    yield "rarer", log1p(mentions[0])
    yield "commoner", log1p(mentions[1])
    yield "support for each mention", support / (mentions[0] + 2)


def name_features(clues: KinClues, own: Bond) -> Row:
    """For a parent, a spouse or a sibling. The second is the child, the wife, or the rarer sibling."""
    households, (one, relation, other) = clues.households, own
    is_wife, is_rarer = (
        clues.genders[one] == Gender.FEMALE,
        households.people[one].mentions < households.people[other].mentions,
    )
    slots = clues.slots(own)
    if relation.is_mutual and (is_wife if relation == Relation.SPOUSE else is_rarer):
        one, other, slots = other, one, slots[::-1]
    for near in NEAR:
        yield near.word, relation == near
    for side, slot, who, to in (("first", slots[0], one, other), ("second", slots[1], other, one)):
        person, bearers = households.people[who], clues.bearers.get(slot, Tally())
        yield f"{side} is a woman", person.gender == Gender.FEMALE
        yield f"{side} has no gender", person.gender == Gender.UNKNOWN
        yield f"{side} is named", log1p(person.mentions)
        yield f"{side} goes by a given name", person.familiarity
        yield f"{side} has a married name", person.married.total() / (person.mentions + 1)
        yield f"{side}'s word is used", clues.uses[slot]
        yield f"{side} bears the word", bearers[who] / (bearers.total() + 1)
        yield (
            f"another bears {side}'s word",
            max((n for p, n in bearers.items() if p != who), default=0) / (bearers.total() + 1),
        )
        familiar, formal = households.familiar[who, to], households.formal[who, to]
        yield f"{side} is familiar", familiar
        yield f"{side} is formal", formal / (formal + familiar + 2)
        yield f"{side} speaks to the other", households.speeches[who, to]
    yield from _surnames(clues, one, relation, other)
    yield "paired", households.paired[frozenset((one, other))]
    yield "together", households.together(one, other)
    yield from _marriage(clues, bond(one, Relation.SPOUSE, other))


def _surnames(clues: KinClues, one: int, relation: Relation, other: int) -> Row:
    households = clues.households
    first, second = households.people[one], households.people[other]
    own = first.house if relation == Relation.PARENT else set(first.born)
    yield "born with the surname", not own.isdisjoint(second.born)
    are_plain = first.has_plain_surname and second.has_plain_surname
    yield "born with another", bool(are_plain and own and second.born and own.isdisjoint(second.born))
    yield "married into the surname", not second.married_names.isdisjoint({*first.born, *first.married_names})
    yield "namesakes", min((households.bearers_of[name] for name in first.house & second.house), default=0)
    yield "dowager", first.is_dowager
    maiden = households.maiden_titles
    yield (
        "is Miss of the house",
        any(title in maiden and name in first.house for title, name in second.titled),
    )
    yield "same title", not first.titled.keys().isdisjoint(second.titled)
    by_name = households.is_father_by_name(one, other)
    yield "father by patronymic", 0 if by_name is None else 2 * by_name - 1
    both = bool(first.patronymics and second.patronymics)
    yield "same patronymic", both * (1 - 2 * first.patronymics.isdisjoint(second.patronymics))
    yield "named for him", max(households.named_for(other, one), households.named_for(one, other))
    yield (
        "named for another",
        bool(second.married and are_plain) and second.married_names.isdisjoint(first.born),
    )


def _marriage(clues: KinClues, own: Bond) -> Row:
    weights, late = Tally[Source](), Tally[Source]()
    for clue in (*clues.of.get(own, ()), *clues.of.get((own[0], Relation.BETROTHED, own[2]), ())):
        weights[clue.source] += clue.weight
        late[clue.source] += clue.weight * max(1 - (1 - clue.token / clues.length) / _ENDING, 0)
    for source in (Source.COUPLED, Source.WEDDING, Source.TALK_OF_MARRIAGE, Source.NEAR_A_WEDDING):
        yield source.name.lower(), weights[source]
    yield (
        "wed at the end",
        2 * late[Source.WEDDING] + late[Source.TALK_OF_MARRIAGE] + late[Source.NEAR_A_WEDDING] / 3,
    )
    yield "spouses at the end", late[Source.STATED] + late[Source.TRACED]


class FamilyFeatures:
    """What one round's chances of the other bonds say of a bond."""

    def __init__(self, clues: KinClues, chances: Chances) -> None:
        self.clues, self.chances = clues, chances
        self.relatives = Relatives({own: chance for own, chance in chances.items() if chance > _FAINT})

    def of(self, own: Bond) -> Row:
        (one, relation, other), of, children = own, self.relatives.of, self.relatives.children
        (parent, spouse, sibling), ways = NEAR, ((one, other), (other, one))

        def through(left: Mapping[int, float], right: Mapping[int, float]) -> float:
            """The chance that someone is among both."""
            return 1 - prod(1 - left[who] * right[who] for who in left.keys() & right.keys())

        def best(people: Mapping[int, float], but: int, gender: int | None = None) -> float:
            others = (
                chance
                for who, chance in people.items()
                if who != but and gender in (None, self.clues.genders[who])
            )
            return max(others, default=0)

        yield "chance", self.chances.get(own, 0)
        rivals = {bond(a, near, b) for a, b in ways for near in NEAR} - {own}
        yield "related otherwise", max(self.chances.get(rival, 0) for rival in rivals)
        yield "spouse of a parent", through(of(spouse, one), of(parent, other)) * (relation == parent)
        yield "parent of a sibling", through(children(one), of(sibling, other)) * (relation == parent)
        yield "a sibling in common", through(of(sibling, one), of(sibling, other))
        yield "a parent in common", through(of(parent, one), of(parent, other))
        yield "a child in common", through(children(one), children(other))
        yield "spouse of a sibling", max(through(of(spouse, a), of(sibling, b)) for a, b in ways)
        yield "spouse of a child", max(through(children(a), of(spouse, b)) for a, b in ways)
        yield "sibling of a parent", max(through(of(sibling, a), of(parent, b)) for a, b in ways)
        yield "parent of a parent", max(through(children(a), of(parent, b)) for a, b in ways)
        yield (
            "another such parent",
            best(of(parent, other), one, self.clues.genders[one]) * (relation == parent),
        )
        married = sorted(best(of(spouse, a), b) for a, b in ways)
        yield "one is married to another", married[1]
        yield "both are married to others", married[0]
        yield "both have parents", min(best(of(parent, a), b) for a, b in ways)
