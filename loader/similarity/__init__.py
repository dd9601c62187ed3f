"""The published alias method: Word2Vec on interacting pairs, a similarity graph, and its communities."""
