"""What each release stored opens whole, with the books gone. record.py made the archives."""

import csv
import json
import shutil
import tarfile
from pathlib import Path

import castgraph
import pytest
from castgraph.cypher.server import control

pytestmark = pytest.mark.neo4j

RELEASES = sorted(Path(__file__).parent.glob("*.tar.xz"))


@pytest.fixture(scope="module", params=RELEASES, ids=lambda path: path.name)
def kept(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("release") / request.param.name.removesuffix(".tar.xz")
    with tarfile.open(request.param) as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture(scope="module")
def opened(kept):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CASTGRAPH_HOME", str(kept / "home"))
        try:
            yield
        finally:
            control.stop()


def holds(now, then):
    """Later releases may add columns and sections."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def tables(folder):
    return {
        path.name: list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
        for path in folder.glob("*.csv")
    }


def exported(corpus, folder):
    castgraph.export(folder, corpus)
    return tables(folder)


def assert_same_answers(kept, run):
    for words, answer in json.loads((kept / "answers.json").read_text(encoding="utf-8")):
        now = json.loads(run(*words, "--format", "json").stdout)
        if words[0] == "evidence" and not holds(now, answer):
            # Passages that overlap are now shown as one, so others are chosen.
            now, answer = (sorted({row["about"] for row in rows}) for rows in (now, answer))
        assert holds(now, answer), words


def test_lookups_give_the_same_answers(kept, opened, run):
    assert_same_answers(kept, run)


def test_what_it_did_not_keep_asks_for_a_reload(kept, opened, run, tmp_path):
    if kept.name != "0.1.0":
        pytest.skip("It kept all of these.")
    (tmp_path / "new.csv").write_text("action,name,other_book,at\nspeaker,Hugh,regatta,quote 1\n")
    for words in (
        ["quotes"],
        ["query", "talk"],
        ["family", "Hugh"],
        ["change"],
        ["set-relation", "Hugh", "brother", "Margaret"],
        ["evidence", "Margaret", "Ned", "--book", "regatta"],
        ["set-narrator", "Hugh", "--book", "regatta"],
        ["corrections", "--read", tmp_path / "new.csv"],
    ):
        done = run(*words, "--corpus", "mill", check=False)
        assert (done.returncode, done.stderr.count("\n")) == (1, 1) and "castgraph reload" in done.stderr
    assert set(castgraph.concordance("Otter", form="name", corpus="mill")["mention"]) == {"Otter"}
    assert len(castgraph.evidence("Margaret", "Ned", limit=1, corpus="mill")) == 1


def test_exports_are_the_same_and_replace_the_earlier_ones(kept, opened, tmp_path):
    for folder in (kept / "exports").iterdir():
        copy = shutil.copytree(folder, tmp_path / folder.name)
        assert holds(exported(folder.name, copy), tables(folder)), folder.name
        now, then = (json.loads((one / "run.json").read_bytes()) for one in (copy, folder))
        assert holds(now["method_as_scaled"], then["method_as_scaled"])


def test_corrections_can_be_added_undone_and_read_back(kept, opened, tmp_path):
    before = tables(kept / "exports" / "mill")
    assert castgraph.merge("Margaret", "Otter", corpus="mill").mentions == 2
    castgraph.undo(corpus="mill")
    assert holds(exported("mill", tmp_path), before)
    castgraph.corrections("mill", read=kept / "corrections.csv")
    assert holds(exported("mill", tmp_path), before)
    assert castgraph.recluster("mill", resolutions=[3]).documents == len(
        list((kept / "books" / "mill").iterdir())
    )
    assert {"Margaret", "Peggy"} < set(castgraph.aliases("Peggy", resolution=30, corpus="mill")["name"])
    assert "The Clerk" in set(castgraph.cast(corpus="mill")["name"])
    assert list(castgraph.suggest("mill").columns[:2]) == ["name", "other"]


def test_its_backup_is_whole(kept, opened, run, tmp_path):
    """The home is emptied first, which is quicker than starting a second server."""
    castgraph.query("MATCH (n) DETACH DELETE n", write=True)
    for folder in ("corpora", "tables"):
        shutil.rmtree(kept / "home" / folder)
    castgraph.restore(kept / "backup.zip")
    assert_same_answers(kept, run)
    for folder in (kept / "exports").iterdir():
        assert holds(exported(folder.name, tmp_path / folder.name), tables(folder)), folder.name


def test_its_text_survives_pruning_and_a_new_backup(kept, opened, tmp_path):
    castgraph.backup(tmp_path / "again.zip", corpus="сад")
    castgraph.drop("сад")
    castgraph.restore(tmp_path / "again.zip")
    assert holds(exported("сад", tmp_path / "out"), tables(kept / "exports" / "сад"))
    for corpus in ("сад", "mill"):
        assert all(passages for *_, passages in castgraph.network(corpus=corpus).edges(data="passages"))


def test_its_trained_model_reads_as_it_did(kept, opened, tmp_path):
    castgraph.load(kept / "books" / "chronicle.txt", model=kept / "model", corpus="anew")
    now, then = exported("anew", tmp_path), tables(kept / "exports" / "chronicle")
    assert then["verbs.csv"] and all(holds(now[name], then[name]) for name in ("mentions.csv", "verbs.csv"))


def test_its_corrections_stay_with_their_people_when_books_are_added(kept, opened, tmp_path):
    books = shutil.copytree(kept / "books" / "mill", tmp_path / "mill")
    (books / "00-another.txt").write_text("Ned Varley kept bees.\n\n" + '"Stand back," said Ned.\n\n' * 20)
    castgraph.load(books, corpus="mill")
    assert "Edmund Pell" in set(castgraph.aliases("The Clerk")["name"])
    assert "Ned Varley" in set(castgraph.cast()["name"])
    if kept.name != "0.1.0":
        ferry = {"book": "ferry", "corpus": "mill"}
        assert castgraph.quotes("Jonas Birch", **ferry)["text"].tolist() == ['"Somebody is coming."']
        assert "He" in set(castgraph.concordance("Jonas Birch", **ferry)["mention"])
        assert "Miss Sallow" in set(castgraph.concordance("Ruth Sallow", **ferry)["mention"])
        assert castgraph.concordance("Young Tom", form="name", **ferry)["chapter"].tolist() == [2]
        assert "I" in set(castgraph.concordance("Hugh Ashby", **ferry)["mention"])
        assert "Jonas Birch" in castgraph.family("Tom Birch", corpus="mill").to_csv()


def test_its_file_of_corrections_finds_its_people_in_edited_books(kept, opened, tmp_path):
    if kept.name == "0.1.0":
        pytest.skip("Its rows have no anchors.")
    books = shutil.copytree(kept / "books" / "mill", tmp_path / "edited")
    (books / "00-another.txt").write_text("Ned Varley kept bees.\n\n" + '"Stand back," said Ned.\n\n' * 20)
    (ferry,) = books.glob("*ferry*")
    story = ferry.read_text().replace("CHAPTER II", "CHAPTER III").replace("CHAPTER I\n", "CHAPTER II\n")
    ferry.rename(books / "boat.txt").write_text(
        story.replace("CHAPTER II\n", 'CHAPTER I\n\n"It is cold," said Anne Sallow.\n\nCHAPTER II\n')
    )
    listed = castgraph.corrections(castgraph.load(books).corpus, read=kept / "corrections.csv")
    assert "Edmund Pell" in set(castgraph.aliases("The Clerk")["name"])
    placed = listed[listed["at"] != ""]
    assert set(placed["other_book"]) == {"boat.txt"} and not any(placed["not_in_force"])
    assert {"quote 4", "quote 6", "chapter 3", "all chapters"} < set(placed["at"])
