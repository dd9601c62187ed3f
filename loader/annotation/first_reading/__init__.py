"""What a book's words show of pronouns and scenes before its speakers are known."""
