import castgraph
import pandas as pd
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.cypher.write.writer import write_corpus


@pytest.fixture
def tales(db):
    documents = {
        "id": ["document:a.txt", "document:b.txt"],
        "name": ["a.txt", "b.txt"],
        "title": ["The Wreck", "The Tide"],
        "position": [2, 1],
        "chapters": [[], ["Part I, Chapter 1", "Part II, Chapter 1"]],
    }
    write_corpus(db, "tales", {}, [("Document", pd.DataFrame(documents))])
    yield "tales"
    castgraph.drop("tales")


def test_chapters_are_numbered_through_each_book(tales):
    assert castgraph.chapters(corpus=tales).to_numpy().tolist() == [
        ["b.txt", 1, "Part I, Chapter 1"],
        ["b.txt", 2, "Part II, Chapter 1"],
        ["a.txt", 1, ""],
    ]


def test_a_book_is_chosen_by_its_title(run, tales):
    lines = run("chapters", "--book", "tide", "--corpus", tales, "--format", "csv").stdout.splitlines()
    assert lines[1:] == ['b.txt,1,"Part I, Chapter 1"', 'b.txt,2,"Part II, Chapter 1"']
    with pytest.raises(CastgraphError, match="'txt' fits 2 books"):
        castgraph.chapters(book="txt", corpus=tales)
