// Who or what bears a name: the best known by it first. Mentions count threefold for one whose own name it is
// $key: the name in lower case, without accents or punctuation
CALL () {
  MATCH (n:Castgraph {corpus: $corpus, key: $key})
  USING INDEX SEEK n:Castgraph(corpus, key)
  WHERE n:Character OR n:Place OR n:Group
  RETURN n, true AS own, n.mentions AS mentions
  UNION ALL
  MATCH (e:Castgraph:Entity {corpus: $corpus, key: $key})-[r:NAMES]->(n)
  USING INDEX SEEK e:Castgraph(corpus, key)
  RETURN n, false AS own, r.mentions AS mentions
}
WITH n, max(own) AS own, sum(CASE WHEN own THEN 0 ELSE mentions END) AS uses
RETURN n.id AS id, n.name AS name
ORDER BY CASE WHEN own THEN 3 * n.mentions ELSE uses END DESC, own DESC, n.mentions DESC, id
