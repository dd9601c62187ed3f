"""Backups of the graph, the state of the server, and Browser."""
