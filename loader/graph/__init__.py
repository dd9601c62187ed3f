"""From characters and what they do to the tables that Neo4j holds."""
