"""One book's account: its cast, and what they say, do and visit."""
