import subprocess
import sys
from pathlib import Path

import castgraph
import pytest
from castgraph.cypher.library import query_names, shipped
from castgraph.cypher.read.querying import plain, query
from castgraph.cypher.standalone import standalone
from castgraph.cypher.write.writer import write_corpus

NELL, ORME, RUTH = "Éleanor Vane", "Captain Orme", "Ruth Vane"

# The query, its parameters, the columns to compare, and the answer.
CASES = [
    ("named", {"key": "miss vane"}, "id", [("c1",), ("c4",)]),
    ("named", {"key": "Miss Vane’s"}, "id", [("c1",), ("c4",)]),
    ("spelled", {"key": "федору"}, "id", [("c3",)]),
    ("cast", {"limit": 2}, "name other_names", [(NELL, ["Nell", "Miss Vane"]), (ORME, [])]),
    ("cast", {"label": "Place"}, "name", [("Saltby",)]),
    ("aliases", {"who": "Nell"}, "name reason", [("Nell", "pet name"), ("Miss Vane", "eldest daughter")]),
    ("all_aliases", {}, "id name", [("c1", "Nell"), ("c1", "Miss Vane")]),
    ("communities", {"resolution": 2.5}, "names", [(["Nell", ORME, "Miss Vane"],), (["Фёдор"],)]),
    ("communities", {"limit": 1}, "names", [(["Nell", "Miss Vane"],)]),
    ("community", {"entity": "Nell", "resolution": 10.0}, "name", [("Nell",), ("Miss Vane",)]),
    *(
        (
            "community",
            {"entity": "Eleanor Vane", "resolution": resolution},
            "name",
            [("Nell",), ("Miss Vane",)],
        )
        for resolution in (10, "10", "10.0", 7, "aliases")
    ),
    *(
        (
            "community",
            {"entity": "c1", "resolution": resolution},
            "name",
            [("Nell",), (ORME,), ("Miss Vane",)],
        )
        for resolution in ("2.5", "Circles")
    ),
    ("splits", {"entity": "Nell"}, "resolution size", [(2.5, 3), (10.0, 2)]),
    ("similar", {"entity": "Nell"}, "name together character", [("Miss Vane", 0, NELL), (ORME, 4, ORME)]),
    ("ties", {"who": "Nell"}, "name weight", [(ORME, 9), (RUTH, 2)]),
    ("scenes", {"who": "Nell"}, "scene others place", [(1, [ORME], "Saltby"), (2, [ORME, RUTH], None)]),
    ("scenes", {"who": "Nell", "other": RUTH}, "scene", [(2,)]),
    ("company", {"who": "Nell"}, "name scenes alone", [(ORME, 2, 1), (RUTH, 1, 0)]),
    ("speeches", {"who": "Nell"}, "text hearers", [("Ahoy!", [ORME])]),
    ("speeches", {"who": "Nell", "words": "ROW", "confidence": 0.0}, "quote", [(2,)]),
    ("ego", {"who": "Nell"}, "source target", [(NELL, ORME), (RUTH, NELL), (RUTH, ORME)]),
    ("network", {"min_weight": 3}, "source target weight", [(NELL, ORME, 9), (ORME, "Фёдор", 4)]),
    ("path", {"who": "Nell", "other": "Фёдор"}, "path steps", [(f"{NELL} – {ORME} – Фёдор", 2)]),
    ("path", {"who": "Nell", "other": "Nell"}, "path", []),
    ("actions", {"who": "Nell"}, "agent verb patient", [(NELL, "hail", ORME), (ORME, "warn", NELL)]),
    ("verbs", {"who": "Nell", "by": "distinctiveness"}, "verb count", [("row", 4), ("say", 20)]),
    ("verbs", {"who": "Nell", "role": "UNDERGOES"}, "verb count", [("row", 1)]),
    ("places", {"who": "Nell"}, "place count", [("Saltby", 3)]),
    ("visitors", {"place": "saltby"}, "name count", [(NELL, 3), (ORME, 1)]),
    ("talk", {}, "name words share", [(ORME, 60, 0.6), (NELL, 30, 0.3)]),
    ("speaks_to", {}, "speaker addressee words", [(ORME, NELL, 45), (NELL, ORME, 30), (ORME, RUTH, 15)]),
    ("speaks_to", {"who": "Ruth Vane"}, "speaker quotes", [(ORME, 1)]),
    (
        "presence",
        {"who": "Nell"},
        "book chapter mentions bar",
        [
            ("The Tide", 1, 80, "█" * 16),
            ("The Tide", 2, 0, ""),
            ("The Tide", 3, 10, "██"),
            ("The Wreck", 1, 10, "██"),
        ],
    ),
    ("overview", {"each": 1, "limit": 4}, "source target", [(NELL, ORME), (ORME, "Фёдор"), (RUTH, NELL)]),
    ("overview", {"limit": 1}, "source target", [(NELL, None)]),
    ("conversations", {"who": "nell"}, "speaker addressee words", [(ORME, NELL, 45), (NELL, ORME, 30)]),
    (
        "ladder",
        {"entity": "miss vane"},
        "member link together_up_to",
        [("Miss Vane", None, 10), ("Nell", "SIMILAR_TO", 10), (ORME, "SIMILAR_TO", 2.5)],
    ),
    ("family", {"who": "Ruth Vane"}, "relation name", [("sister", NELL)]),
    ("family_tree", {"who": "Nell"}, "source relation target", [(RUTH, "SIBLING_OF", NELL)]),
    ("family_passages", {"who": "Nell"}, "start", [(10,), (90,)]),
    ("descriptions", {"who": "Nell"}, "kind word count", [("adjective", "stubborn", 2)]),
    ("change", {"who": "Nell", "book": "The Tide"}, "chapter mentions", [(1, 80), (2, 0), (3, 10)]),
    ("tie_change", {"who": "Nell", "other": ORME}, "character chapter weight", [(ORME, 3, 9)]),
    ("path", {"who": "Nell"}, "path", [(f"{NELL} – {ORME} – Фёдор",)]),
    ("evidence", {"who": "Nell"}, "about", [(f"{NELL} and {ORME}",)]),
    ("evidence", {"who": ORME, "other": "Nell"}, "chapter text", [(1, "Nell hailed Captain Orme.")]),
    ("evidence", {"who": "Nell", "other": "Saltby"}, "start", [(90,)]),
    ("passages", {"who": "Nell"}, "about start", [("Nell", 10)]),
    ("passages", {"who": "Nell", "verb": "row"}, "about start", [("does row", 90)]),
]


