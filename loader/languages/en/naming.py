"""English words that show which names are one person's."""

from ..naming import NamingWords
from .titles import BEFORE_GIVEN, FAMILIAR, MAIDEN

NAMING = NamingWords(
    childrens_titles={"master"},
    titles_of_given_names=BEFORE_GIVEN | FAMILIAR | MAIDEN | {"lady", "lord", "master", "mr"},
)
