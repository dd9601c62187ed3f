import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.readers import find_files, read_file
from castgraph.loader.records.document import Skipped


@pytest.fixture
def collection(tmp_path):
    for name in ["a/text.txt", "a/in/one.txt", "a/.hidden.txt", "a/.git/x.txt", "a/~$x.docx", "b/text.txt"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("Ada ran.")
    return tmp_path


def names(*paths):
    return [name for _, name in find_files(list(paths))]


def test_names_are_relative_to_the_folder_and_hidden_files_are_passed_over(collection):
    assert names(collection / "a") == ["in/one.txt", "text.txt"]
    assert names(collection / "a/in/one.txt") == ["one.txt"]


def test_names_are_unique_whatever_the_order(collection):
    expected = ["a/text.txt", "b/text.txt", "in/one.txt"]
    assert names(collection / "a", collection / "b") == expected
    assert (
        names(collection / "a/in/one.txt", collection / "b", collection / "a", collection / "b/../a")
        == expected
    )


def test_a_missing_path_is_an_error(collection):
    with pytest.raises(CastgraphError, match="c: no such file or folder"):
        names(collection / "a", collection / "c")


def test_links_neither_loop_nor_crash(collection):
    (collection / "b/again").symlink_to(collection / "b")
    (collection / "b/gone.txt").symlink_to(collection / "nothing")
    gone, text = (next(read_file(*found)) for found in find_files([collection / "b"]))
    assert gone == Skipped("gone.txt", "No such file or directory")
    assert text.name == "text.txt"
