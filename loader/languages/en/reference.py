"""English words that show what pronouns and descriptions may mean."""

from ..base import words
from ..reference import ReferenceWords
from .nouns import ANIMALS, IN_LAWS

_ELDERS = words(
    """father mother uncle aunt grandfather grandmother papa mamma mama dad daddy mom mum parent stepfather
    stepmother godfather godmother grandpa grandma granny auntie"""
)
_SPOUSES = words("husband wife spouse")
_CHILDREN = words("son daughter nephew niece grandson granddaughter stepson stepdaughter godson goddaughter")

REFERENCE = ReferenceWords(
    introducing=words("a an another one some other"),
    quantifying=words("any no every each either neither such what which whatever"),
    pointing=words("this that yon yonder"),
    kin=_ELDERS | _SPOUSES | _CHILDREN | IN_LAWS | words("brother sister cousin kinsman kinswoman"),
    elders=_ELDERS,
    spouses=_SPOUSES,
    children=_CHILDREN,
    spelled_out={"dr": "doctor", "capt": "captain", "col": "colonel", "gen": "general", "prof": "professor"},
    relations=words(
        """friend companion neighbour neighbor visitor guest host hostess lover master mistress partner rival
        enemy acquaintance guardian pupil patient client comrade opponent antagonist interlocutor employer"""
    ),
    anyone=words(
        """man woman boy girl lady gentleman fellow lad lass youth chap guy child person creature"""
    ),
    animals=ANIMALS,
    comparing=words("like as than"),
)
