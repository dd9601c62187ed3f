// The entities whose embeddings are nearest to one entity's
// Two that often stand `together` under one verb are likely two people, not two names.
// $entity: the id of an entity
// $limit = 20: how many
MATCH (one:Castgraph:Entity {corpus: $corpus, id: $entity})-[r:SIMILAR_TO]-(e)
USING INDEX SEEK one:Castgraph(corpus, id)
WITH e, r ORDER BY r.cosine DESC, e.name LIMIT $limit
RETURN e.name AS name, r.cosine AS cosine, r.together AS together, e.mentions AS mentions,
  head(COLLECT { MATCH (e)-[n:NAMES]->(c) RETURN c.name ORDER BY n.mentions DESC, c.id }) AS character
