"""The Neo4j server that castgraph fetches and runs for the user."""
