// The passages behind a character's names, or behind one of their verbs
// $who: the id of a character, place or group
// $verb = null: a verb's lemma
MATCH (c:Castgraph {corpus: $corpus, id: $who})-[r:NAMES|DOES|UNDERGOES]-(other)
USING INDEX SEEK c:Castgraph(corpus, id)
WHERE (c:Character OR c:Place OR c:Group)
  AND CASE WHEN $verb IS NULL THEN r:NAMES ELSE other.lemma = $verb END
UNWIND r.passages AS passage
MATCH (p:Castgraph:Passage {corpus: $corpus, id: passage})
USING INDEX SEEK p:Castgraph(corpus, id)
RETURN DISTINCT coalesce(r.name, toLower(type(r)) + ' ' + other.lemma) AS about,
  p.document AS document, p.chapter AS chapter,
  p.chapter_title AS chapter_title, p.start AS start, p.end AS end, p.text AS text
ORDER BY document, start, about
