"""Whatever the bytes, reading ends in sound documents or one-line causes."""

import io
import zipfile
from itertools import pairwise

import pytest
from castgraph.loader.records.document import Skipped
from hypothesis import given, settings
from hypothesis import strategies as st

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=250)
TABLES = {
    "a.csv": b'id,title,text\n1,The Mill,"Ada came.\nHugh left."\n2,The Yard,Clara sang.\n',
    "a.jsonl": b'{"id": 1, "text": "Ada came."}\n{"text": ["Hugh left.", "Clara sang."]}\n',
}
PIECES = [
    *("\n", "\n\n", "\r\n", "\r", " ", "\t", "\xa0", "\x0c", "\x85", "\0", "_", "*", "1", "I.", "[1]", "— "),
    *(
        "CHAPTER I",
        "Contents",
        "by",
        "Ada came.",
        "and then",
        "Ольга",
        "第一回",
        "<p>",
        "<h1>",
        "<br>",
        "<pre>",
    ),
    *("\u200b", "\xad"),
    *("*** START OF THE PROJECT GUTENBERG EBOOK ***", "End of Project Gutenberg"),
]


def check(results):
    assert len({result.name for result in results}) == len(results) > 0
    for result in results:
        if isinstance(result, Skipped):
            assert len(result.cause.splitlines()) == 1
            continue
        edges = [edge for span in result.paragraphs for edge in span]
        assert edges == sorted(edges)
        assert edges[0] >= 0 and edges[-1] <= len(result.text)
        for start, end in result.paragraphs:
            assert result.text[start:end] == result.text[start:end].strip() != ""
        assert all(a.start < b.start < len(result.text) for a, b in pairwise(result.chapters))


def damaged(draw, content):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        removed = draw(st.sampled_from([0, 1, 1, 4, 40, len(content)]))
        content = content[:start] + draw(st.binary(max_size=4)) + content[start + removed :]
    return content


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=40), st.sampled_from(["a.txt", "a.md", "a.html"]))
def test_spans_are_ordered_and_trimmed_in_any_text(read, pieces, name):
    check(read(name, "".join(pieces)))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.html", "<p>Ada came.</p><p>&#8203;</p><p>Hugh left.</p>"),
        ("a.txt", "Ada came.\n\n\xad\n\nHugh left."),
    ],
)
def test_a_paragraph_of_invisible_marks_is_a_blank_line(read, story, name, content):
    assert story(read(name, content)[0]) == ["Ada came.", "Hugh left."]


@seeded
@given(st.data())
def test_damaged_files(read, books, data):
    name, content = data.draw(st.sampled_from(sorted((books | TABLES).items())))
    check(read(name, damaged(data.draw, content)))


@seeded
@given(st.data())
def test_damaged_parts_of_sound_archives(read, books, zipped, data):
    name = data.draw(st.sampled_from(["book.epub", "book.docx"]))
    archive = zipfile.ZipFile(io.BytesIO(books[name]))
    members = {member: archive.read(member) for member in archive.namelist()}
    member = data.draw(st.sampled_from(sorted(members)))
    check(read(name, zipped(members | {member: damaged(data.draw, members[member])})))
