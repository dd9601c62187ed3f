"""Replacing a corpus in the database, all at once or not at all."""
