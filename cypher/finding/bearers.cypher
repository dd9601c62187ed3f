// From the text `typed` to its `key` and its `bearers`, the likeliest first, among nodes with one of `labels`.
// The key is that of common/search_keys.py. A name is tried as an id, then as a key, then as any written form
// or a full name after a title, with or without a possessive ending. Mentions count threefold for one whose
// own name it is. Only the live graph has the labels, but in a pattern they would let the plan scan.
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
