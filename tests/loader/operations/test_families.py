"""Families, descriptions and change, as the user gets them."""

import json
from collections import Counter
from xml.etree import ElementTree

import castgraph
import pytest
from castgraph import CastgraphError

WEIR = """CHAPTER I

Mr. and Mrs. Thorne lived by the weir. Ada Thorne was the daughter of Mr. Thorne.

Ada was proud, and Ada's boat was the best on the river. Ada called to her brother Hugh Thorne.

"Papa, the sluice is open," said Ada.

"Then shut it, Ada," said Mr. Thorne.

"I will go with her, mamma," said Hugh.

"Take the lantern, Hugh," said Mrs. Thorne.

CHAPTER II

Simon Lyle came up the river in a barge. Simon thanked Ada. Ada was proud.

"I have lost my way," said Simon.

"You have found ours," said Ada.

CHAPTER III

Mrs. Thorne scolded Hugh. Mr. Thorne slept.
"""


def load(folder):
    (path := folder / f"{folder.name}.txt").write_text(WEIR)
    return castgraph.load(path, workers=1).corpus


@pytest.fixture(scope="module")
def weir(server, tmp_path_factory):
    return load(tmp_path_factory.mktemp("weir"))


def relatives(name, corpus):
    return {(row.relation, row.name) for row in castgraph.family(name, corpus=corpus).itertuples()}


ADAS = {("father", "Mr. Thorne"), ("mother", "Mrs. Thorne"), ("brother", "Hugh Thorne")}


def test_a_family_in_python_cypher_and_the_export(weir, exported):
    assert relatives("Ada", weir) == ADAS
    assert ("wife", "Mrs. Thorne") in relatives("Mr. Thorne", weir)
    assert "her brother Hugh" in castgraph.family("Ada", "Hugh", corpus=weir)["text"][0]
    children = "MATCH (:Character {corpus: $corpus, name: 'Mr. Thorne'})-[:PARENT_OF]->(c) RETURN c.name AS n"
    assert set(castgraph.query(children, corpus=weir)["n"]) == {"Ada Thorne", "Hugh Thorne"}
    rows = exported(weir)["relations"]
    assert Counter(row["relation"] for row in rows) == {"parent": 4, "spouse": 1, "sibling": 1}
    (stated,) = (row for row in rows if row["relation"] == "sibling")
    assert "her brother Hugh" in WEIR[int(stated["start"]) : int(stated["end"])]


def test_a_relation_is_corrected_and_outlasts_a_merge_and_a_file(server, tmp_path, run):
    corpus = load(tmp_path)
    done = run("set-relation", "Simon", "son", "Mrs. Thorne", "--corpus", corpus)
    assert "'Mrs. Thorne' is parent of 'Simon'" in done.stderr
    assert ("brother", "Simon Lyle") in relatives("Ada", corpus)
    castgraph.undo(corpus=corpus)
    assert relatives("Ada", corpus) == ADAS

    assert castgraph.set_relation("Ada", "wife", "Simon", corpus=corpus).added == 1
    castgraph.set_relation("Mr. Thorne", "father", "Hugh", holds=False, corpus=corpus)
    castgraph.rename("Simon", "The Bargeman", corpus=corpus)
    castgraph.corrections(corpus, write=(file := tmp_path / "corrections.csv"))
    castgraph.corrections(corpus, read=file)
    assert relatives("Ada", corpus) == ADAS | {("husband", "The Bargeman")}
    assert ("father", "Mr. Thorne") not in relatives("Hugh", corpus)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("Ada", "rival", "Hugh"), "no relation"), (("Ada", "mother", "Ada Thorne"), "one character")],
)
def test_a_senseless_relation_is_refused(weir, arguments, cause):
    with pytest.raises(CastgraphError, match=cause):
        castgraph.set_relation(*arguments, corpus=weir)
    assert castgraph.corrections(weir).empty


def test_descriptions_and_their_passages(weir, exported):
    words = castgraph.descriptions("Ada", corpus=weir)
    assert {("adjective", "proud", 2), ("possession", "boat", 1)} <= set(
        words[["kind", "word", "count"]].itertuples(index=False, name=None)
    )
    assert castgraph.evidence("Ada", word="proud", corpus=weir)["chapter"].tolist() == [1, 2]
    for row in exported(weir)["descriptions"]:
        assert row["word"] in WEIR[int(row["start"]) : int(row["end"])].lower()


def test_the_chapters_add_up_to_the_book(weir, exported, tmp_path):
    simon = castgraph.change("Simon", corpus=weir)
    assert simon["words"].tolist() == [0, 5, 0] and simon["closest"][1] == "Ada Thorne"
    tables, everyone = exported(weir), castgraph.change(top=0, corpus=weir)
    for column in ("mentions", "pronouns", "words", "ties"):
        assert everyone[column].sum() == sum(float(row[column]) for row in tables["change"])
    assert everyone["words"].sum() == sum(int(row["words"]) for row in tables["speakers"])
    weight = sum(float(row["Weight"]) for row in tables["network"])
    assert everyone["ties"].sum() / 2 == weight == sum(float(r["weight"]) for r in tables["ties_by_chapter"])
    assert castgraph.change("Ada", "Simon", ties=True, corpus=weir)["chapter"].tolist() == [2]

    castgraph.export(tmp_path / "by", weir, by_chapter=True)
    _, *lines = (tmp_path / "by" / "verbs.csv").read_text(encoding="utf-8-sig").splitlines()
    assert sum(int(line.split(",")[4]) for line in lines) == sum(int(row["count"]) for row in tables["verbs"])
    assert [line.split(",")[-1] for line in lines if ",scold,agent," in line] == ["3"]


def test_a_profile_opens_with_who_they_are(weir, run):
    opening = " ".join(run("profile", "Ada", "--corpus", weir).stdout.split("\n\n")[1].split())
    assert opening.startswith("Ada Thorne is the daughter of Mr. Thorne and Mrs. Thorne")
    sections = json.loads(run("profile", "Ada", "--corpus", weir, "--format", "json").stdout)
    assert {row["name"] for row in sections["family"]} == {name for _, name in ADAS}


def test_figures_name_their_people_and_replace_only_their_own(weir, tmp_path, run):
    run("family", "Ada", "-o", tree := tmp_path / "tree.svg", "--corpus", weir)
    castgraph.draw_change(plot := tmp_path / "plot.svg", corpus=weir)
    assert {"Hugh Thorne", "Mrs. Thorne"} <= set(ElementTree.parse(tree).getroot().itertext())
    assert "Simon Lyle" in set(ElementTree.parse(plot).getroot().itertext())
    first = tree.read_bytes()
    assert castgraph.draw_family("Ada", tree, corpus=weir) == 4 and tree.read_bytes() == first
    (mine := tmp_path / "mine.png").write_bytes(b"a photograph")
    for draw, cause in (
        (lambda: castgraph.draw_family("Ada", mine, corpus=weir), "mine.png"),
        (lambda: castgraph.draw_family("Simon", tree, corpus=weir), "set-relation"),
        (lambda: castgraph.draw_change(tmp_path / "plot.html", corpus=weir), r"\.svg"),
    ):
        with pytest.raises(CastgraphError, match=cause):
            draw()
    assert mine.read_bytes() == b"a photograph"
