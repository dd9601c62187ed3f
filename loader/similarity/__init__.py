"""The alias method: Word2Vec on pairs of entities, a similarity graph, and its communities."""
