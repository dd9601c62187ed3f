"""Hearers, speeches, scenes and narrators from a paragraph; and what is checked."""

import castgraph
import pytest
from castgraph import CastgraphError

INN = """CHAPTER I

Ruth Garth and Simon Lyle sat in the parlour of the inn. Edith Cobb brought in the lamp.

"Is the road open?" asked Ruth.

"As far as the ford," said Simon. He rubbed his hands.

"Then we can start at six. I shall not be up, my dears," said Ruth.

Edith put down the lamp. Mind the wick, she told them, and went out.

"Good night," said Simon.

CHAPTER II

In the morning Ruth walked to the ford with Simon. She looked at the water.

"It is deep," said Ruth.

"It was deeper yesterday."

"That is no comfort."

"It is all that I have."
"""
LOG = """I took the ship out of Saltby in March, and I had a fair wind. I slept well.

"Reef the main," I said.

"Aye, sir," said Isaac Trent.

Here the hand changes. I write this because I must. I found Nora Quill below, and I fed her.
"""


def said(corpus):
    rows = castgraph.quotes(corpus=corpus).itertuples()
    return [(own.text, own.speaker, own.addressees) for own in rows]


def present(corpus):
    return [sorted(own) for own in castgraph.scenes(corpus=corpus)["characters"]]


def test_hearers_are_set_and_undone_as_one(load):
    before = said(corpus := load(inn=INN))
    castgraph.set_hearers(1, ["Edith", "Simon"], corpus=corpus)
    assert said(corpus)[0][2] == ["Edith Cobb", "Simon Lyle"]
    castgraph.set_hearers(2, [], corpus=corpus)
    assert said(corpus)[1][2] == []
    castgraph.undo(1, corpus=corpus)
    castgraph.undo(corpus=corpus)
    assert said(corpus) == before and castgraph.corrections(corpus).empty


def test_a_missed_speech_a_false_one_and_two_run_together(load):
    corpus = load(inn=INN)
    castgraph.add_speech("Mind the wick", "Edith", corpus=corpus)
    castgraph.add_speech("I shall not be up, my dears,", "Edith", corpus=corpus)
    castgraph.drop_speech(2, corpus=corpus)
    castgraph.set_speaker(2, "Ruth", corpus=corpus)
    assert [own[:2] for own in said(corpus)[:5]] == [
        ('"Is the road open?"', "Ruth Garth"),
        ('"Then we can start at six.', "Ruth Garth"),
        ('I shall not be up, my dears,"', "Edith Cobb"),
        ("Mind the wick", "Edith Cobb"),
        ('"Good night,"', "Simon Lyle"),
    ]
    castgraph.set_speaker(4, "Simon", corpus=corpus)
    castgraph.set_speaker(5, "Edith", corpus=corpus)
    assert [own[1] for own in said(corpus)[3:5]] == ["Simon Lyle", "Edith Cobb"]
    castgraph.drop_speech(4, corpus=corpus)
    assert said(corpus)[3][0] == '"Good night,"'


def test_words_that_are_not_there_or_recur_are_refused(load):
    corpus = load(inn=INN)
    for words, cause in (
        ("Mind the step", "are not in"),
        ("the ford", "2 times"),
        ("went out. Good", "paragraph"),
    ):
        with pytest.raises(CastgraphError, match=cause):
            castgraph.add_speech(words, "Edith", corpus=corpus)
    with pytest.raises(CastgraphError, match="always begins"):
        castgraph.set_scene("In the morning", begins=False, corpus=corpus)
    assert castgraph.corrections(corpus).empty


def test_a_scene_is_begun_peopled_and_joined_again(load):
    before = present(corpus := load(inn=INN))
    castgraph.set_scene("Good night", corpus=corpus)
    assert len(present(corpus)) == len(before) + 1
    number = len(before)
    castgraph.set_present(number, "Edith", corpus=corpus)
    castgraph.set_present(number, "Simon", present=False, corpus=corpus)
    assert present(corpus)[number - 1] == ["Edith Cobb"]
    assert number in castgraph.query("scenes", who="Edith", corpus=corpus)["scene"].tolist()
    castgraph.set_scene("Good night", begins=False, corpus=corpus)
    assert len(present(corpus)) == len(before)


