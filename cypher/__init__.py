"""The graph in Neo4j: its server, schema, writer and queries."""
