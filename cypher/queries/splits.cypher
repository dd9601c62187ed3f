// How an entity's community splits as the resolution rises
// $entity: the id of an entity
MATCH (one:Castgraph:Entity {corpus: $corpus, id: $entity})
USING INDEX SEEK one:Castgraph(corpus, id)
WITH one, [key IN keys(one) WHERE key STARTS WITH 'community_'] AS stored
MATCH (e:Castgraph:Entity {corpus: $corpus})
USING INDEX SEEK e:Castgraph(corpus, community)
WHERE e.community IS NOT NULL
UNWIND [property IN stored WHERE e[property] = one[property]] AS property
WITH property, one[property] AS community, e ORDER BY e.mentions DESC, e.name
RETURN toFloat(replace(substring(property, size('community_')), '_', '.')) AS resolution,
  community, count(*) AS size, collect(e.name) AS names
ORDER BY resolution
