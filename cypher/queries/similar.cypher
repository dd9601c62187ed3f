// The names most like one name, by their words and their company
// Two that often stand `together` under one verb are likely two people, not two names.
// $entity: a name in the text
// $limit = 20: how many
CALL () {
  // Finding what is meant. `python -m castgraph.cypher.standalone` writes this part.
  UNWIND [[$entity, ['Character', 'Place', 'Group'], 'character, place or group'], [$entity, ['Entity'], 'entity']] AS asked
  WITH toString(asked[0]) AS typed, asked[1] AS labels, asked[2] AS what
  WITH *, normalize(replace(replace(toLower(typed), 'ß', 'ss'), 'ς', 'σ'), NFKD) AS folded
  WITH *, reduce(key = ' ', c IN split(replace(folded, '\u0345', 'ι'), '') | key + CASE WHEN c =~ '[\\p{L}\\p{N}]' THEN c
    WHEN c =~ '[\\x{300}-\\x{36f}]' OR key ENDS WITH ' ' THEN '' ELSE ' ' END) AS spaced
  WITH *, trim(substring(spaced, CASE WHEN spaced =~ ' the .+' THEN 4 ELSE 0 END)) AS key
  WITH *, [key] + CASE WHEN typed =~ ".*\\p{L}['’]s" THEN [left(key, size(key) - 2)] ELSE [] END AS forms, COLLECT {
    MATCH (n:Castgraph {corpus: $corpus, id: typed}) USING INDEX SEEK n:Castgraph(corpus, id)
    WHERE any(label IN labels(n) WHERE label IN labels) RETURN n
  } AS by_id
  WITH *, COLLECT {
    UNWIND [form IN forms WHERE by_id = []] AS form
    MATCH (e:Castgraph {corpus: $corpus, key: form}) USING INDEX SEEK e:Castgraph(corpus, key)
    MATCH (e)-[r:NAMES*0..1]->(n) WHERE any(label IN labels(n) WHERE label IN labels)
    WITH n, max(size(form)) AS whole, max(e = n) AS own, sum(r[0].mentions) AS uses
    RETURN n ORDER BY whole DESC, CASE WHEN own THEN 3 * n.mentions ELSE uses END DESC, own DESC, n.mentions DESC, n.id
  } AS by_key
  WITH *, COLLECT {
    UNWIND [form IN forms WHERE by_id + by_key = []] AS form
    MATCH (e:Castgraph {corpus: $corpus}) USING INDEX SEEK e:Castgraph(corpus, mentions)
    WHERE e.mentions >= 0 AND (form IN e.spellings OR form CONTAINS ' ' AND e.key ENDS WITH ' ' + form)
    MATCH (e)-[r:NAMES*0..1]->(n) WHERE any(label IN labels(n) WHERE label IN labels)
    WITH n, max(form IN e.spellings) AS spelt, sum(coalesce(r[0].mentions, n.mentions)) AS uses
    WHERE spelt OR NOT 'Entity' IN labels(n) RETURN n ORDER BY spelt DESC, uses DESC, n.id
  } AS by_spelling
  WITH *, by_id + by_key + by_spelling AS bearers
  WITH key, bearers, CASE WHEN typed IS NOT NULL AND bearers = [] THEN reduce(
    said = 'No ' + what + ' in “' + $corpus + '” is called “' + typed + '”.', name IN COLLECT {
      MATCH (e:Castgraph {corpus: $corpus})-[r:NAMES]->(n) USING INDEX SEEK e:Castgraph(corpus, mentions)
      WHERE e.mentions >= 0 AND ' ' + e.key CONTAINS ' ' + left(last(split(key, ' ')), 4)
        AND any(label IN labels(n) WHERE label IN labels)
      WITH r ORDER BY r.mentions DESC RETURN DISTINCT r.name LIMIT 3
    } | said + CASE WHEN said ENDS WITH '?' THEN ' Or “' ELSE ' Did you mean “' END + name + '”?') END AS miss
  WITH collect({key: key, bearers: bearers, miss: miss}) AS found
  WITH found, found[0].bearers[0] AS bearer, found[1].bearers[0] AS written
  RETURN CASE WHEN written.community IS NOT NULL OR written IS NOT NULL AND coalesce(written.key <> bearer.key, true)
    THEN written ELSE head(COLLECT { MATCH (bearer)<-[r:NAMES]-(e) RETURN e ORDER BY r.mentions DESC, e.id }) END AS entity,
    CASE WHEN coalesce(written, bearer) IS NULL THEN head([name IN found WHERE name.miss IS NOT NULL]).miss END AS no_bearer
}
OPTIONAL CALL (entity, no_bearer) {
  WITH * WHERE no_bearer IS NULL

  // The query itself
  MATCH (entity)-[r:SIMILAR_TO]-(e)
  WITH e, r ORDER BY coalesce(r.weight, r.cosine) DESC, e.name LIMIT $limit
  RETURN e.name AS name, r.cosine AS cosine, r.together AS together, e.mentions AS mentions,
    head(COLLECT { MATCH (e)-[n:NAMES]->(c) RETURN c.name ORDER BY n.mentions DESC, c.id }) AS character,
    coalesce(r.weight, r.cosine) AS weight
}
// If it has no rows, one row says why.
RETURN coalesce(name, no_bearer, 'Nothing found for ' + entity.name + '. The name may be too rare to compare.', 'Nothing found.') AS name,
  cosine, together, mentions, character, weight, entity.name AS taken_as
