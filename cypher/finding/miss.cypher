// What to say if `typed` has no `bearers`, with the commonest names that have a word like its last.
CASE WHEN typed IS NOT NULL AND bearers = [] THEN reduce(
  said = 'No ' + what + ' in “' + $corpus + '” is called “' + typed + '”.', name IN COLLECT {
    MATCH (e:Castgraph {corpus: $corpus})-[r:NAMES]->(n) USING INDEX SEEK e:Castgraph(corpus, mentions)
    WHERE e.mentions >= 0 AND ' ' + e.key CONTAINS ' ' + left(last(split(key, ' ')), 4)
      AND any(label IN labels(n) WHERE label IN labels)
    WITH r ORDER BY r.mentions DESC RETURN DISTINCT r.name LIMIT 3
  } | said + CASE WHEN said ENDS WITH '?' THEN ' Or “' ELSE ' Did you mean “' END + name + '”?') END
