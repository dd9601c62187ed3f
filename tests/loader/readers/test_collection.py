import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.readers.collection import read_collection
from castgraph.loader.runtime.store import Store
from castgraph.loader.runtime.workers import Workers

STORY = "Zoë walked down to the café in the rain.\n\nHugh had left by then, and she sat down to wait.\n"


@pytest.fixture
def shelve(tmp_path):
    def shelve(files, *named):
        (folder := tmp_path / "books").mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)
        with Workers(1) as workers:
            return read_collection(
                [folder, *(folder / name for name in named)], Store(tmp_path / "t"), workers
            )

    return shelve


def test_a_copy_with_other_line_ends_or_encoding_counts_once(shelve):
    copies = [STORY.encode(), STORY.replace("\n", "\r\n").encode(), STORY.encode("utf-16")]
    collection = shelve(dict(zip("abcd", [*copies, STORY.replace("Hugh", "Sam").encode()], strict=True)))
    assert [book.name for book in collection.books] == ["a", "d"]
    assert collection.notices == [f"{name} is a copy of a, and counts once." for name in "bc"]


def test_paperwork_is_passed_over_unless_named(shelve, zipped):
    names = ["LICENSE", "Licence to Wed.txt", "Notice.txt", "README.md", "readme.txt"]
    files = {name: f"Ada read {name} twice.".encode() for name in names}
    collection = shelve(files | {"z.zip": zipped({"COPYING": "Sam Hale owns it."})}, "readme.txt")
    assert [book.name for book in collection.books] == ["Licence to Wed.txt", "Notice.txt", "readme.txt"]
    assert collection.skipped == []
    assert "LICENSE, README.md, z.zip/COPYING." in collection.notices[0]


def test_a_folder_of_paperwork_says_so(shelve):
    with pytest.raises(CastgraphError, match="README is no story"):
        shelve({"README": b"Ada ran."})
