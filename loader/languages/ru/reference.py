"""Russian words that show what pronouns and descriptions may mean."""

from ..reference import ReferenceWords

REFERENCE = ReferenceWords()
