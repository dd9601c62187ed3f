import pandas as pd
from castgraph.loader.operations.export import write_export
from castgraph.loader.pipeline import make_build
from castgraph.loader.records.settings import Settings
from castgraph.loader.runtime.workers import InProcess
from castgraph.loader.sources import gather_sources


def test_a_books_name_stays_text_among_the_mentions(tmp_path, monkeypatch):
    monkeypatch.setenv("CASTGRAPH_HOME", str(tmp_path / "home"))
    story = 'Ada Thorne sat down. "Well," said Ada, and she rose.\n\n' * 3
    (book := tmp_path / "100%d true, %s.txt").write_text(story)
    workers = InProcess(1)
    results = make_build("percent", gather_sources(Settings((str(book),), "en"), workers), workers)
    write_export(results, tmp_path / "out", replace=False)
    mentions = pd.read_csv(tmp_path / "out" / "mentions.csv")
    assert set(mentions["document"]) == {book.name}
    written = [story[start:end] for start, end in zip(mentions["start"], mentions["end"], strict=True)]
    assert written == ["Ada Thorne", "Ada", "she"] * 3
