"""Lookups and queries."""
