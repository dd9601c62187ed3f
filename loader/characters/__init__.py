"""From names to characters: within a book, across books, and as the user corrects them."""