def test_a_narrator_from_a_paragraph(load):
    corpus = load(log=LOG)
    castgraph.set_narrator("Captain Rudd", new=True, corpus=corpus)
    castgraph.set_narrator("Isaac Trent", start="the hand changes", corpus=corpus)
    change = LOG.index("Here the hand")

    def says_i(name):
        rows = castgraph.concordance(name, form="pronoun", corpus=corpus)
        return rows[rows.mention == "I"].start.tolist()

    assert (
        max(says_i("Captain Rudd")) < change < min(says_i("Isaac Trent")) and len(says_i("Isaac Trent")) == 4
    )


def test_a_correction_lists_the_other_speeches_that_it_moved(load):
    before = said(corpus := load(inn=INN))
    changed = castgraph.set_speaker(5, "Simon", corpus=corpus).changed
    moved = [n for n, (old, new) in enumerate(zip(before, said(corpus), strict=True), 1) if old[1] != new[1]]
    assert [5, *(own["quote"] for own in changed)] == moved and changed
    (row,) = castgraph.corrections(corpus).itertuples()
    assert (row.character, row.chapter, row.words[:12]) == ("Simon Lyle", 2, '"It is deep,')


def test_a_checked_speech_stays(load, exported):
    before = said(corpus := load(inn=INN))
    castgraph.check([6, 7, 8], corpus=corpus)
    assert castgraph.set_speaker(5, "Simon", corpus=corpus).changed == []
    assert said(corpus)[5:] == before[5:]
    assert [row["checked"] for row in exported(corpus)["quotes"]] == ["False"] * 5 + ["True"] * 3


def test_a_checked_chapter_stays_through_corrections_and_a_new_wrapping(load, exported):
    corpus = load(inn=INN)

    def first_chapter():
        tables = exported(corpus)
        columns = {
            "quotes": "speaker_id addressee_ids",
            "mentions": "name character_id",
            "scenes": "scene character_id",
        }
        return {
            name: sorted(
                [row[column] for column in own.split()] for row in tables[name] if row["chapter"] == "1"
            )
            for name, own in columns.items()
        }

    before = first_chapter()
    castgraph.check(chapters=(1, 1), corpus=corpus)
    castgraph.set_gender("Simon", "female", corpus=corpus)
    assert first_chapter() == before
    load(inn=INN.replace(" the ", " the\n").replace("deeper", "far deeper"))
    assert first_chapter() == before
    assert [row["checked"] for row in exported(corpus)["chapters"]] == ["True", "False"]
    load(inn=INN.replace("rubbed", "warmed"))
    assert "not the one that was checked" in castgraph.corrections(corpus)["not_in_force"][1]
    castgraph.undo(2, corpus=corpus)
    assert castgraph.corrections(corpus)["action"].tolist() == ["gender"]


def test_they_go_through_a_file(load, tmp_path):
    corpus = load(inn=INN)
    castgraph.add_speech("Mind the wick", "Edith", corpus=corpus)
    castgraph.set_hearers(4, ["Ruth", "Simon"], corpus=corpus)
    castgraph.check(chapters=(1, 2), corpus=corpus)
    answers, count = said(corpus), len(castgraph.corrections(corpus, write=tmp_path / "made.csv"))
    castgraph.undo(count=count, corpus=corpus)
    assert said(corpus) != answers
    assert set(castgraph.corrections(corpus, read=tmp_path / "made.csv")["not_in_force"]) == {""}
    assert said(corpus) == answers


def test_the_commands(run, corpus):
    for command in (
        ("set-hearers", "3", "Margaret"),
        ("add-speech", "You read too much.", "Hugh"),
        ("drop-speech", "3"),
        ("set-scene", "He had dived there twice"),
        ("set-present", "1", "Hugh", "--not"),
        ("check", "1", "--chapters", "2"),
    ):
        assert "takes it back" in run(*command, "--book", "tide", "--corpus", corpus).stderr
