import pytest


@pytest.mark.parametrize(
    "name",
    [
        "<app><rdg>Thorne</rdg> <rdg>Horne</rdg></app>",
        "<app><rdg>Horne</rdg><rdgGrp><lem>Thorne</lem><rdg>Torn</rdg></rdgGrp></app>",
        'Thor-\n<pb break="no"/><fw>12</fw>\n<lb/>ne',
        '<hi>Thor- </hi><cb break="no"/> ne',
        'Thor<g ref="char:EOLhyphen"/>\nne',
        "Thor\xad<lb/>ne",
        "Thor<gap><desc>blot</desc></gap>ne",
        "Th<choice>\n<unclear>o</unclear>\n<unclear>a</unclear>\n</choice>rne",
        "Th<subst> <del>a</del> <add>o</add> </subst>rne",
    ],
)
def test_tei_names_are_whole(read, story, name):
    assert story(read("a.xml", f"<div><p>Ada {name} ran.</p></div>")[0]) == ["Ada Thorne ran."]


def test_a_tei_gap_between_words_keeps_them_apart(read, story):
    source = "<div><p>She saw Ada <gap><desc>Two Lines</desc></gap> Hugh ran.</p></div>"
    assert story(read("a.xml", source)[0]) == ["She saw Ada … Hugh ran."]


def test_tei_chapters_are_divisions_and_not_songs(read):
    song = "<lg><head>Song</head><l>Hugh sang low.</l></lg>"
    [document] = read("a.xml", f'<body><div type="chapter" n="1"><p>Ada ran.</p>{song}</div></body>')
    assert [chapter.title for chapter in document.chapters] == ["Chapter 1"]


def test_word_styles_are_inherited_and_hidden_text_is_left_out(read, zipped, story):
    styles = """<styles><style styleId="h"><name val="heading 1"/></style>
        <style styleId="mine"><name val="Mine"/><basedOn val="h"/></style>
        <style styleId="flat"><basedOn val="h"/><pPr><outlineLvl val="9"/></pPr></style>
        <style styleId="secret"><basedOn val="secret"/><rPr><vanish/></rPr></style></styles>"""
    body = """<document><body><p><pPr><pStyle val="mine"/></pPr><r><t>The Yard</t></r></p>
        <p><r><t>Ada ran.</t></r><r><rPr><vanish/></rPr><t>Sam</t></r>
        <r><rPr><rStyle val="secret"/></rPr><t>Hale</t></r></p>
        <p><pPr><outlineLvl val="0"/></pPr><r><t>The Lamp</t></r></p>
        <p><pPr><pStyle val="flat"/></pPr><r><rPr><vanish val="0"/></rPr><t>Hugh left.</t></r></p>
        </body></document>"""
    [document] = read("a.docx", zipped({"word/styles.xml": styles, "word/document.xml": body}))
    assert story(document) == ["Ada ran.", "Hugh left."]
    assert [chapter.title for chapter in document.chapters] == ["The Yard", "The Lamp"]


@pytest.mark.parametrize(
    ("mark", "name", "is_story"),
    [
        ("", "Примечания", False),
        ('<a href="#n1">[1]</a>', "От редакции", False),
        ("", "Вторая повесть", True),
    ],
)
def test_fb2_notes_are_told_by_name_or_by_their_links(read, story, mark, name, is_story):
    second = f'<body name="{name}"><section id="n1"><p>Седов ушёл.</p></section></body>'
    [document] = read("a.fb2", f"<FictionBook><body><p>Ольга{mark} ждала.</p></body>{second}</FictionBook>")
    assert story(document) == ["Ольга ждала."] + ["Седов ушёл."] * is_story
