import zipfile

import castgraph
import pytest
from castgraph import CastgraphError
from castgraph.common.home import corpus_folder
from castgraph.cypher.server import state

NOTE = "MATCH (c:Character {corpus: $corpus, id: 'person:hugh-ashby'})"


def test_a_dropped_corpus_comes_back_whole_without_its_books(corpus, books, exported, tmp_path):
    castgraph.merge("Clara", "Lavinia", corpus=corpus)
    castgraph.query(f"{NOTE} SET c.checked = date('2020-02-03')", corpus=corpus, write=True)
    before, profile = exported(corpus), castgraph.profile("Peggy", corpus=corpus)
    castgraph.backup(file := tmp_path / "backup.zip", corpus=corpus)
    assert state.password().encode() not in file.read_bytes()
    castgraph.drop(corpus)
    books.rename(tmp_path / "gone")

    assert castgraph.restore(file) == [corpus]
    assert exported(corpus) == before and len(castgraph.corrections(corpus)) == 1
    assert all(rows.equals(profile[name]) for name, rows in castgraph.profile("Peggy", corpus=corpus).items())
    assert list(castgraph.query(f"{NOTE} RETURN c.checked.year AS year", corpus=corpus)["year"]) == [2020]
    assert all(passages for *_, passages in castgraph.network(corpus=corpus).edges(data="passages"))


def test_a_restore_asks_first_and_keeps_newer_corrections(corpus, tmp_path):
    castgraph.backup(file := tmp_path / "backup.zip", corpus=corpus)
    castgraph.rename("Ned", "The Clerk", corpus=corpus)
    with pytest.raises(CastgraphError, match="would replace"):
        castgraph.restore(file)
    castgraph.restore(file, replace=True)
    assert castgraph.corrections(corpus).empty
    (kept,) = corpus_folder(corpus).glob("corrections-*.csv")
    assert list(castgraph.corrections(corpus, read=kept)["other"]) == ["The Clerk"]


def test_damaged_tables_are_not_backed_up(corpus, tmp_path):
    next(corpus_folder(corpus).glob("builds/vectors/*/*")).write_bytes(b"")
    with pytest.raises(CastgraphError, match="damaged"):
        castgraph.backup(tmp_path / "backup.zip", corpus=corpus)
    assert not (tmp_path / "backup.zip").exists()
    castgraph.reload(corpus)


def test_a_newer_or_damaged_backup_is_refused(tmp_path):
    file = tmp_path / "backup.zip"
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("castgraph.json", '{"format": 99}')
    with pytest.raises(CastgraphError, match="Upgrade castgraph"):
        castgraph.restore(file)
    file.write_bytes(file.read_bytes()[:-30])
    with pytest.raises(CastgraphError, match="damaged"):
        castgraph.restore(file)
