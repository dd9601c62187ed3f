// Who was at a place
// $place: the id of a place
// $limit = 20: how many
MATCH (:Castgraph:Place {corpus: $corpus, id: $place})<-[r:SEEN_AT]-(c)
RETURN c.name AS name, r.count AS count
ORDER BY count DESC, name LIMIT $limit
