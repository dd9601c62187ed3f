import pytest
from castgraph.loader.mentions.markers import count_governors, learn_markers
from castgraph.loader.profiles.actions import find_actions
from castgraph.loader.profiles.places import find_visits

ADA = "Ada/PROPN/nsubj/2"
CASES = {
    "staying": (f"{ADA} stay/VERB/root/0 in/ADP/case/4 Bath/PROPN/obl/2", "Ada@Bath"),
    "any verb in a place": (f"{ADA} weep/VERB/root/0 at/ADP/case/4 Bath/PROPN/obl/2", "Ada@Bath"),
    "going": (f"{ADA} walk/VERB/root/0 to/ADP/case/4 Bath/PROPN/obl/2", "Ada@Bath"),
    "an object": (f"{ADA} reach/VERB/root/0 Bath/PROPN/obj/2", "Ada@Bath"),
    "a copula": ("Ada/PROPN/nsubj/4 be/AUX/cop/4 in/ADP/case/4 Bath/PROPN/root/0", "Ada@Bath"),
    "a copula as head": (f"{ADA} be/AUX/root/0 in/ADP/case/4 Bath/PROPN/obl/2", "Ada@Bath"),
    "a house there": (
        f"{ADA} live/VERB/root/0 in/ADP/case/4 house/NOUN/obl/2 at/ADP/case/6 Bath/PROPN/nmod/4",
        "Ada@Bath",
    ),
    "company": (
        f"{ADA} go/VERB/root/0 to/ADP/case/4 Bath/PROPN/obl/2 with/ADP/case/6 Hugh/PROPN/obl/2",
        "Ada@Bath Hugh@Bath",
    ),
    "someone met": (
        f"{ADA} meet/VERB/root/0 Hugh/PROPN/obj/2 in/ADP/case/5 Bath/PROPN/obl/2",
        "Ada@Bath Hugh@Bath",
    ),
    "there": (
        f"{ADA} reach/VERB/root/0 Bath/PROPN/obj/2; Hugh/PROPN/nsubj/2 wait/VERB/root/0 there/ADV/advmod/2",
        "Ada@Bath Hugh@Bath",
    ),
    "dreaming": (f"{ADA} dream/VERB/root/0 of/ADP/case/4 Paris/PROPN/obl/2", ""),
    "writing": (f"{ADA} write/VERB/root/0 to/ADP/case/4 Paris/PROPN/obl/2", ""),
    "not going": (f"{ADA} go/VERB/root/0 not/PART/advmod/2/Polarity=Neg to/ADP/case/5 Bath/PROPN/obl/2", ""),
    "wishing to go": (
        f"{ADA} want/VERB/root/0 go/VERB/xcomp/2/VerbForm=Inf to/ADP/case/5 Bath/PROPN/obl/3",
        "",
    ),
    "an order": (f"{ADA} speak/VERB/root/0; go/VERB/root/0 to/ADP/case/3 Bath/PROPN/obl/1", ""),
}


def visits(
    tokens, mentions, strategy="dependency", language="en", markers=("in", "of", "to", "dream", "write")
):
    found = find_visits(
        tokens, mentions, find_actions(tokens, mentions), frozenset(markers), strategy, language
    )
    return " ".join(f"{mentions[who].name}@{mentions[place].name}" for who, place in found)


@pytest.mark.parametrize("case", CASES)
def test_dependency_rules(tree, case):
    sketch, expected = CASES[case]
    assert visits(*tree(sketch)) == expected


def test_a_dropped_subject_is_the_last_who_acted(tree):
    parsed = tree(
        "法明/PROPN/nsubj/2 出/VERB/root/0 家/NOUN/obj/2; 住/VERB/root/0 洛陽/PROPN/nmod/3 白馬寺/PROPN/obj/1"
    )
    assert visits(*parsed, language="lzh") == "法明@洛陽 法明@白馬寺"


def test_further_on_it_is_whom_the_passage_is_about(tree):
    filler = "誦/VERB/root/0 經/NOUN/obj/1;" * 6
    parsed = tree(
        f"法明/PROPN/root/0; 慧舟/PROPN/nsubj/2 曰/VERB/root/0; {filler} 至/VERB/root/0 洛陽/PROPN/obj/1"
    )
    assert visits(*parsed, language="lzh") == "法明@洛陽"


@pytest.mark.parametrize(
    "sketch",
    [
        "白馬寺/PROPN/nsubj/2 有/VERB/root/0 法明/PROPN/obj/2",
        # The parser has missed that the place is an object.
        "法明/PROPN/nsubj/2 至/VERB/root/0 白馬寺/PROPN/nsubj/4 卒/VERB/parataxis/2",
    ],
)
def test_word_order_counts_in_a_script_without_spaces(tree, sketch):
    tokens, mentions = tree(sketch)
    tokens.start[1:] = tokens.end[:-1]
    assert visits(tokens, mentions, language="lzh") == "法明@白馬寺"


def test_the_simpler_strategies(tree):
    parsed = tree(
        f"{ADA} dream/VERB/root/0 of/ADP/case/4 Paris/PROPN/obl/2 Hugh/PROPN/vocative/2; Bath/PROPN/root/0"
    )
    assert visits(*parsed, "baseline") == "Ada@Paris Hugh@Paris"
    assert visits(*parsed, "pos") == "Ada@Paris"
    assert visits(*parsed, "pos", markers=()) == ""


def test_markers_are_learned_from_what_governs_places(tree):
    parsed = tree(
        f"{ADA} tarry/VERB/root/0 Bath/PROPN/obj/2; {ADA} speed/VERB/root/0 to/ADP/case/4 Bath/PROPN/obl/2"
    )
    counts = count_governors(*parsed)
    assert counts == {"bath": {"tarry": 1, "speed": 1, "to": 1}}
    assert visits(*parsed, language="la", markers=()) == ""
    assert visits(*parsed, language="la", markers=learn_markers(counts["bath"])) == "Ada@Bath Ada@Bath"


def test_a_marker_governs_more_than_a_thousandth():
    assert learn_markers({"in": 1997, "reach": 3, "curse": 2}) == {"in", "reach"}
