"""The user's corrections: their file, their effect on the cast, and merges to suggest."""
