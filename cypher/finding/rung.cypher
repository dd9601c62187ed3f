// From $resolution to the `rung`, which is the property of an entity that holds its community there.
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
