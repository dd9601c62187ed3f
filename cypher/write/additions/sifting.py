"""Have the server pick out the nodes and relationships that are not quite as castgraph writes them.

It looks at the names of properties only, and as a rule sends back nothing but the corpus node.
"""

from ...database import Row, Run
from ...model import KEEP_PLAN, LABELS, LIVE, quoted
from ..difference import Difference, by_source
from ..ownership import Ownership

_ALL = (
    f"{KEEP_PLAN}MATCH (n:{LIVE} {{corpus: $corpus}}) USING INDEX n:Castgraph(corpus, id) "
    "WHERE n.id IS NOT NULL WITH n"
)
_SOME = (
    f"{KEEP_PLAN}UNWIND $ids AS id MATCH (n:{LIVE} {{corpus: $corpus, id: id}}) "
    "USING INDEX SEEK n:Castgraph(corpus, id) WITH n"
)
_NODE = "RETURN elementId(n) AS n, properties(n) AS properties"
_LINK = (
    "RETURN elementId(r) AS r, type(r) AS type, elementId(startNode(r)) AS a, elementId(endNode(r)) AS b, "
    "properties(r) AS properties"
)
_IS_INSIDE = "coalesce(m:Castgraph AND m.corpus = $corpus, false)"
_ODD_LINKS = (
    f"WITH r, keys(r) AS keys, $own[type(r)] AS own, {_IS_INSIDE} AS inside WHERE NOT inside OR own IS NULL "
    f"OR size(keys) <> size(own) OR any(key IN keys WHERE NOT key IN own) WITH DISTINCT r {_LINK}"
)


def sift(
    run: Run, corpus: str, ownership: Ownership, changes: Difference | None
) -> tuple[list[Row], list[Row]]:
    """Nodes and relationships, in the whole graph or in what the changes touch."""
    own = {name: ownership.keys(name) for name in (*LABELS, *ownership.columns) if name != "Corpus"}

    def ask(cypher: str, **parameters: object) -> list[Row]:
        return run(cypher, corpus=corpus, own=own, **parameters)

    corpus_node = "MATCH (n:CastgraphCorpus {corpus: $corpus})"
    nodes, links = ask(f"{corpus_node} {_NODE}"), ask(f"{corpus_node}-[r]-() {_LINK}")
    if changes is None and _is_untouched(ask, own):
        return nodes, links
    start = _ALL if changes is None else _SOME
    doubtful = set() if changes is None else changes.doubtful_nodes()
    changed = {row["id"] for rows in changes.changed_nodes.values() for row in rows} if changes else set()
    nodes += ask(
        f"{start}, $own[[label IN labels(n) WHERE label <> 'Castgraph'][0]] AS own "
        f"WHERE size(labels(n)) > 2 OR any(key IN keys(n) WHERE NOT key IN own) {_NODE}",
        ids=list(doubtful | changed),
    )
    links += ask(f"{start} MATCH (n)-[r]-(m) {_ODD_LINKS}", ids=list(doubtful))
    for kind, pairs in changes.gone_pairs.items() if changes else ():
        if targets := by_source(pair for pair in pairs if doubtful.isdisjoint(pair)):
            gone = f"MATCH (n)-[r:{quoted(kind)}]->(m) WHERE $targets[n.id][m.id]"
            links += ask(f"{start} {gone} {_ODD_LINKS}", ids=list(targets), targets=targets)
    return nodes, links


def _is_untouched(ask: Run, own: dict[str, list[str]]) -> bool:
    """A graph has few different sets of keys, and counting them is far quicker than testing each row."""
    nodes = ask(f"{_ALL} RETURN labels(n) AS labels, keys(n) AS keys, sum(COUNT {{ (n)<--() }}) AS incoming")
    for row in nodes:
        label, *more = set(row["labels"]) - {"Castgraph"}
        if more or not set(row["keys"]) <= set(own[label]):
            return False
    links = ask(
        f"{_ALL} MATCH (n)-[r]->(m) "
        f"RETURN type(r) AS type, keys(r) AS keys, {_IS_INSIDE} AS inside, count(*) AS outgoing"
    )
    return sum(row["incoming"] for row in nodes) == sum(row["outgoing"] for row in links) and all(
        row["inside"] and row["type"] in own and set(row["keys"]) == set(own[row["type"]]) for row in links
    )
