"""A play through the whole pipeline."""

import pytest
from castgraph.loader.annotate_books import annotate_stored
from castgraph.loader.graph.networks.characters import Networks, choose_network
from castgraph.loader.graph.tables.relations import relatives
from castgraph.loader.linking.suggestions import find_suggestions
from castgraph.loader.records.mention import NOBODY, Gender, Kind

PLAY = """THE HERON MILL

PERSONS

Jasper Quarles, a miller.
Rosamund, his wife.
Barnaby, their son.
Corporal Tilney.
Edith, niece to Tilney.

PROLOGUE

Chorus.
Good people, we have brought you to a mill.

ACT I.

SCENE I. A kitchen.

[Enter Rosamund, Barnaby and Jasper.]

Ros.
The wheel is still, and all the corn that he
Hath brought from Tilney lies upon the floor;
Whereat I grieve. Barnaby, where were you?

Jas.
He was in London, and he spent my money.

Bar.
[Aside.] I wish that I had never come back home.

Ros.
[To Jasper.] You are too hard on him.

Jas.
I am too soft.

[Exit.]

Ros.
Go after him.

SCENE II. The yard.

[Enter Tilney, Edith and Jasper.]

Til.
Is this your mill, Mr. Quarles?

Jas.
It is my mill.

Til. and Edith.
Then we are saved!

Jas.
I have no bed for Corporal Tilney.

Edith.
Then I shall sleep outside.

ACT II.

SCENE I. The weir.

[Enter Jasper and Rosamund.]

Jas.
Are they gone?

Ros.
They are gone.
"""
NOVEL = '"Come in," said Ada Thorne.\n\n"Thank you, Ada," said Hugh Marsh. Hugh kissed Ada.'


@pytest.fixture(scope="module")
def play(read):
    return read(PLAY)


def network(stories, by, book=None, chapters=None):
    networks, choice = Networks(stories.results), choose_network(stories.results, by, book, chapters)
    graph = networks.in_full(choice, networks.contacts(choice))
    names = dict(graph.nodes(data="label"))
    return set(names.values()), {
        " ".join(sorted((names[a], names[b]))): w for a, b, w in graph.edges(data="weight")
    }


def test_the_cast_is_the_speakers_and_no_first_word_of_a_line(play):
    kinds = {character.name: character.kind for character in play.cast.characters}
    people = ["Jasper", "Rosamund", "Barnaby", "Tilney", "Edith", "Chorus"]
    assert kinds == dict.fromkeys(people, Kind.PERSON) | {"London": Kind.PLACE}


def test_labels_and_names_in_the_speeches_are_one_character(play):
    assert play["Jas"] is play["Jasper"] is play["Mr. Quarles"]
    assert play["Til"] is play["Corporal Tilney"]
    assert (play["Ros"].gender, play["Bar"].gender) == (Gender.FEMALE, Gender.MALE)


def test_a_speech_is_for_whom_it_names_or_answers_and_an_aside_for_nobody(play):
    discourse, naming, speakers, meant, *_ = annotate_stored(play.results, 0)
    names = [own.full_name for own in naming.book_characters]
    assert [[names[who] for who in heard] for heard in speakers.hearers[1:6]] == [
        ["Barnaby"], ["Rosamund"], [], ["Jasper"], ["Rosamund"]
    ]  # fmt: skip
    parties = [
        (mention.key, names[who])
        for mention, who, turn in zip(discourse.mentions, meant.person, discourse.turn_of, strict=True)
        if mention.person < 3 and who != NOBODY and turn in (1, 4, 5)
    ]
    assert parties == [("i", "Rosamund"), ("you", "Barnaby"), ("you", "Jasper"), ("i", "Jasper")]


def test_nobody_hears_who_is_left_alone(play):
    assert annotate_stored(play.results, 0).speakers.hearers[6] == []


def test_a_direction_tells_what_someone_does(play):
    assert "enter" in play.does("Jasper")


def test_the_list_of_persons_gives_the_families(play):
    names = [character.name for character in play.cast.characters]
    found = {
        (names[one], relation.word, names[other]) for (one, relation, other), *_ in relatives(play.results)
    }
    assert found == {
        ("Jasper", "spouse", "Rosamund"),
        ("Jasper", "parent", "Barnaby"),
        ("Rosamund", "parent", "Barnaby"),
        ("Tilney", "uncle", "Edith"),
    }


def test_a_listed_relation_has_a_passage_with_both_in_it(play):
    (uncle,) = (own for own in relatives(play.results) if own.bond[1].word == "uncle")
    ((_, start, end),) = uncle.passages
    assert "Tilney, Edith" in PLAY[start:end]


def test_two_who_share_a_scene_are_not_suggested_as_one(play):
    doubts = [(play["Jas"].usages[0], play[other].usages[0], "alike") for other in ("Til", "Chorus")]
    found = find_suggestions(play.cast, play.results.grouping, doubts)
    assert [play.cast.character_of[own.usage].name for own in found if own.action == "merge"] == ["Chorus"]


def test_a_form_of_address_shows_a_gender(read):
    talk = "QUILL. Are you ready?\n\nFENN. I am, madam.\n\nQUILL. Then come, sir.\n\nFENN. I come.\n\n"
    stories = read(talk * 3)
    assert (stories["Quill"].gender, stories["Fenn"].gender) == (Gender.FEMALE, Gender.MALE)


def test_a_tie_by_scene_weighs_the_scenes_in_which_both_speak(play):
    nodes, ties = network(play, "scene")
    assert nodes == {"Chorus", "Jasper", "Rosamund", "Barnaby", "Tilney", "Edith"}
    once = ["Barnaby Jasper", "Barnaby Rosamund", "Edith Jasper", "Edith Tilney", "Jasper Tilney"]
    assert ties == dict.fromkeys(once, 1) | {"Jasper Rosamund": 2}
    assert network(play, "scene", chapters=(4, 4)) == ({"Jasper", "Rosamund"}, {"Jasper Rosamund": 1})


def test_all_who_speak_together_are_tied_to_the_hearer(play):
    assert network(play, "conversation")[1]["Edith Jasper"] == 2


def test_beside_a_novel_each_has_its_own_scenes(read, play):
    both = read(NOVEL, PLAY)
    assert network(both, "scene")[1] == network(play, "scene")[1] | {"Ada Thorne Hugh Marsh": 1}
    assert network(both, "scene", "000.txt")[1] == {"Ada Thorne Hugh Marsh": 1}
