"""Decide, mention by mention, whom a name means when several people bear it."""

from collections.abc import Mapping

import numpy as np

from ..discourse.scene import NOBODY, Scene
from .labels import Label, Person

# In tokens: how close a rival must be to take a name, and how far off its usual bearer.
_CLOSE, _FAR = 150, 2000


def reassign(
    scene: Scene, owner: list[int], people: list[Person], bearers: Mapping[Label, list[int]]
) -> list[int]:
    owner = list(owner)
    for number, person in enumerate(people):
        for label in person.labels:
            rivals = [rival for rival in bearers[label] if rival != number]
            is_loose = label.is_description and len(person.labels) > 1
            if not rivals and not is_loose:
                continue
            heads = scene.heads[label.mentions]
            usual = _distance(scene, heads, person, label)
            # A name that is nearly all of what someone is called stays with them.
            if len(label.mentions) > 0.8 * person.mentions:
                continue
            nearest, chosen = np.full(len(heads), np.inf), np.full(len(heads), number)
            for rival in rivals:
                distance = _distance(scene, heads, people[rival], label)
                chosen = np.where(distance < nearest, rival, chosen)
                nearest = np.minimum(nearest, distance)
            taken = (nearest <= _CLOSE) & (usual > _FAR) | (nearest <= _CLOSE / 3) & (usual > 10 * _CLOSE / 3)
            if label.is_description:
                taken |= (nearest < usual / 5) & (nearest <= _FAR)
            stray = label.is_description & (usual > _FAR) & ~taken
            for index, new in zip(
                label.mentions, np.select([taken, stray], [chosen, NOBODY], number).tolist(), strict=True
            ):
                owner[index] = new
    return owner


def _distance(scene: Scene, heads: np.ndarray, person: Person, besides: Label) -> np.ndarray:
    """From each of these tokens to the nearest place where the person is named in some other way."""
    others = [index for label in person.labels if label is not besides for index in label.mentions]
    places = np.concatenate([[-np.inf], np.sort(scene.heads[others]), [np.inf]])
    after = np.searchsorted(places, heads)
    # A name is introduced before it is shortened, so what follows counts for less.
    return np.minimum(heads - places[after - 1], 2 * (places[after] - heads))
