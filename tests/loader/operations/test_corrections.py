import castgraph
import pytest
from castgraph import CastgraphError
from castgraph.loader.corrections.file import read_corrections


def people(corpus):
    return set(castgraph.cast(corpus=corpus)["name"])


def test_a_merge_moves_ties_survives_reloading_and_can_be_undone(corpus, books, exported, names_of):
    before = exported(corpus)
    castgraph.merge("Clara", "Lavinia", corpus=corpus)
    assert {"Clara", "Lavinia"} < names_of("Miss Drewe", corpus)
    assert len(exported(corpus)["nodes"]) == len(before["nodes"]) - 1
    castgraph.undo(corpus=corpus)
    assert exported(corpus) == before

    castgraph.merge("Clara", "Lavinia", corpus=corpus)
    (books / "04.txt").write_text("Lavinia Drewe sailed.")
    castgraph.reload(corpus)
    castgraph.recluster(corpus, seed=2)
    assert "Clara" in names_of("Lavinia", corpus)


def test_split_ignore_rename_and_kind(run, corpus, names_of):
    run("split", "Hugh", "Otter", "--corpus", corpus)
    run("ignore", "Peggy", "--corpus", corpus)
    run("ignore", "Captain Drewe", "--corpus", corpus)
    run("rename", "Ned", "=The Clerk", "--corpus", corpus)
    run("set-kind", "Mrs. Ashby", "group", "--corpus", corpus)
    assert names_of("Otter", corpus) == {"Otter"} and "Peggy" not in names_of("Margaret", corpus)
    assert {"Otter", "=The Clerk"} < people(corpus)
    assert not {"Captain Drewe", "Edmund Pell", "Mrs. Ashby"} & people(corpus)
    assert "'=The Clerk" in run("corrections", "--format", "csv", "--corpus", corpus).stdout


def test_namesakes_are_parted_by_book(corpus):
    with pytest.raises(CastgraphError, match="--book"):
        castgraph.split("Clara", "Clara", corpus=corpus)
    castgraph.split("Clara", "Clara", book="regatta", corpus=corpus)
    cast = castgraph.cast(corpus=corpus)
    assert sorted(cast[cast["name"] == "Clara Ashby"]["books"]) == [1, 2]


def test_the_file_round_trips_and_reads_as_a_spreadsheet_saves_it(corpus, tmp_path, names_of):
    edited, saved = tmp_path / "edited.csv", tmp_path / "saved.csv"
    edited.write_text(
        "Action;Name;Other\r\n;;\r\nMerge;Clara;Lavinia\r\nignore;Nobody Atall;\r\n", encoding="utf-8-sig"
    )
    read = castgraph.corrections(corpus, read=edited, write=saved)
    assert "Lavinia" in names_of("Clara", corpus) and len(read) == 2
    assert castgraph.corrections(corpus, read=saved).equals(read)

    edited.write_text("action,name\nexplode,Clara\n")
    with pytest.raises(CastgraphError, match="correction 1: 'explode'"):
        castgraph.corrections(corpus, read=edited)
    assert castgraph.corrections(corpus).equals(read)


def test_cells_as_pandas_and_spreadsheets_change_them(tmp_path):
    (file := tmp_path / "saved.csv").write_text(
        "action,name,other,format,anchor,at\nIgnore,Rex,All Names,2.0,,\nspeaker,Zed,,,(New),quote 1\n"
    )
    ignored, added = read_corrections(file)
    assert (ignored.other, ignored.format, added.anchor) == ("all names", 2, "(new)")
    file.write_text("action,name,format\nignore,Rex,#REF!\n")
    with pytest.raises(CastgraphError, match="correction 1: '#REF!' is no format"):
        read_corrections(file)


def test_a_misspelt_name_changes_nothing(corpus):
    with pytest.raises(CastgraphError, match="Did you mean"):
        castgraph.merge("Margret", "Clara", corpus=corpus)
    assert castgraph.corrections(corpus).empty


def test_suggestions_are_asked_about_and_refusals_remembered(run, server, tmp_path):
    story = "{} {name} and {} {name} came in late. Mrs. {name} frowned. Mr. {name} went on reading.\n\n"
    homes = ("Ruth", "Simon", "Garth"), ("Edith", "Walter", "Lyle"), ("Nora", "Giles", "Vesey")
    (tmp_path / "a.txt").write_text("".join(story.format(*given, name=name) for *given, name in homes))
    corpus = castgraph.load(tmp_path).corpus
    before = len(people(corpus))
    suggested = castgraph.suggest(corpus, action="merge", limit=1)
    assert len(suggested) == 1 and all(suggested["passage"])
    run("suggest", "--interactive", "--action", "merge", "--limit", 1, "--corpus", corpus, input="n\n")
    assert suggested["question"][0] not in set(castgraph.suggest(corpus)["question"])
    assert castgraph.undo(corpus=corpus).correction.action == "split"
    run("suggest", "--interactive", "--action", "merge", "--limit", 1, "--corpus", corpus, input="y\n")
    assert list(castgraph.corrections(corpus)["action"]) == ["merge"]
    pairs = [
        set(zip(rows["id"], rows["other_id"], strict=True)) for rows in (suggested, castgraph.suggest(corpus))
    ]
    assert not pairs[0] & pairs[1] and len(people(corpus)) == before - 1
