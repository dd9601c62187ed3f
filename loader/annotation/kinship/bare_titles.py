""" "Father" and "Mamma" are written as names, but mean someone who may have a name too."""

from collections import defaultdict
from dataclasses import replace

import numpy as np

from ...records.kin import Relation
from ...records.mention import NOBODY
from ..annotation import Annotation
from ..cast.naming import Naming
from .clues import KinClues, Tally
from .decoder import decode

# So many of the uses whose speaker is known must mean one person.
_MOSTLY = 0.6
_ELDERS = (Relation.PARENT, Relation.GRANDPARENT)
_REASON = "those who use the word have this relative"


def with_bare_titles_joined(annotation: Annotation) -> Naming | None:
    """By the family as it would be without them. None if nobody is joined."""
    naming, nouns = annotation.naming, annotation.discourse.language.kinship.nouns
    keys = defaultdict(set)
    for index, (key, *_) in naming.usage.items():
        keys[naming.owner[index]].add(key)
    elders = {key for key, word in nouns.items() if word.relation in _ELDERS and not word.is_reversed}
    bare = [person for person, own in keys.items() if own <= elders]
    if not bare or annotation.discourse.stage:
        return None
    owner, person = np.array(naming.owner), annotation.referents.person
    without = annotation._replace(
        naming=replace(naming, owner=np.where(np.isin(owner, bare), NOBODY, owner).tolist()),
        referents=annotation.referents._replace(person=np.where(np.isin(person, bare), NOBODY, person)),
    )
    clues, votes = KinClues(without), defaultdict(Tally[int])
    family = decode(clues)[0]
    for noun in (noun for noun in clues.nouns if owner[noun.mention] in bare):
        possessor, word = noun.slot
        fitting = [who for who in family.of(word.relation, possessor) if clues.genders[who] == word.gender]
        votes[int(owner[noun.mention])][fitting[0] if len(fitting) == 1 else NOBODY] += noun.confidence
    shares = {
        who: (max(own, key=own.__getitem__), max(own.values()) / (own.total() or 1))
        for who, own in votes.items()
    }
    joined = {who: own for who, own in shares.items() if own[0] != NOBODY and own[1] >= _MOSTLY}
    if not joined:
        return None
    moved = [index for index, who in enumerate(naming.owner) if who in joined]
    heir = {who: bearer for who, (bearer, _) in joined.items()}
    return replace(
        naming,
        owner=[heir.get(who, who) for who in naming.owner],
        usage=naming.usage | {index: (*naming.usage[index][:2], _REASON) for index in moved},
        confidence=naming.confidence
        | {(heir[who], key): min(joined[who][1], 0.9) for who in joined for key in keys[who]},
        phrases={(heir.get(who, who), key): phrase for (who, key), phrase in naming.phrases.items()},
    )
