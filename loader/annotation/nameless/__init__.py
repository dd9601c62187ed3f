"""People whom a book knows only by a description. docs/characters.md has the method."""
