"""Corrections of one speech, mention or stretch, and what is decided again after any correction."""

import castgraph
import pytest
from castgraph import CastgraphError
from castgraph.cypher.database import connect
from castgraph.loader.operations.publishing import current_results

SISTERS = """CHAPTER I

Edith Cobb and Mary Cobb kept the shop by the bridge. Miss Cobb counted the candles, and she sighed.

"We are short of wicks again," said Miss Cobb.

"I will fetch some from the chandler," said Simon Lyle.

"Take the lantern, then, for the lane is dark."

CHAPTER II

Mary swept the step on the morning after the storm. Edith had gone to the coast.

Simon came back at noon with a parcel. Miss Cobb opened it, and she laughed.

"These are bootlaces," said Miss Cobb.

"They were all that he had," said Simon.
"""
DIARY = """CHAPTER I

I came to the island in March, and I took a room over the net loft. I knew nobody there.

"You will want boots," said Isaac Trent.

"I have boots," I said.

CHAPTER II

I mended nets all through April, and I learned the names of the boats. I slept badly.

"The herring are in," said Nora Quill.

"Then I will come," I said.
"""
KENNEL = """Walter Gale came home from the fair in the rain.

Rex barked at the door. Rex ran round the yard. Rex ate. He smiled, and he hung up the wet coat.

"Is there any soup?" asked Ruth Garth.

"There is none," said Walter.
"""
SECOND = SISTERS.index("Miss Cobb opened")


def speakers(**where):
    return castgraph.quotes(**where)["speaker"].fillna("").tolist()


def starts(name, **where):
    return castgraph.concordance(name, **where)["start"].tolist()


def revised():
    with connect() as db:
        return current_results(db, None).build.revised


def test_a_speech_goes_to_someone_else_or_to_nobody_and_back(load, exported, run):
    before = exported(corpus := load(sisters=SISTERS))
    assert "The speaker of quote 3 is now Mary Cobb" in run("set-speaker", 3, "Mary").stderr
    said = castgraph.quotes().iloc[2]
    assert (said["speaker"], said["confidence"]) == ("Mary Cobb", 1)
    assert "Mary Cobb" in castgraph.query("speaks_to")["speaker"].tolist()
    assert castgraph.set_speaker(2, None).quotes_decided >= 1 and speakers()[1] == ""
    castgraph.undo(1)
    castgraph.undo()
    assert exported(corpus) == before and not revised()


def test_a_name_in_some_chapters_takes_its_speeches_and_pronouns_along(load, exported):
    corpus = load(sisters=SISTERS)
    castgraph.set_bearer("Miss Cobb", "Edith")
    before = exported(corpus)
    outcome = castgraph.set_bearer("Miss Cobb", "Mary", chapters=(2, 2))
    assert (outcome.mentions, outcome.quotes_decided, outcome.pronouns_decided) == (2, 1, 1)
    assert (speakers()[0], speakers()[3]) == ("Edith Cobb", "Mary Cobb")
    assert {SECOND, SISTERS.index("she laughed")} <= set(starts("Mary"))
    for name in ("Edith", "Mary"):
        aliases = castgraph.aliases(name)
        assert aliases[aliases["name"] == "Miss Cobb"]["mentions"].tolist() == [2]

    after = exported(corpus)
    castgraph.ignore("Simon")
    castgraph.undo()
    assert exported(corpus) == after
    castgraph.undo()
    assert exported(corpus) == before


def test_one_name_and_one_pronoun(load):
    load(sisters=SISTERS)
    castgraph.set_bearer("Miss Cobb", "Edith")
    assert castgraph.set_mention(SECOND + 2, "Mary").mentions == 1
    assert SECOND in starts("Mary") and SECOND not in starts("Edith")
    castgraph.set_mention(sighed := SISTERS.index("she sighed"), "Mary")
    assert sighed in starts("Mary") and "sigh" in castgraph.profile("Mary")["does"]["verb"].tolist()
    castgraph.set_mention(sighed, None)
    assert sighed not in starts("Mary") + starts("Edith")


def test_a_speech_follows_the_pronoun_of_its_tag(load):
    load(sisters=(story := SISTERS.replace('bootlaces," said Miss Cobb', 'bootlaces," she said')))
    for name in ("Edith Cobb", "Mary Cobb"):
        castgraph.set_mention(story.index("she said"), name)
        assert speakers()[3] == name
    assert "other" in castgraph.suggest()


def test_chapters_and_speeches_that_repeat_word_for_word_are_told_apart(load):
    chapter = SISTERS[: SISTERS.index("CHAPTER II")]
    story = "".join(chapter.replace("CHAPTER I", f"CHAPTER {number}") for number in ("I", "II", "III"))
    load(sisters=story)
    castgraph.set_bearer("Miss Cobb", "Edith Cobb")
    castgraph.set_bearer("Miss Cobb", "Mary Cobb", chapters=(2, 2))
    castgraph.set_speaker(5, None)
    said = speakers()
    load(shop=story)
    assert speakers() == said and said[::3] == ["Edith Cobb", "Mary Cobb", "Edith Cobb"] and said[4] == ""


