"""The labels and relationship types of a corpus. docs/graph.md describes them."""

FORMAT = 2
LABELS = ("Document", "Entity", "Character", "Place", "Group", "Verb", "Passage")
LIVE = f"Castgraph&({'|'.join(LABELS)})"
MEMBER_LABELS = ("Character", "Place", "Group")
STAGED_LABELS = {label: f"CastgraphNext{label}" for label in LABELS}
RELATIONSHIP_TYPES = (
    "INTERACTS_WITH",
    "SIMILAR_TO",
    "NAMES",
    "TIED_TO",
    "SPEAKS_TO",
    "DOES",
    "UNDERGOES",
    "SEEN_AT",
    "APPEARS_IN",
)
# Stored once for each pair, in either direction.
UNDIRECTED_TYPES = ("INTERACTS_WITH", "SIMILAR_TO", "TIED_TO")


# Planning takes longer than a lookup. This is for statements whose plan cannot depend on the data.
KEEP_PLAN = "CYPHER replan=skip "


def quoted(name: str) -> str:
    """A label, type or property name as Cypher text. These cannot be parameters without losing indexes."""
    # Cypher reads \u escapes even between backticks.
    escaped = name.replace("\\", "\\u005C").replace("`", "``")
    return f"`{escaped}`"
