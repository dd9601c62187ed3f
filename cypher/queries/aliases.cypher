// The names of a character, place or group, each with the reason for it
// $who: its id
MATCH (c:Castgraph {corpus: $corpus, id: $who})<-[r:NAMES]-()
USING INDEX SEEK c:Castgraph(corpus, id)
RETURN c.id AS id, c.name AS character, r.name AS name, r.mentions AS mentions, r.reason AS reason
ORDER BY mentions DESC, name