def test_they_outlast_edits_a_new_file_name_and_added_books(load, exported, tmp_path, capfd):
    corpus = load(sisters=SISTERS)
    castgraph.set_bearer("Miss Cobb", "Edith")
    castgraph.set_bearer("Miss Cobb", "Mary", chapters=(2, 2))
    castgraph.set_speaker(3, "Mary")
    castgraph.set_mention(SISTERS.index("she sighed"), "Mary")
    made, said = exported(corpus), speakers()
    castgraph.drop(corpus)
    assert exported(load(sisters=SISTERS)) == made

    opening = 'CHAPTER I\n\n"It will rain," said Miss Cobb, and she shut the door.\n\n'
    edited = opening + SISTERS.replace("CHAPTER II", "CHAPTER III").replace("CHAPTER I\n", "CHAPTER II\n")
    edited = edited.replace("some from", "a dozen from").replace("noon with", "noon\nwith")
    load(a_diary=DIARY, shop=edited)
    assert speakers(book="shop") == ["Edith Cobb", *said]
    assert edited.index("she sighed") in starts("Mary", book="shop")
    listed = castgraph.corrections()
    assert listed["at"].tolist()[:3] == ["all chapters", "chapter 3", "quote 4"]
    assert set(listed["other_book"]) == {"shop.txt"} and "not in force" not in capfd.readouterr().err

    load(shop=DIARY)
    assert "is not in force" in capfd.readouterr().err and not revised()


def test_the_narrator_of_some_chapters(load, exported):
    corpus = load(diary=DIARY, sisters=SISTERS)
    castgraph.set_narrator("Mary", book="diary", chapters=(2, 2))
    castgraph.set_narrator("Simon", book="diary", chapters=(1, 1))
    assert speakers(book="diary") == ["Isaac Trent", "Simon Lyle", "Nora Quill", "Mary Cobb"]
    narrators = [row["narrator_id"] for row in exported(corpus)["chapters"]]
    assert narrators == ["person:simon-lyle", "person:mary-cobb", "", ""]
    assert DIARY.index("I mended") in starts("Mary", book="diary") and list(revised()) == [0]


def test_a_speech_may_go_to_someone_whom_its_book_never_names(load):
    load(diary=DIARY, sisters=SISTERS)
    castgraph.set_speaker(3, "Nora Quill", book="sisters")
    assert speakers(book="sisters")[2] == "Nora Quill"
    castgraph.merge("Isaac Trent", "Nora Quill")
    assert speakers(book="sisters")[2] == "Isaac Trent"


@pytest.mark.parametrize(
    "correct",
    [
        lambda: castgraph.ignore("Rex"),
        lambda: castgraph.set_kind("Rex", "other"),
        lambda: castgraph.set_gender("Rex", "female"),
    ],
)
def test_pronouns_are_decided_again_in_the_books_that_are_touched(load, correct):
    load(kennel=KENNEL, sisters=SISTERS)
    smiled = KENNEL.index("He smiled")
    assert smiled in starts("Rex")
    assert correct().pronouns_decided and smiled in starts("Walter") and list(revised()) == [0]


def test_the_speeches_of_one_who_is_left_out_go_to_no_other(load):
    load(sisters=SISTERS)
    before = speakers()
    castgraph.ignore("Simon Lyle")
    assert speakers() == [name.replace("Simon Lyle", "") for name in before]


def test_a_correction_that_confirms_the_load_changes_no_table(load, exported):
    before = exported(corpus := load(diary=DIARY, sisters=SISTERS))
    castgraph.set_mention(DIARY.index("Nora"), "Nora Quill", book="diary")
    castgraph.set_mention(SISTERS.index("Simon"), "Simon", book="sisters")
    assert len(revised()) == 2 and exported(corpus) == before


def test_rows_typed_into_the_file(load, tmp_path):
    load(sisters=SISTERS)
    (file := tmp_path / "typed.csv").write_text(
        "action,name,other,at\nspeaker,Mary,,Quote 3\ngender,Simon,unknown,\n"
    )
    castgraph.corrections(read=file, write=file)
    assert speakers()[2] == "Mary Cobb" and "gender" not in castgraph.profile("Simon")["about"]
    assert "lantern" not in file.read_text(encoding="utf-8")
    file.write_bytes(file.read_bytes().replace(b"quote 3", b"quote 5"))
    castgraph.corrections(read=file)
    assert speakers()[4] == "Mary Cobb"
    file.write_text("action,name,at\nspeaker,Mary,3-4\n")
    with pytest.raises(CastgraphError, match=r"correction 1: .* such as 'quote 12'"):
        castgraph.corrections(read=file)


def test_a_mistake_gets_one_line_and_changes_nothing(load):
    load(diary=DIARY, sisters=SISTERS)
    for message, correct in {
        "name it with --book": lambda: castgraph.set_speaker(1, "Mary"),
        "no quote 9: sisters.txt has 5": lambda: castgraph.set_speaker(9, "Mary", book="sisters"),
        "stands at 3": lambda: castgraph.set_mention(3, "Mary", book="sisters"),
        "no chapter 3": lambda: castgraph.set_narrator("Mary", book="diary", chapters=(3, 4)),
        "No one is called 'Edith' in diary": lambda: castgraph.set_bearer("Edith", "Mary", book="diary"),
        "Did you mean": lambda: castgraph.set_speaker(1, "Marry", book="sisters"),
        "no gender": lambda: castgraph.set_gender("Mary", "tall"),
    }.items():
        with pytest.raises(CastgraphError, match=message):
            correct()
    assert castgraph.corrections().empty
