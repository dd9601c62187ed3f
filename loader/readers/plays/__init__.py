"""Plays: `typed` finds them by the look of their lines, and `tei` by their markup."""
