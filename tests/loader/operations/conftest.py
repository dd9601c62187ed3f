import csv
import shutil
from pathlib import Path

import castgraph
import pytest

EXAMPLES = Path(__file__).parents[3] / "examples"


@pytest.fixture
def books(tmp_path):
    """A copy of the examples, in a folder whose name is this test's own."""
    yield (folder := Path(shutil.copytree(EXAMPLES, tmp_path / tmp_path.name)))
    # A corpus whose files are gone would pass its corrections on to the later tests' corpora.
    folder.mkdir(exist_ok=True)


@pytest.fixture
def corpus(server, books):
    return castgraph.load(books).corpus


@pytest.fixture
def exported(tmp_path):
    def exported(corpus):
        castgraph.export(tmp_path / "export", corpus)
        files = (tmp_path / "export").glob("*.csv")
        return {
            path.stem: list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))
            for path in files
        }

    return exported


@pytest.fixture
def names_of():
    return lambda name, corpus: set(castgraph.aliases(name, corpus=corpus)["name"])


@pytest.fixture
def load(server, tmp_path):
    (folder := tmp_path / tmp_path.name).mkdir()

    def load(**books):
        for path in folder.iterdir():
            path.unlink()
        for name, story in books.items():
            (folder / f"{name}.txt").write_text(story)
        return castgraph.load(folder, workers=1).corpus

    return load
