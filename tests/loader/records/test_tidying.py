import pytest
from castgraph.loader.records.tidying import clean, pieces_of, tidy
from hypothesis import given, settings
from hypothesis import strategies as st

FICTION = st.text("Ada Юля.,!\n\r\t_*-—–“”’\u00ad\u200b\u00a0😀", max_size=60)
SEEDED = settings(derandomize=True, max_examples=300, deadline=None)


@SEEDED
@given(FICTION)
def test_every_letter_keeps_its_offset(source):
    cleaned = clean(source)
    kept = [
        (char, int(origin))
        for char, origin in zip(cleaned.text, cleaned.origins, strict=True)
        if char.isalpha()
    ]
    assert kept == [(char, offset) for offset, char in enumerate(source) if char.isalpha()]
    assert sorted(cleaned.origins) == list(cleaned.origins)


@SEEDED
@given(FICTION)
def test_the_parser_meets_no_stray_white_space(source):
    text = clean(source).text
    assert text == " ".join(text.split())


def test_fiction_is_made_plain():
    assert clean("It was _Ada_\r\n  Thorne!--“Who?”").text == 'It was Ada Thorne! -- "Who?"'


@SEEDED
@given(st.text("Ab. \n", max_size=300), st.integers(4, 40))
def test_pieces_are_bounded_and_cover_the_paragraph(text, longest):
    pieces = list(pieces_of(text, 0, len(text), longest))
    assert "".join(text[start:end] for start, end in pieces) == text
    assert all(end - start <= longest for start, end in pieces)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("Zoe\u0308", "Zoë"),
        ("E\u0301mile", "Émile"),
        ("Андреи\u0306", "Андрей"),
        ("Griﬃth", "Griffith"),
        ("Cliﬀ", "Cliff"),
        ("Mar\u00ad\r\n  garet", "Margaret"),
        ("Mar\u2060ga\u200dret", "Margaret"),
        ("Mary-\nAnne", "Mary-Anne"),
    ],
)
def test_a_word_is_mended_and_spans_all_that_was_written(written, meant):
    cleaned = clean(written)
    assert cleaned.text == tidy(written) == meant
    assert (cleaned.origins[0], cleaned.origins[-1] + 1) == (0, len(written))
