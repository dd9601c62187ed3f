// The names of a character, place or group, each with the reason for it
// $who: its id
MATCH (c:Castgraph {corpus: $corpus, id: $who})<-[r:NAMES]-(:Entity)
RETURN c.id AS id, c.name AS character, r.name AS name, r.mentions AS mentions, r.reason AS reason
ORDER BY mentions DESC, name
