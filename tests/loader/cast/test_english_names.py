import re

import pytest
from castgraph.loader.languages import language_for
from castgraph.loader.mentions.spelling import misspellings
from castgraph.loader.records.lexicon import Entry
from castgraph.loader.records.mention import Kind
from hypothesis import given, settings
from hypothesis import strategies as st

GROUPINGS = {
    "possessive": ("Simon Garth's dog barked. Simon Garth’s wife woke.", [["Simon Garth"]]),
    "wrapped lines": ("At noon Ruth\nGarth met Dr.\nLyle in the lane.", [["Ruth Garth"], ["Dr. Lyle"]]),
    "glued dashes": ("So it ended.--Ruth Garth wept. Poor girl!--Ruth never knew.", [["Ruth Garth", "Ruth"]]),
    "italics": ('"I meant _Mrs._ _Lyle_," said _Ruth_. Ruth blushed.', [["Mrs. Lyle"], ["Ruth"]]),
    "capitals": ('"RUTH!" shouted Simon. Ruth Garth stopped.', [["RUTH", "Ruth Garth"], ["Simon"]]),
    "couple": (
        "Mr. Lyle nodded to Mrs. Lyle. Soon Lyle slept, and Miss Lyle sang.",
        [["Mr. Lyle", "Lyle"], ["Mrs. Lyle"], ["Miss Lyle"]],
    ),
    "wife under her husband's name": (
        "Simon Garth was away. Mrs. Simon Garth dined with Major Lyle and Mrs. Lyle.",
        [["Simon Garth"], ["Mrs. Simon Garth"], ["Major Lyle"], ["Mrs. Lyle"]],
    ),
    "father and son": (
        "Simon Garth, Sr., left the farm to Simon Garth, Jr., in the spring.",
        [["Simon Garth, Sr."], ["Simon Garth, Jr."]],
    ),
    "initials": (
        "S. T. Garth paid the bill. Afterwards Simon Garth showed it to Ruth Garth.",
        [["S. T. Garth", "Simon Garth"], ["Ruth Garth"]],
    ),
    "sisters": (
        "Ruth Garth woke Edith Garth at six. Then Edith dressed, and Ruth lit the fire.",
        [["Ruth Garth", "Ruth"], ["Edith Garth", "Edith"]],
    ),
    "four names": (
        "Simon Lyle knocked. Mr. Lyle waited. At last Lyle swore. Then Simon went home.",
        [["Simon Lyle", "Mr. Lyle", "Lyle", "Simon"]],
    ),
    "pet name": (
        'Dorothy Garth looked up. "Sit down, Dolly," said Mrs. Lyle, and Dorothy sat.',
        [["Dorothy Garth", "Dolly", "Dorothy"], ["Mrs. Lyle"]],
    ),
    "stated nickname": (
        "Simon Lyle, better known as Ferret, kept the gate. Ruth paid Ferret, and Ferret bowed.",
        [["Simon Lyle", "Ferret"], ["Ruth"]],
    ),
    "calling out is not naming": ('"Come, Ruth," called Simon. Ruth came.', [["Ruth"], ["Simon"]]),
    "shared title": ("Major Lyle saluted Major Garth.", [["Major Lyle"], ["Major Garth"]]),
    "bare title": ("Colonel Lyle dismounted. The Colonel called for water.", [["Colonel Lyle", "Colonel"]]),
    "parents": (
        "Ruth Garth and Simon Garth came in late. Mrs. Garth frowned. Mr. Garth went on reading.",
        [["Ruth Garth"], ["Simon Garth"], ["Mrs. Garth"], ["Mr. Garth"]],
    ),
    "a peer's daughter": (
        "Lady Edith Lyle rode out early. Lady Lyle stayed in bed. Lady Edith came back wet.",
        [["Lady Edith Lyle", "Lady Edith"], ["Lady Lyle"]],
    ),
    "hyphens": (
        "Dick-the-Drover sang. Ruth paid the Drover, and Dick bowed.",
        [["Dick-the-Drover", "Dick"], ["Ruth"]],
    ),
    "hyphens, last part": (
        '"Pay me," said Tib-the-Tansy. Ruth paid Tansy, and Tansy bowed.',
        [["Tib-the-Tansy", "Tansy"], ["Ruth"]],
    ),
    "fixed description": (
        '"Mind the step," said the Grey Heron.\n\n"I will," said Ruth.\n\n"Good," said the Heron.',
        [["Grey Heron", "Heron"], ["Ruth"]],
    ),
}


@pytest.mark.parametrize(("story", "people"), GROUPINGS.values(), ids=GROUPINGS)
def test_grouping(read, story, people):
    reading = read(story)
    found = [{reading[name] for name in names} for names in people]
    assert all(len(characters) == 1 for characters in found)
    assert len(set().union(*found)) == len(people)
    assert {character.kind for characters in found for character in characters} == {Kind.PERSON}


