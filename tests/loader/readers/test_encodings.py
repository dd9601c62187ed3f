import unicodedata

import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.readers.lexicons import read_lexicon

STORY = "“Is Zoë at home?” asked Hugh.\n\n“She has gone to the café,” said Ada. “She didn’t wait.”\n"
RUSSIAN = "Ольга долго ждала Петра у старой мельницы.\n\nОн так и не пришёл.\n"


@pytest.mark.parametrize("extra", ["😀", "你好", "\u200b"])
def test_utf8_with_one_odd_character_is_utf8(read, extra):
    text = f"Zoë came home {extra} and sat down."
    assert read("a.txt", text)[0].text == text


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252", "utf-16-le"])
def test_older_encodings(read, encoding):
    assert read("a.txt", STORY.encode(encoding))[0].text == STORY


@pytest.mark.parametrize(
    ("charset", "text"), [("iso-8859-2", "Łucja szła."), ("iso-8859-7", "Ήρθε η Ελένη.")]
)
def test_a_pages_declared_charset_holds(read, story, charset, text):
    assert story(read("a.html", f'<meta charset="{charset}"><p>{text}</p>'.encode(charset))[0]) == [text]


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
@pytest.mark.parametrize("text", [STORY, RUSSIAN])
def test_a_damaged_byte_is_refused_with_its_line(read, name, text):
    [skipped] = read(name, text.encode().replace(b"\n\n", b"\n\n\x92 "))
    assert "damaged character in line 3" in skipped.cause


def test_text_that_was_saved_garbled_is_refused(read):
    assert "earlier change of encoding" in read("a.txt", STORY.encode().decode("latin-1"))[0].cause


def lexicon(tmp_path, content):
    (tmp_path / "list.csv").write_bytes(content if isinstance(content, bytes) else content.encode())
    return [(entry.id, entry.name) for entry in read_lexicon("person", tmp_path / "list.csv")]


@pytest.mark.parametrize(
    ("content", "pairs"),
    [
        ("id,name\r\np,André\r\n".encode("cp1252"), [("p", "André")]),
        ("Zoë\n", [("", "Zoë")]),
        ("Андреи\u0306\n", [("", "Андрей")]),
        ('Characters\n"Thorne, Ada"\n', [("", "Thorne, Ada")]),
        ("character,name\nada,Nell\n", [("ada", "Nell")]),
        ("name,aliases\nAda,Nell; Addy\n", [("Ada", "Ada"), ("Ada", "Nell"), ("Ada", "Addy")]),
    ],
)
def test_lexicons_that_are_understood(tmp_path, content, pairs):
    assert lexicon(tmp_path, content) == pairs


@pytest.mark.parametrize(
    "content", ["ada,Ada\nada,Nell\n", "id\nada\n", "who;as\nada;Nell\n", "ada, Ada\nada, Nell\n"]
)
def test_a_table_is_never_read_as_one_name_a_line(tmp_path, content):
    with pytest.raises(CastgraphError, match="no header row with the columns"):
        lexicon(tmp_path, content)


def test_a_heading_with_decomposed_letters_is_a_heading(read):
    text = unicodedata.normalize("NFD", f"Глава четвёртая\n\n{RUSSIAN}\n\nГлава пятая\n\n{RUSSIAN}")
    assert len(read("a.txt", text.encode())[0].chapters) == 2
