// A character's closest ties
// $who: the id of a character
// $limit = 20: how many
MATCH (c:Castgraph:Character {corpus: $corpus, id: $who})-[t:TIED_TO]-(other)
USING INDEX SEEK c:Castgraph(corpus, id)
WITH t, other ORDER BY t.weight DESC, other.id LIMIT $limit
RETURN other.name AS name, t.weight AS weight, t.interactions AS interactions, t.exchanges AS exchanges,
  t.verbs AS verbs
