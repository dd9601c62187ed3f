import networkx as nx
import pytest


@pytest.fixture
def cast():
    """Two households joined by one tie, and a stranger, with names that could pass for markup."""
    labels = [
        "Ada Thorne",
        "=Hugh $x$",
        "Ольга Седова",
        "</script><b>Clara\x07",
        "阿難",
        "Tom & Co",
        "Stranger",
    ]
    graph = nx.Graph()
    for index, label in enumerate(labels):
        graph.add_node(f"c{index}", label=label, mentions=70 - 10 * index, gender=None, names=[label])
    graph.nodes["c0"]["names"].append("Bádger")
    passage = {"text": "Ada <img src=x> waved.", "document": "mill.txt", "chapter": 1, "chapter_title": "One"}
    for a, b, weight in [(0, 1, 9), (0, 2, 6), (1, 2, 5), (2, 3, 2), (3, 4, 7), (3, 5, 4), (4, 5, 3)]:
        timeline = [(1, 1.0), (3, weight - 1.0)]
        graph.add_edge(
            f"c{a}", f"c{b}", weight=float(weight), verbs=["meet"], passages=[passage], timeline=timeline
        )
    return graph
