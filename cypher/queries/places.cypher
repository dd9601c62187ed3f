// Where a character is seen
// $who: the id of a character
// $limit = 20: how many
MATCH (c:Castgraph:Character {corpus: $corpus, id: $who})-[r:SEEN_AT]->(place)
USING INDEX SEEK c:Castgraph(corpus, id)
RETURN place.name AS place, r.count AS count
ORDER BY count DESC, place LIMIT $limit
