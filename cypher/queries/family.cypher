// A character's relatives, and what each is to them
// $who: a character
CALL () {
  // Finding what is meant. `python -m castgraph.cypher.standalone` writes this part.
  UNWIND [[$who, ['Character'], 'character']] AS asked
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
  RETURN found[0].bearers[0] AS who,
    head([name IN found WHERE name.miss IS NOT NULL]).miss AS no_bearer
}
OPTIONAL CALL (who, no_bearer) {
  WITH * WHERE no_bearer IS NULL

  // The query itself
  MATCH (who)-[r:PARENT_OF|SPOUSE_OF|SIBLING_OF|GRANDPARENT_OF|AUNT_OF|UNCLE_OF|COUSIN_OF|GUARDIAN_OF|SERVANT_OF
    |BETROTHED_TO|STEPPARENT_OF]-(relative:Character)
  // For a man, a woman and either: at the start of the arrow, and at its end.
  WITH r, relative, [
    ['PARENT_OF', 'father mother parent', 'son daughter child'],
    ['SPOUSE_OF', 'husband wife spouse'],
    ['BETROTHED_TO', 'betrothed betrothed betrothed'],
    ['SIBLING_OF', 'brother sister sibling'],
    ['STEPPARENT_OF', 'stepfather stepmother stepparent', 'stepson stepdaughter stepchild'],
    ['GRANDPARENT_OF', 'grandfather grandmother grandparent', 'grandson granddaughter grandchild'],
    ['UNCLE_OF', 'uncle uncle uncle', 'nephew niece nephew/niece'],
    ['AUNT_OF', 'aunt aunt aunt', 'nephew niece nephew/niece'],
    ['COUSIN_OF', 'cousin cousin cousin'],
    ['GUARDIAN_OF', 'guardian guardian guardian', 'ward ward ward'],
    ['SERVANT_OF', 'servant servant servant', 'master mistress employer']
  ] AS words
  UNWIND [place IN range(0, size(words) - 1) WHERE words[place][0] = type(r)] AS place
  WITH r, relative, place, CASE WHEN startNode(r) = relative THEN 1 ELSE size(words[place]) - 1 END AS side, words
  RETURN split(words[place][side], ' ')[CASE relative.gender WHEN 'male' THEN 0 WHEN 'female' THEN 1 ELSE 2 END] AS relation,
    relative.name AS name, r.confidence AS confidence, r.count AS passages, r.reason AS reason, relative.id AS id
  ORDER BY place, side, relative.mentions DESC, id
}
// If it has no rows, one row says why.
RETURN coalesce(relation, no_bearer, 'Nothing found for ' + who.name + '.', 'Nothing found.') AS relation,
  name, confidence, passages, reason, id, who.name AS taken_as
