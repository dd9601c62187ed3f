"""English words that show what describes a character."""

from ..base import words
from ..describing import DescribingWords

DESCRIBING = DescribingWords(
    linking_verbs=words("be become seem look appear grow remain feel"),
    hedges=words("hardly scarcely though as if whether how however less neither nor no never till until"),
    fancying_verbs=words("pretend wish imagine fancy suppose dream hope fear doubt deny"),
    empty_adjectives=words(
        """able unable about same such other own more most less least much many few several last next first
        second third only very whole former latter said sure certain likely unlikely apt liable due present
        absent aware conscious worth right wrong like sorry welcome dear dearest mere particular real willing
        ready bound capable incapable dead alive alone"""
    ),
    empty_roles=words(
        """man woman person creature fellow sir madam ma'am miss lord lady master speaker listener reader
        darling companion hero heroine individual personage lordship ladyship"""
    ),
    empty_possessions=words(
        """sake own part way side turn self behalf account name rest utmost best leave being doing time ease
        disposal lordship ladyship grace majesty highness excellency honour worship reverence dear darling
        one pardon"""
    ),
)
