import csv
import json

import networkx as nx
import pytest

STORY = """CHAPTER I

Ada Thorne met Hugh Marsh at the gate. Ada Thorne thanked Hugh Marsh. Hugh Marsh followed Ada Thorne.

CHAPTER II

Hugh Marsh visited Clara Vane. Clara Vane sighed.
"""


@pytest.fixture(scope="module")
def command(run, server, tmp_path_factory):
    book = tmp_path_factory.mktemp("figures") / "mill.txt"
    book.write_text(STORY)
    run("load", book, "--corpus", "figures", "--lang", "en")
    yield lambda *arguments, **options: run(*arguments, "--corpus", "figures", **options)
    run("drop", "--corpus", "figures", "--yes")


def ties(command, *options):
    rows = json.loads(command("network", "--format", "json", *options).stdout)
    return [{row["source"], row["target"]} for row in rows]


def test_the_heaviest_tie_comes_first_and_chapters_narrow_it(command):
    assert ties(command) == [{"Ada Thorne", "Hugh Marsh"}, {"Hugh Marsh", "Clara Vane"}]
    assert ties(command, "--chapters", "2") == [{"Hugh Marsh", "Clara Vane"}]


def test_metrics_beside_a_file(command, tmp_path):
    done = command("network", "--metrics", "--format", "json", "-o", tmp_path / "a.gexf", "--by-chapter")
    first = json.loads(done.stdout)[0]
    assert (first["name"], first["degree"], first["betweenness"]) == ("Hugh Marsh", 2, 1)
    assert nx.read_gexf(tmp_path / "a.gexf").number_of_edges() == 2


def test_a_row_per_book(command):
    [row] = json.loads(command("network", "--per-book", "--format", "json").stdout)
    assert (row["book"], row["size"], row["diameter"]) == ("mill.txt", 3, 2)


def test_export_writes_the_network(command, tmp_path):
    command("export", tmp_path / "out")
    assert len(list(csv.DictReader((tmp_path / "out/network.csv").read_text("utf-8").splitlines()))) == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--chapters", "7-3"], "a rising range such as 3-7"),
        (["--similarity", "--book", "mill"], "--similarity cannot be used with --book"),
        (["--by", "verbs", "--window", "5"], "--by verbs cannot be used with --window"),
    ],
)
def test_options_that_make_no_sense_are_refused(run, options, message):
    done = run("network", *options, check=False)
    assert done.returncode == 1
    assert message in done.stderr
