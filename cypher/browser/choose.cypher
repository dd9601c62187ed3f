// (Start here) Choose the last loaded corpus, and its leading characters and place
:param [{corpus, who, other, entity, place, key}] => {
  MATCH (c:CastgraphCorpus:Corpus)
  WITH c.corpus AS corpus ORDER BY c.loaded_at DESC LIMIT 1
  WITH corpus, COLLECT {
    MATCH (n:Castgraph:Character {corpus: corpus}) RETURN n ORDER BY n.mentions DESC LIMIT 2
  } AS leading
  WITH corpus, leading[0] AS who, leading[1] AS other
  RETURN corpus, who.id AS who, other.id AS other, who.key AS key,
    head(COLLECT { MATCH (who)<-[r:NAMES]-(e) RETURN e.id ORDER BY r.mentions DESC }) AS entity,
    head(COLLECT { MATCH (p:Castgraph:Place {corpus: corpus}) RETURN p.id ORDER BY p.mentions DESC }) AS place
}
