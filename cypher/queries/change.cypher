// Presence, speech and ties, chapter by chapter
// $who = null: a character; by default the leading ones
// $book = null: a book's file name or title; by default all
// $limit = 12: how many leading characters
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
  CALL (who) {
    WITH * WHERE who IS NOT NULL
    RETURN who AS c
    UNION ALL
    WITH * WHERE who IS NULL
    MATCH (c:Castgraph {corpus: $corpus})
    USING INDEX SEEK c:Castgraph(corpus, mentions)
    WHERE c.mentions >= 0 AND 'Character' IN labels(c)
    RETURN c
  }
  MATCH (c)-[r:APPEARS_IN]->(d) WHERE $book IS NULL OR $book IN [d.name, d.title]
  // Pronouns count too, or a narrator would hardly be there.
  WITH c, collect(r) AS books, sum(reduce(sum = r.mentions, n IN coalesce(r.active_pronouns, []) | sum + n)) AS presence
  ORDER BY presence DESC, c.id LIMIT $limit
  UNWIND books AS r
  WITH c, presence, r, endNode(r) AS d
  UNWIND range(1, CASE WHEN size(d.chapters) > 1 THEN size(d.chapters) ELSE 1 END) AS chapter
  WITH *, head([i IN range(0, size(r.chapters) - 1) WHERE r.chapters[i] = chapter]) AS named,
    head([i IN range(0, coalesce(size(r.active_chapters), 0) - 1) WHERE r.active_chapters[i] = chapter]) AS at
  RETURN c.name AS character, d.name AS document, chapter, d.chapters[chapter - 1] AS title,
    coalesce(r.chapter_mentions[named], 0) AS mentions, coalesce(r.active_pronouns[at], 0) AS pronouns,
    coalesce(r.active_quotes[at], 0) AS quotes, coalesce(r.active_words[at], 0) AS words,
    coalesce(r.active_ties[at], 0.0) AS ties, coalesce(r.active_partners[at], 0) AS partners,
    nullIf(r.active_closest[at], '') AS closest, c.id AS id
  ORDER BY presence DESC, id, d.position, chapter
}
// If it has no rows, one row says why.
RETURN coalesce(character, no_bearer, 'Nothing found for ' + who.name + '.', 'Nothing found.') AS character,
  document, chapter, title, mentions, pronouns, quotes, words, ties, partners, closest, id, CASE WHEN no_bearer IS NULL THEN coalesce(who.name, 'anyone') END AS taken_as
