// What a character says, and to whom
// $who: a character
// $other = null: a character who must hear it
// $words = null: words that it must hold, in any case
// $confidence = 0.5: how sure the speaker must be
// $limit = 50: how many
MATCH (who)-[:SAYS]->(q)-[:SAID_IN]->(s)-[:SCENE_OF]->(d)
WHERE q.confidence >= $confidence AND (other IS NULL OR (q)-[:SAID_TO]->(other))
  AND ($words IS NULL OR toLower(q.text) CONTAINS toLower(toString($words)))
WITH q, s, d ORDER BY d.position, q.number LIMIT $limit
RETURN coalesce(d.title, d.name) AS book, q.chapter AS chapter, s.number AS scene, q.number AS quote,
  COLLECT { MATCH (q)-[:SAID_TO]->(c) RETURN c.name ORDER BY c.id } AS hearers, q.confidence AS confidence,
  q.text AS text
