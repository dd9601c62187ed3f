// The Louvain communities at a resolution, by mentions
// $resolution = null: a stored resolution; by default the one chosen for this corpus
// $limit = 30: how many
WITH coalesce('community_' + replace(toString($resolution), '.', '_'), 'community') AS property
MATCH (e:Castgraph:Entity {corpus: $corpus})
USING INDEX SEEK e:Castgraph(corpus, community)
WHERE e.community IS NOT NULL AND e[property] IS NOT NULL
WITH e, e[property] AS community ORDER BY e.mentions DESC, e.name
WITH community, count(*) AS size, sum(e.mentions) AS mentions, collect(e.name) AS names
RETURN community, size, mentions, names
ORDER BY mentions DESC, community LIMIT $limit
