"""Russian words that show which names are one person's."""

from ..naming import NamingWords

NAMING = NamingWords()
