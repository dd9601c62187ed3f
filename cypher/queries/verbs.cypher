// What a character does or undergoes
// $who: the id of a character
// $role = "DOES": DOES or UNDERGOES
// $by = "count": count or distinctiveness
// $limit = 20: how many
MATCH (c:Castgraph:Character {corpus: $corpus, id: $who})-[r:DOES|UNDERGOES]->(v)
USING INDEX SEEK c:Castgraph(corpus, id)
WHERE type(r) = $role
RETURN v.lemma AS verb, r.count AS count, r.negated AS negated, r.distinctiveness AS distinctiveness
ORDER BY coalesce(r[$by], 0) DESC, verb LIMIT $limit
