import csv
import io
import json

import castgraph
import pytest
from castgraph.common.csvfile import unescape, write_csv
from castgraph.common.errors import CastgraphError
from castgraph.cypher.read.names import find_character


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ("eleanor VANE", "c1"),
        ("Nell's", "c1"),
        ("Федору", "c3"),
        ("Фёдором", "c3"),  # a form that the text never has
        ("c4", "c4"),
        ("Saltby", "l1"),
    ],
)
def test_names_match_whatever_their_form(db, harbour, typed, id):
    assert find_character(db, harbour, typed)["id"] == id


def test_a_shared_name_goes_to_its_main_bearer_and_the_other_is_told(db, harbour, capsys):
    assert find_character(db, harbour, "Miss Vane")["id"] == "c1"
    assert "Ruth Vane (c4)" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["aliases", "Orme"], "Did you mean 'Captain Orme'?"),
        (["aliases", "--resolution", "3"], "resolutions 2.5, 7, 10"),
        (["aliases", "--resolution", "high"], "`aliases` or `circles`"),
        (["query", "ties", "--param", "who=Zenobia"], "No character in 'harbour' is called 'Zenobia'"),
        (["query", "nothing"], "`castgraph query` lists them"),
        (["query", ""], "`castgraph query` lists them"),
        (["cast", "--limit", str(2**70)], "too large"),
        (["query", "ego"], "needs --param who="),
        (["query", "cast", "--param", "limt=3"], "no parameter 'limt'"),
        (["query", "MATCH (n RETURN n"], "Invalid input"),
        (["query", "CREATE (:Anything)"], "--write"),
        (["drop", "--corpus", "absent"], "No corpus is called 'absent'"),
        (["drop", "another"], "not both 'another' and 'harbour'"),
    ],
)
def test_a_mistake_gets_one_line(run, harbour, arguments, message):
    done = run(arguments[0], "--corpus", harbour, *arguments[1:], check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert message in done.stderr


def test_profile(run, harbour):
    text = run("profile", "Nell", "--corpus", harbour).stdout
    for expected in (
        "Éleanor Vane (c1): female",
        "say 20 (not: 1), row 4",
        "Saltby 3",
        "Captain Orme",
        "█·▁",
    ):
        assert expected in text
    place = json.loads(run("profile", "Saltby", "--corpus", harbour, "--format", "json").stdout)
    assert [row["name"] for row in place["visitors"]] == ["Éleanor Vane", "Captain Orme"]


def test_evidence_gives_book_and_chapter(run, harbour):
    assert run("evidence", "Nell", "Captain Orme", "--corpus", harbour).stdout.splitlines()[:2] == [
        "The Tide, I (Éleanor Vane and Captain Orme)",
        "    Nell hailed Captain Orme.",
    ]


def test_text_stays_text(run, harbour, hostile):
    def output(command, *arguments):
        return run(command, *arguments, "--corpus", harbour).stdout

    assert json.loads(output("aliases", hostile, "--format", "json"))[0]["name"] == hostile
    *_, last = csv.DictReader(io.StringIO(output("cast", "--format", "csv")))
    assert last["name"] == "'" + hostile.replace("\x1b", "\ufffd")
    for shown in (output("cast"), output("evidence", "c5")):
        assert "<script>" in shown
        assert "\x1b" not in shown


@pytest.mark.parametrize("text", ["=1+1", "-x", "@a", "'=quoted", "'tis", "plain", "a\rb"])
def test_csv_escapes_can_be_undone(text):
    file = io.StringIO(newline="")
    write_csv([(text, -1)], ["text", "number"], file)
    cell, number = list(csv.reader(io.StringIO(file.getvalue(), newline="")))[1]
    assert cell[0] not in "=+-@"
    assert (unescape(cell), number) == (text.replace("\r", "\n"), "-1")


def test_own_cypher_gets_the_corpus_and_parameters(run, harbour):
    cypher = "MATCH (c:Character {corpus: $corpus}) WHERE c.mentions > $least RETURN c"
    assert run("query", cypher, "--param", "least=50", "--corpus", harbour, "--format", "csv").stdout == (
        "c\nÉleanor Vane\n"
    )


def test_python_functions_return_frames(harbour):
    assert castgraph.cast(corpus=harbour)["mentions"].tolist() == [100, 50, 20, 5, 1]
    assert castgraph.aliases("Nell", corpus=harbour, resolution=7)["name"].tolist() == ["Nell", "Miss Vane"]
    assert castgraph.similar("Eleanor Vane", corpus=harbour)["cosine"].tolist() == [0.9, 0.6]
    assert castgraph.profile("Nell", corpus=harbour)["ties"]["weight"].tolist() == [9, 2]
    assert castgraph.query("ego", who="Nell", corpus=harbour)["source"][0]["id"] == "c1"
    assert harbour in castgraph.corpora()["name"].tolist()
    with pytest.raises(CastgraphError, match="not one of"):
        castgraph.cast(corpus=harbour, kind="people")
