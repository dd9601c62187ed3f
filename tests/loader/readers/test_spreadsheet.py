import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.readers.spreadsheet import read_rows
from castgraph.loader.records.document import Skipped


def rows(tmp_path, content):
    (tmp_path / "list.csv").write_bytes(content)
    return read_rows(tmp_path / "list.csv", ["id", "name"])


@pytest.mark.parametrize(
    "content",
    [
        'id,name\n1,"Седов, Пётр"\n2,Ольга Седова\n'.encode(),
        "ID;Name;\r\n1;Седов, Пётр;\r\n;;\r\n\r\n2; Ольга\xa0Седова ;\r\n".encode("utf-8-sig"),
        "sep=;\nMy cast\nname;id\nСедов, Пётр;1\nОльга Седова;2".encode("cp1251"),
        'id\tname\r1\t"Седов, Пётр"\r2\tОльга Седова\r'.encode("utf-16"),
    ],
)
def test_a_spreadsheets_file_reads_as_a_clean_one(tmp_path, content):
    assert rows(tmp_path, content) == [
        {"id": "1", "name": "Седов, Пётр"},
        {"id": "2", "name": "Ольга Седова"},
    ]


def test_a_quote_in_an_unquoted_tab_separated_file_is_text(tmp_path):
    found = rows(tmp_path, b'id\tname\n1\t"Badger\n2\n')
    assert found == [{"id": "1", "name": '"Badger'}, {"id": "2", "name": ""}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"1,Ada\n", "list.csv: no header row with the columns id, name"),
        (b"id,name\n1,Thorne, Ada\n", "line 2: more cells than the header"),
        (b'id,name\n1,"Ada\n2,Hugh\n', "line 2: a quoted cell is not closed"),
    ],
)
def test_faults_name_the_file_and_the_line(tmp_path, content, message):
    with pytest.raises(CastgraphError, match=message):
        rows(tmp_path, content)


@pytest.mark.parametrize("delimiter", [",", "\t"])
@pytest.mark.parametrize(
    "broken",
    [
        '2|Yard|"Hugh ran.',
        '2|Yard|"Hugh ran.\nHe fell, rose, and ran on.',
        '2|Yard|"Hugh said "no" twice.\nHe fell, rose, and ran on.\nThen he slept."',
        "2|Yard|Hugh ran|and fell.",
    ],
)
def test_a_malformed_row_costs_only_itself(read, story, broken, delimiter):
    table = (
        f'id|title|text\n1|Mill|"Ada came.\n\nShe sat."\n{broken}\n3|Inn|"Clara sang."\n4|Weir|Sam swam.\n'
    )
    first, lost, *rest = read("s.csv", table.replace("|", delimiter))
    assert [story(found) for found in (first, *rest)] == [
        ["Ada came.", "She sat."],
        ["Clara sang."],
        ["Sam swam."],
    ]
    assert isinstance(lost, Skipped) and lost.cause.startswith(("line 5:", "lines 5 to"))
