"""The labels and relationship types of a corpus. docs/graph.md describes them."""

FORMAT = 1
LABELS = ("Document", "Entity", "Character", "Place", "Group", "Verb", "Passage")
STAGED_LABELS = {label: f"CastgraphNext{label}" for label in LABELS}
RELATIONSHIP_TYPES = (
    "INTERACTS_WITH",
    "SIMILAR_TO",
    "NAMES",
    "TIED_TO",
    "DOES",
    "UNDERGOES",
    "SEEN_AT",
    "APPEARS_IN",
)


# Planning takes longer than a lookup. This is for statements whose plan cannot depend on the data.
KEEP_PLAN = "CYPHER replan=skip "


def quoted(name: str) -> str:
    """A label, type or property name as Cypher text. These cannot be parameters without losing indexes."""
    if "`" in name or "\\" in name:
        raise ValueError(f"{name!r} cannot be a name in the graph")
    return f"`{name}`"
