import castgraph
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.cypher.read.names import find_character


@pytest.fixture(scope="module")
def shelf(server, tmp_path_factory):
    folder = tmp_path_factory.mktemp("shelf")
    (folder / "a.txt").write_text("Hugh Tarrant sat down.\n\n" + '"Well," said Tarrant.\n\n' * 20)
    (folder / "b.txt").write_text('"No," said Tarrant.\n\n"Yes," said Miss Edith Crale.')
    yield castgraph.load(folder, corpus="shelf-of-names", separate=True, workers=1).corpus
    castgraph.drop("shelf-of-names")


def test_a_name_goes_to_its_well_known_bearer(db, shelf, capsys):
    assert find_character(db, shelf, "Tarrant")["name"] == "Hugh Tarrant"
    assert "It also names Tarrant" in capsys.readouterr().err


def test_a_full_name_is_found_without_its_title(db, shelf):
    assert find_character(db, shelf, "edith crale")["name"] == "Miss Edith Crale"
    with pytest.raises(CastgraphError, match="Did you mean 'Miss Edith Crale'"):
        find_character(db, shelf, "Crale")
