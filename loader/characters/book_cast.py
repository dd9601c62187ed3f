"""The people of one book: structure first, then what the text says, then how the names behave."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..dialogue.discourse import Discourse
from ..dialogue.roster import Roster
from ..dialogue.speakers import find_speakers
from .aliases import Alias, AliasGroup, find_aliases, owners
from .compatibility import genders_agree
from .context import accept, propose
from .decisions import Proposal
from .evidence import Evidence, gather
from .merging import Groups
from .shared_names import reassign
from .statements import apposed_descriptions, married_names, stated_aliases
from .structure import Structure


@dataclass
class BookCast:
    people: list[AliasGroup]
    # For each mention, the index of the person whom it names.
    owner: list[int]


def cast_of(discourse: Discourse, cues: Mapping[str, Counter[str]]) -> BookCast:
    language = discourse.language
    aliases = find_aliases(discourse, cues)
    by_alias = Evidence(
        gather(discourse, owners(discourse, {alias: alias.number for alias in aliases})), len(aliases)
    )
    structure = Structure(aliases, by_alias, language)
    people = structure.people
    owner = owners(discourse, _numbers(people))
    traits = [person.traits for person in people]
    evidence = Evidence(
        gather(
            discourse,
            owner,
            find_speakers(
                discourse, Roster(np.array(owner, int), np.array([t.gender for t in traits], int))
            ).speaker,
        ),
        len(people),
    )

    stated = [p for p in stated_aliases(discourse, owner) if genders_agree(traits[p.alias], traits[p.person])]
    married = list(married_names(discourse, owner, people, evidence))
    groups = Groups()
    heir = _merge(
        people,
        [
            *stated,
            *married,
            *apposed_descriptions(discourse, owner, people, evidence),
        ],
        groups,
    )
    evidence = Evidence.between_groups(evidence.signs, heir, len(people))
    heir = _merge(people, accept(propose(evidence, traits, language, {}), evidence, traits, language), groups)

    living = [person for person in people if person.aliases]
    number = {person: index for index, person in enumerate(living)}
    renumber = {person: number[people[heir[index]]] for index, person in enumerate(people)}
    bearers = {
        alias: sorted({renumber[person] for person in found}) for alias, found in structure.bearers.items()
    }
    return BookCast(living, reassign(discourse, owners(discourse, _numbers(living)), living, bearers))


def _numbers(people: list[AliasGroup]) -> dict[Alias, int]:
    return {alias: index for index, person in enumerate(people) for alias in person.aliases}


def _merge(people: list[AliasGroup], proposals: list[Proposal], groups: Groups) -> list[int]:
    """Returns into whom each person has gone."""
    for proposal in proposals:
        gone, kept = groups.leader(proposal.alias), groups.leader(proposal.person)
        if gone != kept:
            people[kept].absorb(people[gone], proposal.reason)
            groups.join(proposal)
    return groups.leaders(len(people))
