"""The people of one book: structure first, then what the text says, then how the names behave."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from ..discourse.resolution import Resolution
from ..discourse.scene import Scene
from .context import accept, propose
from .decisions import Proposal
from .evidence import Evidence, gather
from .labels import Label, Person, find_labels, owners
from .shared_names import reassign
from .statements import apposed_descriptions, married_names, narrators_names, stated_aliases
from .structure import Structure
from .traits import genders_agree


@dataclass
class BookCast:
    people: list[Person]
    # For each mention, the index of the person whom it names.
    owner: list[int]


def cast_of(scene: Scene, cues: Mapping[str, Counter[str]]) -> BookCast:
    language = scene.language
    labels = find_labels(scene, cues)
    by_label = Evidence(gather(scene, owners(scene, {label: label.number for label in labels})), len(labels))
    structure = Structure(labels, by_label, language)
    people = structure.people
    owner = owners(scene, _numbers(people))
    traits = [person.traits for person in people]
    evidence = Evidence(
        gather(scene, owner, Resolution(scene, owner, [t.gender for t in traits])), len(people)
    )

    stated = [p for p in stated_aliases(scene, owner) if genders_agree(traits[p.alias], traits[p.person])]
    married = list(married_names(scene, owner, people, evidence))
    heir = _merge(
        people,
        [
            *stated,
            *married,
            *apposed_descriptions(scene, owner, people, evidence),
            *narrators_names(people, evidence, language),
        ],
        list(range(len(people))),
    )
    evidence = Evidence.between_groups(evidence.rows, heir, len(people))
    heir = _merge(people, accept(propose(evidence, traits, language, {}), evidence, traits, language), heir)

    living = [person for person in people if person.labels]
    number = {person: index for index, person in enumerate(living)}
    renumber = {person: number[people[heir[index]]] for index, person in enumerate(people)}
    bearers = {
        label: sorted({renumber[person] for person in found}) for label, found in structure.bearers.items()
    }
    return BookCast(living, reassign(scene, owners(scene, _numbers(living)), living, bearers))


def _numbers(people: list[Person]) -> dict[Label, int]:
    return {label: index for index, person in enumerate(people) for label in person.labels}


def _merge(people: list[Person], proposals: list[Proposal], heir: list[int]) -> list[int]:
    """`heir` says into whom each person has gone."""
    for proposal in proposals:
        gone, kept = heir[proposal.alias], heir[proposal.person]
        if gone != kept:
            people[kept].absorb(people[gone], proposal.reason)
            heir = [kept if person == gone else person for person in heir]
    return heir
