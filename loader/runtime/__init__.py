"""Stored tables, and the processes that make them."""
