// Who was at a place
// $place: the id of a place
// $limit = 20: how many
MATCH (p:Castgraph:Place {corpus: $corpus, id: $place})<-[r:SEEN_AT]-(c)
USING INDEX SEEK p:Castgraph(corpus, id)
RETURN c.name AS name, r.count AS count
ORDER BY count DESC, name LIMIT $limit
