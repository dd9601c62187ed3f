"""Who speaks to whom, and whom a pronoun means."""
