// The scenes in which a character is present, with the others who are there
// $who: a character
// $other = null: a character who must be there too
// $limit = 50: how many
MATCH (who)-[:PRESENT_IN]->(s)-[:SCENE_OF]->(d)
WHERE other IS NULL OR (other)-[:PRESENT_IN]->(s)
WITH who, s, d ORDER BY d.position, s.number LIMIT $limit
RETURN coalesce(d.title, d.name) AS book, s.chapter AS chapter, s.number AS scene,
  COLLECT { MATCH (c)-[:PRESENT_IN]->(s) WHERE c <> who RETURN c.name ORDER BY c.mentions DESC, c.id } AS others,
  head([(s)-[:SET_AT]->(p) | p.name]) AS place, s.text AS opening
