import castgraph
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.common.search_keys import search_key
from castgraph.cypher.library import part
from castgraph.cypher.read.names import find_character
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st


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


@pytest.mark.parametrize("typed", ["Tarrant", "tarrant's", " HUGH  tarrant ", "edith crale"])
def test_a_query_file_takes_the_bearer_that_the_commands_take(db, paste, shelf, typed):
    assert paste("aliases", shelf, who=typed)[0]["id"] == find_character(db, shelf, typed)["id"]


# Python and Java know different versions of Unicode, so these are blocks that both have whole.
LETTERS = st.characters(max_codepoint=0x52F, exclude_categories=["Cn"]) | st.sampled_from("’“—…ﬁ１攝𠀀ẞ")


@settings(derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.text(LETTERS, max_size=6) | st.just("The ")).map("".join))
@example("The")
@example("Οδυσσεύς Straße, d’Ärcy_Йорк")
@example("Aydın İNCE STRAẞE ᾍδης №")
def test_cypher_makes_the_key_that_a_load_stores(db, typed):
    cypher = f"WITH $typed AS typed, [] AS labels\n{part('bearers')}\nRETURN key"
    assert db.read(cypher, typed=typed, corpus="") == [{"key": search_key(typed)}]


def test_another_spelling_of_a_title_comes_from_the_corpus_language(db, server, tmp_path):
    (tmp_path / "a.txt").write_text('Dr. Crale sat down.\n\n"Well," said Dr. Crale.\n\n' * 3)
    corpus = castgraph.load(tmp_path, corpus="shelf-of-titles", workers=1).corpus
    assert find_character(db, corpus, "Doctor Crale")["name"] == "Dr. Crale"
    with pytest.raises(CastgraphError, match="Did you mean"):
        find_character(db, corpus, "Mrs. Crale")
    castgraph.drop(corpus)
