// A shortest chain of ties between two characters
// Each tie is one step: a weight counts dealings, and is not a distance.
// $who: the id of a character
// $other: the id of another
MATCH (a:Castgraph:Character {corpus: $corpus, id: $who})
USING INDEX SEEK a:Castgraph(corpus, id)
MATCH (b:Castgraph:Character {corpus: $corpus, id: $other})
USING INDEX SEEK b:Castgraph(corpus, id)
WHERE a <> b
WITH a, b
MATCH path = shortestPath((a)-[:TIED_TO*]-(b))
RETURN path, length(path) AS steps
