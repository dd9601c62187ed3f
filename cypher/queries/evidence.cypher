// The passages behind a tie between two characters, or between a character and a place
// $who: the id of one
// $other: the id of the other
MATCH (a:Castgraph {corpus: $corpus, id: $who})-[r:TIED_TO|SEEN_AT]-(b {id: $other})
USING INDEX SEEK a:Castgraph(corpus, id)
WHERE a:Character OR a:Place
UNWIND r.passages AS passage
MATCH (p:Castgraph:Passage {corpus: $corpus, id: passage})
USING INDEX SEEK p:Castgraph(corpus, id)
RETURN DISTINCT a.name + ' and ' + b.name AS about, p.document AS document, p.chapter AS chapter,
  p.chapter_title AS chapter_title, p.start AS start, p.end AS end, p.text AS text
ORDER BY document, start
