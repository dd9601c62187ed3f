// The entities in the same Louvain community as one entity
// $entity: the id of an entity
// $resolution = null: a stored resolution; by default the one chosen for this corpus
WITH coalesce('community_' + replace(toString($resolution), '.', '_'), 'community') AS property
MATCH (one:Castgraph:Entity {corpus: $corpus, id: $entity})
USING INDEX SEEK one:Castgraph(corpus, id)
WITH property, one[property] AS community
MATCH (e:Castgraph:Entity {corpus: $corpus})
USING INDEX SEEK e:Castgraph(corpus, community)
WHERE e.community IS NOT NULL AND e[property] = community
RETURN community, e.name AS name, e.kind AS kind, e.mentions AS mentions
ORDER BY mentions DESC, name
