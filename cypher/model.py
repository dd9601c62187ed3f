"""The labels and relationship types of a corpus. docs/graph.md describes them."""

FORMAT = 3
LABELS = ("Document", "Entity", "Character", "Place", "Group", "Verb", "Word", "Passage", "Scene", "Quote")
LIVE = f"Castgraph&({'|'.join(LABELS)})"
MEMBER_LABELS = ("Character", "Place", "Group")
STAGED_LABELS = {label: f"CastgraphNext{label}" for label in LABELS}
# By the word for each relation.
KIN_TYPES = {
    "parent": "PARENT_OF",
    "spouse": "SPOUSE_OF",
    "sibling": "SIBLING_OF",
    "grandparent": "GRANDPARENT_OF",
    "aunt": "AUNT_OF",
    "uncle": "UNCLE_OF",
    "cousin": "COUSIN_OF",
    "guardian": "GUARDIAN_OF",
    "servant": "SERVANT_OF",
    "betrothed": "BETROTHED_TO",
    "stepparent": "STEPPARENT_OF",
}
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
    "DESCRIBED_AS",
    "PRESENT_IN",
    "SCENE_OF",
    "SET_AT",
    "TELLS",
    "SAYS",
    "SAID_TO",
    "SAID_IN",
    "QUOTED_IN",
    *KIN_TYPES.values(),
)
# Stored once for each pair, in either direction.
UNDIRECTED_TYPES = (
    "INTERACTS_WITH",
    "SIMILAR_TO",
    "TIED_TO",
    "SPOUSE_OF",
    "SIBLING_OF",
    "COUSIN_OF",
    "BETROTHED_TO",
)


# Planning takes longer than a lookup. This is for statements whose plan cannot depend on the data.
KEEP_PLAN = "CYPHER replan=skip "


def quoted(name: str) -> str:
    """A label, type or property name as Cypher text. These cannot be parameters without losing indexes."""
    # Cypher reads \u escapes even between backticks.
    escaped = name.replace("\\", "\\u005C").replace("`", "``")
    return f"`{escaped}`"
