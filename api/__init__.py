"""castgraph from Python."""
