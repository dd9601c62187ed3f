import pytest
from castgraph.loader.mentions import series
from castgraph.loader.records.mention import Kind

PEOPLE = "Ada Thorne met Edwin Marsh and Clara Penhale. Then Edwin Marsh left Ada Thorne with Clara Penhale. "
PASSING = PEOPLE + "They spoke of Wendle.\n"
SEQUEL = PEOPLE + "She lived in Wendle. He went to Wendle. They stayed at Wendle.\n"
UNRELATED = '"Good day," said Wendle. Wendle took his hat. "Come in," said Wendle.\n\n' * 6


@pytest.fixture
def long_books(monkeypatch):
    monkeypatch.setattr(series, "_ENOUGH_TOKENS", 10)


def test_an_unrelated_book_changes_nothing_in_a_long_series(read, long_books):
    alone, together = read(PASSING, SEQUEL), read(PASSING, SEQUEL, UNRELATED)
    assert together.results.build.facts_by_book[:2] == alone.results.build.facts_by_book
    assert alone["Wendle"].kind == Kind.PLACE
    assert {own.kind: count for own, count in together.bearers("Wendle").items()} == {
        Kind.PLACE: 4,
        Kind.PERSON: 18,
    }


def test_a_short_story_learns_from_any_book(read):
    assert {own.kind for own in read(PASSING, UNRELATED).bearers("Wendle")} == {Kind.PERSON}


def test_a_long_book_learns_from_short_ones(read, monkeypatch):
    monkeypatch.setattr(series, "_ENOUGH_TOKENS", 100)
    passing = "Nell Orme walked on and on. " * 20 + "They spoke of Wendle.\n"
    kinds = {own.kind: count for own, count in read(passing, SEQUEL, UNRELATED).bearers("Wendle").items()}
    assert kinds[Kind.PLACE] == 1
