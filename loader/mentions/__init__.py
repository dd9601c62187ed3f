"""The names in each book, their kinds, and the pairs that share a verb."""
