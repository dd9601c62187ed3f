import csv
import math
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import numpy as np
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.pictures import WRITERS, draw, leading, scene
from castgraph.pictures.choosing import part_of
from castgraph.pictures.drawing import Drawing
from castgraph.pictures.figure import build_figure
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.bezier import BezierSegment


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
    whole = leading(graph, 0)
    figure = build_figure(Drawing(whole, whole, "A Long Title " * 9, False))
    FigureCanvasAgg(figure).draw()
    [axes] = figure.axes
    labels = [text.get_window_extent() for text in axes.texts if not text.get_path_effects()]
    boxes = labels + [patch.get_window_extent() for patch in axes.patches]
    assert {str(node) for node in graph} <= {text.get_text().replace("\n", "") for text in axes.texts}
    assert not any(a.overlaps(b) for a, b in combinations(boxes, 2))
    assert all(figure.bbox.contains(*corner) for box in boxes for corner in box.corners())


def test_colour_follows_circles_or_else_the_given_communities(cast):
    def colour_groups():
        dots = scene.compose(whole := leading(cast, 0), whole).dots
        colours = [dots[node].colour for node in cast]
        return [colours.index(colour) for colour in colours]

    assert colour_groups() == [0, 0, 0, 3, 3, 3, 6]
    nx.set_node_attributes(cast, {f"c{index}": index % 2 for index in range(7)}, "community")
    assert colour_groups() == [0, 1, 0, 1, 0, 1, 0]


def test_circles_and_colours_do_not_depend_on_how_many_are_shown():
    whole = leading(nx.les_miserables_graph(), 0)
    few, many = (scene.compose(leading(whole, top), whole).dots for top in (12, 60))
    assert len({dot.colour for dot in few.values()}) > 2
    assert all(
        (dot.circle, dot.colour) == (many[node].circle, many[node].colour) for node, dot in few.items()
    )


def test_no_line_runs_under_another_node():
    whole = leading(nx.les_miserables_graph(), 0)
    dots, lines, _ = scene.compose(leading(whole, 30), whole)
    for line in lines:
        start, end = ((dots[node].x, dots[node].y) for node in (line.source, line.target))
        points = BezierSegment([start, *line.controls, end])(np.linspace(0, 1, 300))
        others = [dot for node, dot in dots.items() if node not in (line.source, line.target)]
        assert all(np.hypot(*(points - (dot.x, dot.y)).T).min() > dot.radius for dot in others)


@settings(max_examples=20, derandomize=True, deadline=None)
@given(st.sets(st.sampled_from(sorted(nx.les_miserables_graph())), min_size=1, max_size=25))
def test_in_any_part_the_planned_nodes_stay_put_and_none_overlap(nodes):
    whole = leading(nx.les_miserables_graph(), 0)
    plan = scene.plan_of(shown := leading(whole, 15), whole)
    usual, dots = (scene.compose(own, whole, plan).dots for own in (shown, part_of(whole, sorted(nodes))))
    assert all(dots[node][:2] == usual[node][:2] for node in nodes & set(usual))
    assert all(math.dist(a[:2], b[:2]) > max(a.radius, b.radius) for a, b in combinations(dots.values(), 2))


def test_a_narrator_who_is_seldom_named_is_not_dropped(cast):
    cast.nodes["c5"].update(mentions=0, pronouns=900)
    assert list(leading(cast, 2)) == ["c5", "c0"]


def test_a_figure_says_what_it_shows(cast, tmp_path):
    def words(**options):
        draw(cast, tmp_path / "a.svg", top=4, **options)
        return " ".join(text.text for text in ElementTree.parse(tmp_path / "a.svg").iterfind(".//{*}text"))

    cast.graph.update(title="The Mill", by="conversation", chapters=(2, 5))
    caption = "Ties by conversation, in chapters 2–5. Shows 4 of 7 characters with ties, and 4 of 7 ties."
    assert f"{caption} The Mill Size: mentions 40 70 Width: speeches 2 9 Colour: circle" in words()
    assert "Figure 2" in words(title="Figure 2")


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
