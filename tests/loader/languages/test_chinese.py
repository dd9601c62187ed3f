"""Speech and places in Classical Chinese, from text whose names and nouns are given."""

import re

import pytest
from castgraph.loader.annotation.cast.naming import name_by_authority
from castgraph.loader.annotation.discourse import Discourse
from castgraph.loader.annotation.first_reading.reading import FirstReading
from castgraph.loader.annotation.speakers.speakers import find_speakers
from castgraph.loader.languages import language_for
from castgraph.loader.mentions.finding import mentions_in
from castgraph.loader.records.lexicon import Entry, Lexicon
from castgraph.loader.records.text import Text
from castgraph.loader.records.tokens import Guess, Opens, Pos, Tokens
from hypothesis import given, settings
from hypothesis import strategies as st

PEOPLE = {"法燈", "慧舟", "道澗", "青蓮華王", "王青蓮華"}
WORD = re.compile(f"{'|'.join(PEOPLE)}|[青白][石松][國城]?|樵夫|弟子|\\S")


def read(story, entries=()):
    found = list(WORD.finditer(story))
    words, blank = [word[0] for word in found], [0] * len(found)
    guess = [Guess.PERSON if w in PEOPLE else Guess.PLACE * (w[1:2] in ("石", "松")) for w in words]
    tokens = Tokens.of(
        words,
        words,
        start=[word.start() for word in found],
        end=[word.end() for word in found],
        head=list(range(len(found))),
        pos=[Pos.NOUN if len(w) > 1 else Pos.VERB if w.isalpha() else Pos.PUNCT for w in words],
        opens=[Opens.PARAGRAPH * (n == 0 or story[w.start() - 1] == "\n") for n, w in enumerate(found)],
        guess=guess,
        features=blank,
        role=blank,
    )
    text, language = Text(story, tokens), language_for("lzh")
    discourse = Discourse(text, mentions_in(text, language), language, [])
    return discourse, name_by_authority(discourse, Lexicon(list(entries)))


def talk(story):
    discourse, naming = read(story)
    names = [*(found.full_name for found in naming.book_characters), "?"]
    speakers = find_speakers(FirstReading(discourse, naming.roster()))
    pairs = zip(discourse.turns, speakers.speaker, speakers.addressee, strict=True)
    return [f"{names[one]}>{names[other]}" for turn, one, other in pairs if not turn.is_thought]


@pytest.mark.parametrize(
    ("story", "expected"),
    [
        ("法燈告慧舟：「來。」慧舟白法燈言：「諾。」", "法燈>慧舟 慧舟>法燈"),
        ("爾時，尊者法燈往詣道澗所，禮足，白慧舟曰：「來。」", "法燈>慧舟"),
        ("法燈問慧舟：「何？」\n答曰：「水。」\n又問：「何？」\n「火。」", "法燈>慧舟 慧舟>法燈 " * 2),
        ("法燈曰：「慧舟！來。」\n慧舟曰：「諾。」", "法燈>慧舟 慧舟>法燈"),
        ("法燈告慧舟：「來。」\n法燈告諸弟子：「去。」\n諸弟子白法燈：「諾。」", "法燈>慧舟 法燈>? ?>法燈"),
        ("法燈坐。樵夫問法燈曰：「何？」", "?>法燈"),
        ("法燈作是念：「慧舟當來。」即告道澗曰：「去。」", "法燈>道澗"),
        ("法燈告慧舟曰：\n「來。\n「道澗亦來。」", "法燈>慧舟 法燈>慧舟"),
        ("法燈謂慧舟曰:“來。”", "法燈>慧舟"),
        ("法燈謂慧舟曰。汝何來。答曰。從山來。", "法燈>慧舟 慧舟>法燈"),
    ],
)
def test_a_formula_gives_speaker_and_hearer(story, expected):
    assert talk(story) == expected.split()


def test_a_speech_without_marks_ends_where_the_story_goes_on():
    discourse, _ = read("寺名曰。青石。法燈曰。山高。水長也。慧舟去。")
    assert [discourse.text.written(*turn.speeches[0][:2]) for turn in discourse.turns] == ["山高。水長也。"]


@settings(derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*"曰告白答又念時諸，。：！「」\n", "法燈", "慧舟", "樵夫"]), max_size=30))
def test_any_text_gives_ordered_speeches_and_nobody_hears_themselves(words):
    story = "法燈曰：" + "".join(words)
    edges = [edge for turn in read(story)[0].turns for speech in turn.speeches for edge in speech[:2]]
    assert edges == sorted(edges)
    assert not {"法燈>法燈", "慧舟>慧舟"} & set(talk(story))


@pytest.mark.parametrize(
    ("listed", "count"),
    [("", 1), ("A1 青石國, B1 青石城, B2 青石", 1), ("B1 青石城", 1), ("A1 青石國, A2 青石城", 2)],
)
def test_a_state_and_its_city_are_one_place_unless_one_authority_parts_them(listed, count):
    entries = [Entry("place", *entry.split()) for entry in listed.split(", ") if entry]
    assert len(read("住青石國，至青石城，去青石。", entries)[1].book_characters) == count


def test_a_king_is_known_with_his_title_on_either_side():
    _, naming = read("王青蓮華來。青蓮華王去。", [Entry("person", "P1", "青蓮華王")])
    assert [found.authority for found in naming.book_characters] == ["P1"]
