"""All that knows spaCy's insides."""
