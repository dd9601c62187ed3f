"""Where the scenes of a book begin, and who is present in each. docs/scenes.md has the method."""
