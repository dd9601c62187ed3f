"""The parts of a trained model. Each learns from annotated text, saves plain data, and tags."""
