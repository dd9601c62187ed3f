"""Users' own labels, properties and relationships, carried over each write."""
