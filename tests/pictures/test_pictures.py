import csv
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.pictures import WRITERS, draw, leading, scene
from castgraph.pictures.figure import build_figure
from matplotlib.backends.backend_agg import FigureCanvasAgg


@pytest.mark.parametrize("suffix", WRITERS)
def test_the_same_network_in_any_order_gives_the_same_bytes(cast, tmp_path, suffix):
    turned = nx.Graph()
    turned.add_nodes_from(reversed(list(cast.nodes(data=True))))
    turned.add_edges_from(reversed(list(cast.edges(data=True))))
    draw(cast, tmp_path / f"a{suffix}")
    draw(turned, tmp_path / f"b{suffix}")
    assert (tmp_path / f"a{suffix}").read_bytes() == (tmp_path / f"b{suffix}").read_bytes() != b""


@pytest.mark.parametrize(
    "graph", [nx.les_miserables_graph(), nx.star_graph(40), nx.empty_graph(9), nx.path_graph(2)]
)
def test_no_label_touches_another_label_or_node_or_leaves_the_page(graph):
    figure = build_figure(scene.compose(leading(graph, 0)))
    FigureCanvasAgg(figure).draw()
    [axes] = figure.axes
    labels = [text.get_window_extent() for text in axes.texts if not text.get_path_effects()]
    boxes = labels + [patch.get_window_extent() for patch in axes.patches]
    assert len(labels) == len(graph)
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_colour_follows_circles_or_else_the_given_communities(cast):
    def colour_groups():
        dots = scene.compose(leading(cast, 0)).dots
        colours = [dots[node].colour for node in cast]
        return [colours.index(colour) for colour in colours]

    assert colour_groups() == [0, 0, 0, 3, 3, 3, 6]
    nx.set_node_attributes(cast, {f"c{index}": index % 2 for index in range(7)}, "community")
    assert colour_groups() == [0, 1, 0, 1, 0, 1, 0]


def test_svg_labels_are_text(cast, tmp_path):
    draw(cast, tmp_path / "a.svg")
    texts = {text.text for text in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text")}
    assert {"=Hugh $x$", "Ольга Седова", "阿難", "Tom & Co"} <= texts


def test_a_missing_font_is_reported(cast, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(scene, "FONTS", ["DejaVu Sans"])
    draw(cast, tmp_path / "a.pdf")
    assert "No installed font has 阿難" in capsys.readouterr().err


def test_figures_keep_the_leading_characters_and_data_files_keep_all(tmp_path):
    graph = nx.les_miserables_graph()
    assert [len(draw(graph, tmp_path / name)) for name in ("a.svg", "a.gexf")] == [30, 77]
    assert list(draw(graph, tmp_path / "a.svg", top=1)) == ["Valjean"]


def test_a_similarity_graph_shows_each_name_with_its_nearest():
    graph = nx.Graph()
    for name, mentions in {"Ada": 90, "Hugh": 80, "Miss Thorne": 5, "Badger": 2}.items():
        graph.add_node(name, mentions=mentions, community=0)
    graph.add_weighted_edges_from(
        [("Ada", "Hugh", 0.6), ("Ada", "Miss Thorne", 0.9), ("Hugh", "Badger", 0.8)]
    )
    assert list(leading(graph, 2)) == ["Ada", "Miss Thorne"]


def test_one_characters_network_keeps_their_closest(cast):
    cast.graph["ego"] = "c3"
    assert list(leading(cast, 3)) == ["c3", "c4", "c5"]


@pytest.mark.parametrize(("name", "read"), [("a.gexf", nx.read_gexf), ("a.graphml", nx.read_graphml)])
def test_data_files_read_back_with_metrics_of_the_whole_network(cast, tmp_path, name, read):
    draw(cast, tmp_path / name, top=3)
    graph = read(tmp_path / name)
    assert graph.nodes["c0"]["names"] == "Ada Thorne; Bádger"
    assert (graph.nodes["c2"]["label"], graph.nodes["c2"]["degree"]) == ("Ольга Седова", 3)
    assert (graph["c0"]["c1"]["weight"], graph["c0"]["c1"]["verbs"]) == (9, "meet")


def test_gexf_by_chapter(cast, tmp_path):
    draw(cast, tmp_path / "a.gexf", by_chapter=True)
    graph = nx.read_gexf(tmp_path / "a.gexf")
    weights = ElementTree.parse(tmp_path / "a.gexf").findall(".//{*}edge[@id='0']//*[@for='weight']")
    assert [(weight.get("start"), weight.get("value")) for weight in weights] == [("1", "1.0"), ("3", "8.0")]
    assert graph.nodes["c0"]["spells"] == graph["c0"]["c1"]["spells"] == [(1, 1.99), (3, 3.99)]


def test_gephi_tables_keep_formulas_as_text(cast, tmp_path):
    draw(cast, tmp_path / "a.csv")
    edges, nodes = (
        list(csv.reader((tmp_path / name).read_text("utf-8-sig").splitlines()))
        for name in ("a.csv", "a.nodes.csv")
    )
    assert [row[:4] for row in edges[:2]] == [
        ["Source", "Target", "Type", "Weight"],
        ["c0", "c1", "Undirected", "9.0"],
    ]
    assert [row[:2] for row in nodes[:3]] == [["Id", "Label"], ["c0", "Ada Thorne"], ["c1", "'=Hugh $x$"]]


@pytest.mark.parametrize(
    ("graph", "name", "options", "message"),
    [
        (nx.path_graph(2), "a.jpg", {}, "end the name in one of"),
        (nx.path_graph(2), "missing/a.png", {}, "there is no folder"),
        (nx.path_graph(2), "a.png", {"by_chapter": True}, "Only GEXF"),
        (nx.path_graph(2), "a.gexf", {"by_chapter": True}, "no ties by chapter"),
        (nx.Graph(), "a.png", {}, "empty"),
        (nx.path_graph(1501), "a.png", {"top": 0}, "over the limit of 1,500"),
    ],
)
def test_refusals_leave_no_file(tmp_path, graph, name, options, message):
    with pytest.raises(CastgraphError, match=message):
        draw(graph, tmp_path / name, **options)
    assert not list(tmp_path.iterdir())
