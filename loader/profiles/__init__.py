"""What characters do, and where they are."""
