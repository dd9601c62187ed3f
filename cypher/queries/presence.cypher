// A character, place or group across books, with its mentions in each chapter
// $who: its id
MATCH (c:Castgraph {corpus: $corpus, id: $who})-[r:APPEARS_IN]->(d)
USING INDEX SEEK c:Castgraph(corpus, id)
// Only the live graph has this label. In the pattern, it would let the plan scan all documents.
WHERE 'Document' IN labels(d)
RETURN coalesce(d.title, d.name) AS book, r.mentions AS mentions,
  r.chapters AS chapters, r.chapter_mentions AS chapter_mentions, size(d.chapters) AS of_chapters
ORDER BY d.position, d.name
