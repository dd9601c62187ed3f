"""Decide, mention by mention, whom a name means when several people bear it."""

from collections.abc import Mapping

import numpy as np

from ..dialogue.discourse import Discourse
from ..records.mention import NOBODY
from .aliases import Alias, AliasGroup

# In tokens: how close a rival must be to take a name, and how far off its usual bearer.
_CLOSE, _FAR = 150, 2000


def reassign(
    discourse: Discourse, owner: list[int], people: list[AliasGroup], bearers: Mapping[Alias, list[int]]
) -> list[int]:
    owner = list(owner)
    for number, person in enumerate(people):
        for alias in person.aliases:
            rivals = [rival for rival in bearers[alias] if rival != number]
            is_loose = alias.is_description and len(person.aliases) > 1
            if not rivals and not is_loose:
                continue
            heads = discourse.heads[alias.mentions]
            usual = _distance(discourse, heads, person, alias)
            # A name that is nearly all of what someone is called stays with them.
            if len(alias.mentions) > 0.8 * person.mentions:
                continue
            nearest, chosen = np.full(len(heads), np.inf), np.full(len(heads), number)
            for rival in rivals:
                distance = _distance(discourse, heads, people[rival], alias)
                chosen = np.where(distance < nearest, rival, chosen)
                nearest = np.minimum(nearest, distance)
            taken = (nearest <= _CLOSE) & (usual > _FAR) | (nearest <= _CLOSE / 3) & (usual > 10 * _CLOSE / 3)
            if alias.is_description:
                taken |= (nearest < usual / 5) & (nearest <= _FAR)
            stray = alias.is_description & (usual > _FAR) & ~taken
            for index, new in zip(
                alias.mentions, np.select([taken, stray], [chosen, NOBODY], number).tolist(), strict=True
            ):
                owner[index] = new
    return owner


def _distance(discourse: Discourse, heads: np.ndarray, person: AliasGroup, besides: Alias) -> np.ndarray:
    """From each of these tokens to the nearest place where the person is named in some other way."""
    others = [index for alias in person.aliases if alias is not besides for index in alias.mentions]
    places = np.concatenate([[-np.inf], np.sort(discourse.heads[others]), [np.inf]])
    after = np.searchsorted(places, heads)
    # A name is introduced before it is shortened, so what follows counts for less.
    return np.minimum(heads - places[after - 1], 2 * (places[after] - heads))
