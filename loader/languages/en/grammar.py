"""English words that show what a clause says."""

from ..base import words
from ..grammar import GrammarWords

GRAMMAR = GrammarWords(
    relative_pronouns=words("who whom"),
    fulfilling_verbs=words(
        """begin start continue manage happen proceed hasten keep go come get contrive chance venture use"""
    ),
    promising_verbs=words("promise offer vow swear threaten"),
    conditions=words("if unless whether lest without"),
    modals=words("will would shall should may might must can could ought 'll 'd"),
    staying_verbs=words("""be stay live dine remain sleep lodge dwell reside settle stop sit stand wait die
    bear spend meet visit go come walk ride drive travel return arrive reach enter leave quit run hurry move
    sail pass cross get proceed start repair hasten journey fly wander stroll depart retire emigrate
    sojourn"""),
    placing_prepositions=words("at in inside within near"),
    leading_prepositions=words("to into from through across round around about over on onto up down out"),
    absent_verbs=words("""dream think speak talk hear read write tell say ask know remember forget mention
    describe believe long wish hope mean intend love like hate prefer send post telegraph look point own buy
    sell interest"""),
    place_adverbs=words("there thither"),
    accompanying_prepositions=words("with"),
    place_nouns=words("house home lodging room street hotel inn town city village garden park"),
    keeps_subjects=True,
)
