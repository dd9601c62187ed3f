"""Plays in the database: corrections, export, and the network by scene."""

import json

import castgraph
import pytest

PLAY = """ACT I

SCENE I

ROSAMUND. Where have you been, Barnaby?

BARNABY. I was at the weir.

ROSAMUND. I do not believe you.

BARNABY. Ask the pedlar.

SCENE II

STRANGER. Is this the mill?

ROSAMUND. It was once.

STRANGER. I want a bed.

SCENE III

TILNEY. You did not know me last night.

ROSAMUND. I knew you at once.

BARNABY. And so did I.

TILNEY. Then I shall stay.
"""


@pytest.fixture
def play(server, tmp_path):
    (tmp_path / "mill.txt").write_text(PLAY)
    return castgraph.load(tmp_path / "mill.txt", corpus=tmp_path.name).corpus


def scenes(corpus):
    graph = castgraph.network(corpus=corpus, by="scene")
    names = dict(graph.nodes(data="label"))
    return {
        " ".join(sorted((names[one], names[other]))): own for one, other, own in graph.edges(data="weight")
    }


def test_the_scenes_follow_each_correction_and_its_undoing(play, exported):
    loaded = {"Barnaby Rosamund": 2, "Rosamund Stranger": 1, "Rosamund Tilney": 1, "Barnaby Tilney": 1}
    assert scenes(play) == loaded
    castgraph.merge("Tilney", "Stranger", corpus=play)
    merged = {"Barnaby Rosamund": 2, "Rosamund Tilney": 2, "Barnaby Tilney": 1}
    assert scenes(play) == merged
    assert [row["speaker"] for row in exported(play)["quotes"]].count("Tilney") == 4
    castgraph.split("Tilney", "Stranger", corpus=play)
    assert scenes(play) == loaded
    castgraph.undo(corpus=play)
    castgraph.set_speaker(10, "Rosamund", corpus=play)
    assert scenes(play) == {"Barnaby Rosamund": 1, "Rosamund Tilney": 2}


def test_the_command_gives_ties_and_metrics_by_scene(play, run):
    ties = json.loads(run("network", "--by", "scene", "--corpus", play, "--format", "json").stdout)
    assert ties[0] == {"source": "Rosamund", "target": "Barnaby", "weight": 2}
    (row,) = castgraph.book_metrics(play, by="scene").to_dict("records")
    assert (row["size"], row["num_edges"]) == (4, 4)


def test_a_novel_is_tied_by_its_scenes(corpus):
    shared = len(castgraph.scenes("Margaret", "Hugh", corpus=corpus))
    graph = castgraph.network(corpus=corpus, by="scene")
    assert graph["person:margaret-ashby"]["person:hugh-ashby"]["weight"] == shared > 0