def test_names_that_are_words(read):
    reading = read(
        '"Will you stay until June?" asked Will.\n\nThen Will turned to Grace, and Grace said grace.'
    )
    assert reading.bearers("Will").total() == reading.bearers("Grace").total() == 2
    assert all(character.kind != Kind.PERSON for character in reading.bearers("June"))


def test_houses_are_places_and_families_are_groups(read):
    reading = read(
        "Ruth Garth lived at Oakhanger Park. Simon rode to Oakhanger, and dined at "
        "Oakhanger. The Garths hated the Garths."
    )
    assert reading["Oakhanger Park"] is reading["Oakhanger"]
    assert (reading["Oakhanger"].kind, reading["Garths"].kind) == (Kind.PLACE, Kind.GROUP)
    assert reading.places("Simon") == {"Oakhanger"}


def test_a_shared_name_goes_to_whoever_is_on_the_scene(read):
    rain = "The rain fell all day on the empty road, and the ditches ran over. " * 200
    reading = read(
        f"Mary Garth baked. Then Mary sang, and Mary slept.\n\n{rain}\n\nMary Lyle sailed. Then Mary wept."
    )
    assert reading.bearers("Mary") == {reading["Mary Garth"]: 2, reading["Mary Lyle"]: 1}


def test_the_name_someone_answers_to(read):
    talk = '"Is it far, Sparrow?" asked Ruth.\n\n"A mile," said Simon Lyle.\n\n'
    reading = read(talk * 3)
    assert reading["Sparrow"] is reading["Simon Lyle"]
    assert reading["Sparrow"].name == "Simon Lyle"


def test_a_nickname_that_never_meets_its_bearer(read):
    scene = (
        'Ruth handed {0} the oars, and Edith waved to {0}.\n\n"Steady," said {0}.\n\n"I am," said Ruth.\n\n'
    )
    reading = read("".join(scene.format(name) for name in ["Simon", "Simon", "Tadpole"] * 8))
    assert reading["Tadpole"] is reading["Simon"]
    assert len({reading["Simon"], reading["Ruth"], reading["Edith"]}) == 3


def test_a_name_changed_by_marriage(read):
    years = "The years went by, and the orchard grew. " * 150
    reading = read(
        "Miss Garth was engaged to Mr. Lyle. In May Miss Garth married Mr. "
        f"Lyle.\n\n{years}\n\nMrs. Lyle grew old."
    )
    assert reading["Mrs. Lyle"] is reading["Miss Garth"]


BOOKS = (
    "Ruth Garth rowed with Simon Lyle. Mary Cobb waved to Ruth.",
    "Simon Lyle wrote to Ruth Garth. Mary Dunn posted the letter, and Mary went home.",
)


def test_one_grouping_shares_its_people_and_keeps_namesakes_apart(read):
    reading = read(*BOOKS)
    assert reading["Ruth Garth"].mentions == 3
    assert reading["Mary"] is reading["Mary Dunn"] is not reading["Mary Cobb"]


def test_separate_books_share_nobody(read):
    assert len(read(*BOOKS, separate=True).bearers("Ruth Garth")) == 2


def test_a_lexicon_joins_parts_and_gives_kinds(read):
    entries = [
        Entry("person", "p1", "Ruth Garth"),
        Entry("person", "p1", "Wren"),
        Entry("person", "p2", "Miss Garth"),
    ]
    reading = read(
        "Ruth Garth sang. Miss Garth played. Wren laughed. Zennor slept.",
        entries=[*entries, Entry("place", "", "Zennor")],
    )
    assert reading["Wren"] is reading["Ruth Garth"] is not reading["Miss Garth"]
    assert (reading["Wren"].authority, reading["Zennor"].kind) == ("p1", Kind.PLACE)


def test_only_slips_fold():
    counts = {
        "oakhanger": 90,
        "oakhenger": 2,
        "garth": 80,
        "barth": 1,
        "garths": 3,
        "marian": 50,
        "marion": 2,
    }
    assert misspellings(counts, language_for("en")) == {"oakhenger": "oakhanger"}


JUMBLE = [*re.findall(r"\S+", "Ruth Mr. Garth the Duke of said she I \" ' , . -- - Jr. 's de J. and"), "\n\n"]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.sampled_from(JUMBLE), max_size=25))
def test_any_jumble_is_read_and_each_mention_counted_once(read, words):
    cast = read("It began. " + " ".join(words)).cast
    assert sorted(number for character in cast.characters for number in character.usages) == list(
        range(len(cast.facts.usages))
    )
    assert len({character.id for character in cast.characters}) == len(cast.characters)
