// Constraints and indexes. They are on labels of our own, so that other people's nodes are left alone.
// (corpus, id) cannot be a constraint: during a load, the old graph and the next one lie side by side.
CREATE CONSTRAINT castgraph_corpus IF NOT EXISTS FOR (n:CastgraphCorpus) REQUIRE n.corpus IS UNIQUE;
CREATE INDEX castgraph_id IF NOT EXISTS FOR (n:Castgraph) ON (n.corpus, n.id);
CREATE INDEX castgraph_key IF NOT EXISTS FOR (n:Castgraph) ON (n.corpus, n.key);
CREATE INDEX castgraph_mentions IF NOT EXISTS FOR (n:Castgraph) ON (n.corpus, n.mentions);
CREATE INDEX castgraph_community IF NOT EXISTS FOR (n:Castgraph) ON (n.corpus, n.community);
CALL db.awaitIndexes();
