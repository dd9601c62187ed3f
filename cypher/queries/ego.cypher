// A character's network: their closest ties, and the ties among those
// $who: the id of a character
// $limit = 15: how many neighbours
MATCH (c:Castgraph:Character {corpus: $corpus, id: $who})-[t:TIED_TO]-(other)
USING INDEX SEEK c:Castgraph(corpus, id)
WITH c, other ORDER BY t.weight DESC, other.id LIMIT $limit
WITH c, collect(other) AS others
WITH others + c AS circle
UNWIND circle AS source
MATCH (source)-[tie:TIED_TO]->(target) WHERE target IN circle
RETURN source, tie, target, tie.weight AS weight
ORDER BY weight DESC, source.id, target.id
