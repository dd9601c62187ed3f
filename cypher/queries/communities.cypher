// All the groups of names at one resolution, by mentions
// $resolution = null: aliases (the default), circles, or a stored resolution such as 10
// $limit = 30: how many
CALL () {
  // Finding what is meant. `python -m castgraph.cypher.standalone` writes this part.
  OPTIONAL MATCH (c:CastgraphCorpus {corpus: $corpus}) USING INDEX SEEK c:CastgraphCorpus(corpus)
  WITH c, toLower(trim(coalesce(toString($resolution), 'aliases'))) AS asked
  WITH c, asked, toFloat(asked) AS number
  WITH c, asked, CASE
    WHEN number IN c.resolutions THEN 'community_' + replace(rtrim(rtrim(toString(number), '0'), '.'), '.', '_')
    WHEN asked = 'aliases' OR number = c.chosen_resolution THEN 'community'
    WHEN asked = 'circles' AND c.circle_resolution IS NOT NULL THEN 'circle' END AS rung
  RETURN rung, CASE WHEN rung IS NULL THEN
    reduce(said = '“' + $corpus + '” has no communities at “' + asked + '”. Choose one of: aliases',
      other IN [name IN ['circles'] WHERE c.circle_resolution IS NOT NULL] + coalesce(c.resolutions, []) |
      said + ', ' + toString(other)) + '.' END AS no_rung
}
OPTIONAL CALL (rung, no_rung) {
  WITH * WHERE no_rung IS NULL

  // The query itself
  MATCH (e:Castgraph:Entity {corpus: $corpus})
  USING INDEX SEEK e:Castgraph(corpus, community)
  WHERE e.community IS NOT NULL AND e[rung] IS NOT NULL
  WITH e, e[rung] AS community ORDER BY e.mentions DESC, e.name
  WITH community, count(*) AS size, sum(e.mentions) AS mentions, collect(e.name) AS names
  RETURN community, size, mentions, names
  ORDER BY mentions DESC, community LIMIT $limit
}
// If it has no rows, one row says why.
RETURN coalesce(community, no_rung, 'Nothing found.') AS community,
  size, mentions, names
