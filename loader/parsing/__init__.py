"""From paragraphs to a table of tokens."""
