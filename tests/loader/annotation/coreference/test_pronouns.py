import numpy as np
import pytest
from castgraph.loader.annotate_books import annotate_stored
from castgraph.loader.annotation.coreference.decoder import find_referents
from castgraph.loader.annotation.first_reading.reading import FirstReading
from castgraph.loader.records.mention import NOBODY, Form
from hypothesis import given, settings
from hypothesis import strategies as st

SCENE = """Ruth opened the gate. Edith came up the lane with her basket. She was tired, and she sat down.

"I want you to rest, and I mean it," said Ruth.

"Where is Simon? He has my key," said Edith. The old ferryman shook his head."""


class Story:
    def __init__(self, read, text, lang="en"):
        self.discourse, naming, self.speakers, (self.meant, _), *_ = annotate_stored(
            read(text, lang=lang).results, 0
        )
        self.roster = naming.roster()

    def places(self, word):
        return [index for index, mention in enumerate(self.discourse.mentions) if mention.name == word]

    def person(self, name):
        return self.roster.person[self.places(name)[0]]

    def means(self, word, known={}):  # noqa: B006
        """The first name of whom each use of the word means."""
        meant = find_referents(FirstReading(self.discourse, self.roster, known), self.speakers).person[
            self.places(word)
        ]
        firsts = (None if who == NOBODY else np.argmax(self.roster.person == who) for who in meant)
        return [None if first is None else self.discourse.mentions[first].name for first in firsts]


@pytest.fixture(scope="module")
def scene(read):
    return Story(read, SCENE)


@pytest.mark.parametrize(
    ("text", "word", "meant"),
    [
        ("Simon left. An old beggar came to the door, and he held out his hat.", "his", [None]),
        ("Ruth waited. When Edith saw her, the bell rang.", "her", ["Ruth"]),
        ("Ruth waited. Edith blamed herself.", "herself", ["Edith"]),
        ("Simon wrote to his sister Edith. Edith laughed.", "sister", ["Edith"]),
        ("Simon ate like a wolf. Simon slept.", "wolf", [None]),
        ('"Is it far?" asked Ruth.\n\n"A mile," said Simon.\n\n"Too far," she said.', "she", ["Ruth"]),
        ('"Is it far?" asked Ruth.\n\n"Can you walk?" said Simon.\n\n"No," said Ruth.', "you", ["Ruth"]),
        ("He waited, and she did not come.", "He", [None]),
    ],
)
def test_english(read, text, word, meant):
    assert Story(read, text).means(word) == meant


@pytest.mark.xfail(reason="The model gives three of these five to the only man who has a name.")
def test_a_newcomer_with_no_name_mostly_keeps_his_pronoun(read):
    entries = (
        "The doctor came in. He took off his coat.",
        "A stranger knocked at the door. He asked for bread.",
        "Then the postman arrived. He was wet through.",
        "An old sailor crossed the yard. He carried a lantern.",
        "At last the landlord appeared. He rubbed his hands.",
    )
    meant = [Story(read, f"Simon sat by the fire. {entry}").means("He") for entry in entries]
    assert meant.count([None]) >= 4


@pytest.mark.parametrize(
    ("text", "word", "meant"),
    [
        ("Олег вошёл в комнату. Он устал. Нина ждала Олега.", "Он", ["Олег"]),
        ("Олег вошёл в комнату. Нина заговорила с ним. Олег молчал.", "ним", ["Олег"]),
        ("Вера спала. Нина взяла книгу и открыла её. Вера проснулась.", "её", [None]),
    ],
)
def test_russian(read, text, word, meant):
    assert Story(read, text, "ru").means(word) == meant


@pytest.mark.parametrize("name", ["Ruth", "Edith"])
def test_a_known_pronoun_informs_the_next(scene, name):
    known = {scene.places("She")[0]: scene.person(name)}
    assert scene.means("She", known) == scene.means("she", known) == [name]


def test_a_pronoun_known_to_be_nobody_takes_the_next_with_it(scene):
    assert scene.means("she", {scene.places("She")[0]: NOBODY}) == [None]


def test_a_known_i_holds_for_the_rest_of_its_turn(scene):
    assert scene.means("I") == ["Ruth", "Ruth"]
    assert scene.means("I", {scene.places("I")[0]: scene.person("Simon")}) == ["Simon", "Simon"]


@settings(max_examples=30, deadline=None, derandomize=True)
@given(st.data())
def test_what_is_known_and_the_other_names_stand(scene, data):
    mentions, people = scene.discourse.mentions, st.integers(NOBODY, len(scene.roster.genders) - 1)
    known = data.draw(st.dictionaries(st.integers(0, len(mentions) - 1), people))
    meant = find_referents(FirstReading(scene.discourse, scene.roster, known), scene.speakers).person
    names = {i: scene.roster.person[i] for i, mention in enumerate(mentions) if mention.form == Form.NAME}
    assert {index: meant[index] for index in names | known} == names | known


def test_pronouns_follow_gender_and_recency(read):
    reading = read("Ruth Garth met Mr. Lyle. She frowned. He apologised. Edith came in. She laughed.")
    assert reading.does("Ruth Garth") == {"meet", "frown"}
    assert reading.does("Edith") == {"come", "laugh"}
    assert len(reading.does("Mr. Lyle")) == 1


def test_an_unclear_pronoun_is_left(read):
    reading = read("Ruth sang and Edith played. She stumbled.")
    assert "stumble" not in reading.does("Ruth") | reading.does("Edith")


def test_i_and_you_inside_speech(read):
    reading = read('"I baked it, and you burnt it, Simon," said Ruth. Simon nodded.')
    assert "bake" in reading.does("Ruth") and "burn" in reading.does("Simon")
