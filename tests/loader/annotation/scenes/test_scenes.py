from itertools import pairwise

from castgraph.loader.builds.views import book_views
from castgraph.loader.graph.passages.quotes import quotations
from castgraph.loader.graph.passages.scenes import scenes_of
from hypothesis import given, settings
from hypothesis import strategies as st

KITCHEN = """Ruth Garth stood at the kitchen table. Simon Lyle came in and shut the door.
Edith Cobb sat by the stove.

"Has Walter written?" asked Ruth.

"Walter never writes," said Simon.

Edith nodded, and poured out the tea.

"""
QUAY = """Walter Gale walked along the quay at Saltby. Nora Quill met him at the steps.

"You are late," said Nora.

"I was thinking of Ruth," said Walter.

"""
TALE = """Ruth Garth sat down by the fire with Simon Lyle.

"Tell me how it happened," said Ruth.

"It was in the winter that I kept the toll-house," said Simon. "I had shut the gate for the night, and I
had eaten my supper, and I was banking up the fire when somebody began to hammer on the shutter. I took
the lantern and went out, and there in the snow stood Walter Gale, with no hat on his head and no horse
under him. 'Open the gate,' said Walter. 'There is nobody to go through it,' said I. 'There will be in a
minute,' said Walter. I looked up the road, and I looked down it, and I saw nothing but the snow coming
down, so I opened the gate and we stood there together until morning."

"And who came?" asked Ruth.
"""
PLAY = (
    """ACT I

SCENE. A kitchen.

[Enter Ruth and Simon.]

"""
    + "RUTH. Is the bread out?\n\nSIMON. Not yet.\n\n" * 4
    + """[Exit Simon.]

[Enter Edith.]

"""
    + "EDITH. I smell burning.\n\nRUTH. That is the bread.\n\n" * 4
)


def view_of(stories):
    results = stories.results
    return next(book_views(results.corpus, results.build, results.catalogue))


def company(stories):
    view = view_of(stories)
    return [{view.catalogue.names[who].split()[0] for who in own.present} for own in scenes_of(view)]


def test_the_silent_are_present_and_the_talked_of_are_not(read):
    assert company(read(KITCHEN + "* * *\n\n" + QUAY)) == [{"Ruth", "Simon", "Edith"}, {"Walter", "Nora"}]


def test_a_new_company_makes_a_new_scene_without_a_break(read):
    found = company(read(KITCHEN * 4 + "Next morning the sun rose over the harbour.\n\n" + QUAY * 4))
    assert not any({"Simon", "Nora"} <= own for own in found) and len(found) > 1


def test_a_play_without_scenes_divides_at_entrances_and_exits(read):
    found = company(read(PLAY))
    assert found[0] == {"Ruth", "Simon"} and found[-1] == {"Ruth", "Edith"}


def test_speeches_within_a_tale_have_their_own_speakers(read):
    view = view_of(read(TALE))
    said = quotations(view)
    within = [view.catalogue.names[own.speaker] for own in said if own.within]
    assert within == ["Walter Gale", "Simon Lyle", "Walter Gale"]
    assert {said[own.within - 1].speaker for own in said if own.within} == {said[1].speaker}


@settings(max_examples=8, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([KITCHEN, QUAY, TALE + "\n", "* * *\n\n", "Rain fell.\n\n"]), max_size=5))
def test_scenes_follow_each_other_and_hold_every_speech(read, parts):
    view = view_of(read(KITCHEN + "".join(parts)))
    scenes = scenes_of(view)
    assert all(one.start < one.end <= other.start for one, other in pairwise(scenes))
    assert all(any(own.start <= said.start < own.end for own in scenes) for said in quotations(view))