@pytest.mark.parametrize(("name", "parameters", "columns", "answer"), CASES)
def test_answer(harbour, name, parameters, columns, answer):
    rows = plain(query(name, parameters, corpus=harbour), brief=True)
    assert [tuple(row[column] for column in columns.split()) for row in rows] == answer


@pytest.mark.parametrize(("name", "parameters", "columns", "answer"), [case for case in CASES if case[3]])
def test_the_file_gives_any_client_the_same_answer(paste, harbour, name, parameters, columns, answer):
    rows = plain(paste(name, harbour, **parameters), brief=True)
    assert [tuple(row[column] for column in columns.split()) for row in rows] == answer


@pytest.mark.parametrize("name", [name for name in query_names() if shipped(name).names])
def test_a_miss_gets_a_row_that_says_so(paste, harbour, name):
    (row,) = paste(name, harbour, **dict.fromkeys(shipped(name).names, "Zenobia"))
    first, *rest = row.values()
    assert "is called “Zenobia”." in first and not any(rest)


@pytest.mark.parametrize(
    ("name", "parameters", "said"),
    [
        ("ties", {"who": "Orme"}, "Did you mean “Captain Orme”?"),
        ("path", {"who": "Nell", "other": "Saltby"}, "No character in “harbour” is called “Saltby”."),
        ("places", {"who": "Ruth Vane"}, "Nothing found for Ruth Vane."),
        ("similar", {"entity": "saltby"}, "too rare"),
        ("communities", {"resolution": 3}, "Choose one of: aliases, circles, 2.5, 10.0."),
    ],
)
def test_the_row_gives_the_cause(paste, harbour, name, parameters, said):
    (row,) = paste(name, harbour, **parameters)
    assert said in next(iter(row.values()))


@pytest.mark.parametrize("name", ["network", "overview"])
def test_a_narrator_who_is_never_named_leads_the_network(db, graph, corpus, name):
    graph["Character"].loc[3, ["mentions", "pronouns"]] = 0, 900
    write_corpus(db, corpus, {}, graph.items())
    rows = plain(query(name, {"limit": 2}, corpus=corpus), brief=True)
    assert [(row["source"], row["target"]) for row in rows] == [(RUTH, NELL)]


def test_each_listed_verb_has_a_passage(server, corpus, tmp_path):
    deeds = "walk laugh knock shout wait jump pray listen sigh frown point stumble bow cough yawn dance smile"
    deeds += " whistle shiver blush gasp groan wink"
    story = " ".join(f"Then Ada Thorne {deed.removesuffix('e')}ed." for deed in deeds.split())
    (tmp_path / "a.txt").write_text(story)
    castgraph.load(tmp_path, corpus=corpus, lang="en", workers=1)
    verbs = castgraph.query("verbs", who="Ada Thorne", corpus=corpus)["verb"]
    assert len(verbs) == 20
    assert all(len(castgraph.query("passages", who="Ada Thorne", verb=verb, corpus=corpus)) for verb in verbs)
    castgraph.drop(corpus)


def test_a_query_is_shown_with_values_written_in(db, run, harbour, hostile):
    shown = run("query", "aliases", "--show", "--corpus", harbour, "--param", f"who={hostile}").stdout
    assert [row["id"] for row in db.read(shown)] == ["c5"]


def test_the_build_writes_a_file_for_each_query(tmp_path):
    build = [sys.executable, "setup.py", "-q", "egg_info", "-e", tmp_path, "build_py", "-d", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parents[3], check=True)
    files = (tmp_path / "castgraph/cypher/queries").iterdir()
    written = {path.stem: path.read_text(encoding="utf-8") for path in files}
    assert written == {name: standalone(shipped(name)) for name in query_names()}


def test_every_query_has_a_case():
    assert {case[0] for case in CASES} == set(query_names()) - {"corpora", "chapters"}


def operators(plan):
    yield plan["operatorType"].partition("@")[0]
    for child in plan.get("children", []):
        yield from operators(child)


@pytest.mark.parametrize("name", sorted(set(query_names()) - {"corpora"}))
def test_starts_from_an_index(db, harbour, name):
    found = shipped(name)
    parameters = dict.fromkeys([*found.parameters, "corpus"], "x") | found.defaults
    plan = db._driver.execute_query(f"EXPLAIN {found.cypher}", parameters).summary.plan
    used = set(operators(plan))
    assert any("IndexSeek" in operator for operator in used)
    assert not any("Scan" in operator for operator in used), used
