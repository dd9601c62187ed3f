// The weight of a character's ties, in each chapter in which they have any
// $who: a character
// $other = null: a character; by default their closest
// $book = null: a book's file name or title; by default all
// $limit = 12: how many of their closest
CALL () {
  // Finding what is meant. `python -m castgraph.cypher.standalone` writes this part.
  UNWIND [[$who, ['Character'], 'character'], [$other, ['Character'], 'character']] AS asked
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
    found[1].bearers[0] AS other,
    head([name IN found WHERE name.miss IS NOT NULL]).miss AS no_bearer
}
OPTIONAL CALL (who, other, no_bearer) {
  WITH * WHERE no_bearer IS NULL

  // The query itself
  MATCH (who)-[:APPEARS_IN]->(d) WHERE $book IS NULL OR $book IN [d.name, d.title]
  WITH who, other, collect(d) AS books
  MATCH (who)-[t:TIED_TO]-(partner) WHERE other IS NULL OR partner = other
  UNWIND range(0, coalesce(size(t.chapters), 0) - 1) AS i
  UNWIND [d IN books WHERE d.position = t.chapter_books[i]] AS d
  WITH partner, sum(t.chapter_weights[i]) AS total,
    collect({d: d, chapter: t.chapters[i], weight: t.chapter_weights[i]}) AS chapters
  ORDER BY total DESC, partner.id LIMIT $limit
  UNWIND chapters AS own
  RETURN partner.name AS character, own.d.name AS document, own.chapter AS chapter,
    own.d.chapters[own.chapter - 1] AS title, own.weight AS weight, partner.id AS id
  ORDER BY total DESC, id, own.d.position, chapter
}
// If it has no rows, one row says why.
RETURN coalesce(character, no_bearer, 'Nothing found for ' + who.name + coalesce(' and ' + other.name, '') + '.', 'Nothing found.') AS character,
  document, chapter, title, weight, id, who.name + coalesce(' and ' + other.name, '') AS taken_as
