"""Training and measuring models for languages that have none."""
