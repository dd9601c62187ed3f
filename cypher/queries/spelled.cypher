// Who or what is written in a certain form, such as an inflected one
// $key: the form in lower case, without accents or punctuation
MATCH (e:Castgraph:Entity {corpus: $corpus})-[r:NAMES]->(n)
USING INDEX SEEK e:Castgraph(corpus, mentions)
WHERE e.mentions >= 0 AND $key IN e.spellings
WITH n, sum(r.mentions) AS uses
RETURN n.id AS id, n.name AS name
ORDER BY uses DESC, id
