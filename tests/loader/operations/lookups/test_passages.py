"""Quotations, the concordance and evidence, as the user gets them."""

import castgraph
import pytest
from castgraph import CastgraphError

ORCHARD = """CHAPTER I

Ruth Garth met Simon Lyle at the gate of the orchard, and she gave him a ladder.

"The pears are ripe," said Ruth, "and the wasps have found them."

"Then we must pick them before noon," said Simon.

"Not at all," said Ruth.

CHAPTER II

In the evening Simon carried the baskets to the loft. Ruth thanked Simon.

"I shall sell the best of them on Saturday, if the cart is mended by then," said Simon.

"You will need a new wheel for that, and I know where to get one," said Ruth.
"""


@pytest.fixture(scope="module")
def orchard(server, tmp_path_factory):
    (path := tmp_path_factory.mktemp("books") / "orchard.txt").write_text(ORCHARD)
    return castgraph.load(path, workers=1).corpus


def test_quotes_by_speaker_hearer_and_chapter(orchard):
    said = castgraph.quotes("Ruth", to="Simon", corpus=orchard)
    assert said["quote"].tolist() == [1, 3, 5] and said["words"].tolist() == [10, 3, 15]
    assert said["text"][0] == '"The pears are ripe," … "and the wasps have found them."'
    assert castgraph.quotes(to="Ruth", chapters=(2, 2), corpus=orchard)["quote"].tolist() == [4]
    assert list(castgraph.quotes("Ruth", to="Ruth", corpus=orchard).columns) == list(said.columns)


def test_the_graph_and_the_exports_agree_with_the_quotes(orchard, exported):
    tables, words = exported(orchard), {"Ruth Garth": 28, "Simon Lyle": 23}
    talk = castgraph.query("talk", corpus=orchard)
    assert dict(zip(talk["name"], talk["words"], strict=True)) == words
    assert talk["share"].tolist() == [round(count / 51, 4) for count in words.values()]
    assert castgraph.query("speaks_to", who="Simon", corpus=orchard).values.tolist() == [
        ["Ruth Garth", "Simon Lyle", 3, 28],
        ["Simon Lyle", "Ruth Garth", 2, 23],
    ]
    assert {row["character"]: int(row["words"]) for row in tables["speakers"]} == words
    assert {row["speaker"]: int(row["words"]) for row in tables["speaks_to"]} == words
    assert [row["quote"] for row in tables["quotes"]] == list("112345")
    assert all(ORCHARD[int(row["start"]) : int(row["end"])] == row["text"] for row in tables["quotes"])
    one, two = (ORCHARD[int(row["start"]) : int(row["end"])] for row in tables["chapters"])
    assert "ladder" in one and "loft" not in one and two.endswith("said Ruth.")
    assert {row["Label"]: row["gender"] for row in tables["nodes"]}["Ruth Garth"] == "female"


def test_the_concordance_has_each_mention_in_its_words(orchard, exported):
    rows = castgraph.concordance("Ruth", width=30, corpus=orchard)
    starts = [
        int(m["start"]) for m in exported(orchard)["mentions"] if m["character_id"] == "person:ruth-garth"
    ]
    assert rows["start"].tolist() == starts
    for row in rows.itertuples():
        assert row.before + row.mention + row.after in " ".join(ORCHARD.split())
        assert len(row.before) <= 30 >= len(row.after)
    early = castgraph.concordance("Ruth", form="name", chapters=(1, 1), limit=2, corpus=orchard)
    assert early["mention"].tolist() == ["Ruth Garth", "Ruth"]


def test_evidence_is_counted_spread_and_has_its_context(orchard, run):
    every = castgraph.evidence("Ruth", "Simon", limit=0, corpus=orchard)
    assert every["passages"].tolist() == [2, 2] and every["chapter"].tolist() == [1, 2]
    for words in ("gave him a ladder", "before noon", "Not at all", "Ruth thanked Simon", "a new wheel"):
        assert " ".join(every["text"]).count(words) == 1
    assert set(castgraph.evidence("Ruth", "Simon", chapters=(2, 9), corpus=orchard)["chapter"]) == {2}
    assert set(castgraph.evidence("Ruth", verb="say", chapters=(1, 1), corpus=orchard)["verb"]) == {"say"}
    assert castgraph.evidence("Ruth", corpus=orchard)["about"].tolist() == ["Ruth Garth", "Ruth"]
    done = run("evidence", "Ruth", "Simon", "--limit", 1, "--corpus", orchard)
    assert f"1 shown of {len(every)} passages" in done.stderr


@pytest.mark.parametrize(
    "words", [["quotes", "Ruth"], ["concordance", "Ruth"], ["evidence", "Ruth", "Simon"]]
)
def test_lookups_print_without_the_slow_libraries(orchard, run_process, words):
    done = run_process(*words, "--corpus", orchard, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout.lower().startswith("orchard, chapter")
    assert not any(f" {library}." in done.stderr for library in ("pandas", "scipy", "networkx", "spacy"))


def test_mistakes_are_named(orchard):
    with pytest.raises(CastgraphError, match="no chapter 3: the book has 2"):
        castgraph.quotes(chapters=(3, 4), corpus=orchard)
    with pytest.raises(CastgraphError, match="Did you mean"):
        castgraph.quotes(to="Simmon", corpus=orchard)
    with pytest.raises(CastgraphError, match="no form"):
        castgraph.concordance("Ruth", form="verb", corpus=orchard)
