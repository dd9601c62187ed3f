// The names of a character, place or group, each with the reason for it
// $who: its id
MATCH (c:Castgraph {corpus: $corpus, id: $who})<-[r:NAMES]-(e)
USING INDEX SEEK c:Castgraph(corpus, id)
// Only the live graph has this label. In the pattern, it would let the plan scan all entities.
WHERE 'Entity' IN labels(e)
RETURN c.id AS id, c.name AS character, r.name AS name, r.mentions AS mentions, r.reason AS reason,
  r.confidence AS confidence
ORDER BY mentions DESC, name
