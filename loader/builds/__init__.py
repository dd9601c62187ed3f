"""What one load made, and how long it is kept."""
