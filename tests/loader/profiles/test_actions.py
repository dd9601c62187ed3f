import numpy as np
import pytest
from castgraph.common.errors import CastgraphError
from castgraph.loader.grammar.tree import join
from castgraph.loader.profiles.actions import STRATEGIES, find_actions
from castgraph.loader.records.mention import Form, Mention
from castgraph.loader.records.tokens import Pos, Role, Tokens
from hypothesis import given, settings
from hypothesis import strategies as st

PAST_PARTICIPLE = "VerbForm=Part|Tense=Past"

# An expected row is a name, > for agent or < for patient, the verb, then ! if negated and ? if unreal.
CASES = {
    "no object": ("Ada/PROPN/nsubj/2 slept/VERB/root/0", "Ada>slept"),
    "conjuncts": (
        "Ada/PROPN/nsubj/2 rose/VERB/root/0 turned/VERB/conj/2 struck/VERB/conj/3 Hugh/PROPN/obj/4",
        "Ada>rose Ada>turned Ada>struck Hugh<struck",
    ),
    "a conjunct's own subject": (
        "Ada/PROPN/nsubj/2 rose/VERB/root/0 Hugh/PROPN/nsubj/4 left/VERB/conj/2",
        "Ada>rose Hugh>left",
    ),
    "a conjunct of an adjective": (
        "Ada/PROPN/nsubj/3 was/AUX/cop/3 glad/ADJ/root/0 smiled/VERB/conj/3",
        "Ada>smiled",
    ),
    "serial verbs": (
        "法明/PROPN/nsubj/2 往/VERB/root/0 問/VERB/flat:vv/2 曰/VERB/parataxis/2",
        "法明>往 法明>問 法明>曰",
    ),
    "there is": ("法明/PROPN/nsubj/2 坐/VERB/root/0 有/VERB/parataxis/2 人/NOUN/obj/3", "法明>坐"),
    "coordinated subjects": (
        "Ada/PROPN/nsubj/4 and/CCONJ/cc/3 Hugh/PROPN/conj/1 left/VERB/root/0",
        "Ada>left Hugh>left",
    ),
    "apposition": ("sister/NOUN/nsubj/3 Ada/PROPN/appos/1 left/VERB/root/0", "Ada>left"),
    "a name after its title": ("князь/NOUN/nsubj/3 Седов/PROPN/flat/1 ушёл/VERB/root/0", "Седов>ушёл"),
    "a name as modifier": ("Thorne/PROPN/compound/2 family/NOUN/nsubj/3 left/VERB/root/0", ""),
    "vocative": ("Ada/PROPN/vocative/2 come/VERB/root/0/Mood=Imp", ""),
    "passive": (
        "Hugh/PROPN/nsubj:pass/3 was/AUX/aux:pass/3 thanked/VERB/root/0 by/ADP/case/5 Ada/PROPN/obl:agent/3",
        "Hugh<thanked Ada>thanked",
    ),
    "passive conjunct": (
        f"Hugh/PROPN/nsubj:pass/3 was/AUX/aux:pass/3 seized/VERB/root/0 bound/VERB/conj/3/{PAST_PARTICIPLE}",
        "Hugh<seized Hugh<bound",
    ),
    "active after passive": (
        "Hugh/PROPN/nsubj:pass/3 was/AUX/aux:pass/3 paid/VERB/root/0 left/VERB/conj/3/Tense=Past",
        "Hugh<paid Hugh>left",
    ),
    "relative subject": (
        "Ada/PROPN/nsubj/2 met/VERB/root/0 Hugh/PROPN/obj/2 who/PRON/nsubj/5 bowed/VERB/acl:relcl/3",
        "Ada>met Hugh<met Hugh>bowed",
    ),
    "relative object": (
        "Hugh/PROPN/root/0 whom/PRON/obj/4 Ada/PROPN/nsubj/4 loved/VERB/acl:relcl/1",
        "Hugh<loved Ada>loved",
    ),
    "participles": (
        f"Hugh/PROPN/root/0 smiling/VERB/acl/1/VerbForm=Part praised/VERB/acl/1/{PAST_PARTICIPLE}",
        "Hugh>smiling Hugh<praised",
    ),
    "an active past participle": (
        f"Оля/PROPN/root/0 ушедшая/VERB/acl/1/{PAST_PARTICIPLE}|Gender=Fem",
        "Оля>ушедшая",
    ),
    "converb": (
        "вздохнув/VERB/advcl/3/VerbForm=Conv Оля/PROPN/nsubj/3 ушла/VERB/root/0",
        "Оля>вздохнув Оля>ушла",
    ),
    "a wish": ("Ada/PROPN/nsubj/2 wish/VERB/root/0 go/VERB/xcomp/2/VerbForm=Inf", "Ada>wish Ada>go?"),
    "a beginning": (
        "Ada/PROPN/nsubj/2 begin/VERB/root/0 sing/VERB/xcomp/2/VerbForm=Inf",
        "Ada>begin Ada>sing",
    ),
    "object control": (
        "Ada/PROPN/nsubj/2 ask/VERB/root/0 Hugh/PROPN/obj/2 stay/VERB/xcomp/2/VerbForm=Inf",
        "Ada>ask Hugh<ask Hugh>stay?",
    ),
    "a promise": (
        "Ada/PROPN/nsubj/2 promise/VERB/root/0 Hugh/PROPN/iobj/2 stay/VERB/xcomp/2/VerbForm=Inf",
        "Ada>promise Hugh<promise Ada>stay?",
    ),
    "negation": (
        "Ada/PROPN/nsubj/3 not/PART/advmod/3/Polarity=Neg eat/VERB/root/0 drink/VERB/conj/3/VerbForm=Inf",
        "Ada>eat! Ada>drink!",
    ),
    "modal": ("Ada/PROPN/nsubj/3 might/AUX/aux/3/VerbType=Mod go/VERB/root/0", "Ada>go?"),
    "a question and its tag": (
        "Hugh/PROPN/nsubj/2 went/VERB/ccomp/4 ?/PUNCT/punct/2 asked/VERB/root/0 Ada/PROPN/nsubj/4",
        "Hugh>went? Ada>asked",
    ),
}


def rows(tokens, mentions, strategy="dependency"):
    found = find_actions(tokens, mentions, strategy)
    return " ".join(
        f"{mentions[m].name}{'><'[patient]}{tokens.strings[tokens.word[verb]]}{'!' * negated}{'?' * unreal}"
        for m, verb, patient, negated, unreal in zip(
            *(column.tolist() for column in vars(found).values()), strict=True
        )
    )


@pytest.mark.parametrize("case", CASES)
def test_dependency_rules(tree, case):
    sketch, expected = CASES[case]
    assert rows(*tree(sketch)) == expected


def test_the_simpler_strategies_look_only_at_what_follows(tree):
    parsed = tree(
        "Ada/PROPN/nsubj/3 soon/ADV/advmod/3 saw/VERB/root/0 Hugh/PROPN/obj/3;"
        "Come/VERB/root/0 Clara/PROPN/vocative/1 !/PUNCT/punct/1; Tom/PROPN/root/0"
    )
    assert rows(*parsed, "baseline") == "Ada>soon"
    assert rows(*parsed, "pos") == "Ada>saw"


def test_an_unknown_strategy_is_named(tree):
    with pytest.raises(CastgraphError, match=r"'best'.*baseline, pos, dependency"):
        find_actions(*tree("Ada/PROPN/root/0"), "best")


@settings(derandomize=True, deadline=None)
@given(st.data(), st.integers(0, 12), st.sampled_from(STRATEGIES))
def test_any_graph_even_with_cycles_gives_rows_within_bounds(data, count, strategy):
    def column(values):
        return data.draw(st.lists(values, min_size=count, max_size=count))

    places = list(range(count))
    tokens = Tokens.of(
        ["who"] * count,
        column(st.sampled_from(["who", "go", "?"])),
        start=places,
        end=places,
        head=column(st.integers(0, max(count - 1, 0))),
        features=column(st.integers(0, 2**22 - 1)),
        pos=column(st.sampled_from([Pos.VERB, Pos.NOUN])),
        role=column(st.sampled_from(Role)),
        opens=[2 * (n == 0) for n in places],
        guess=[0] * count,
    )
    found = find_actions(tokens, [Mention(n, n + 1, n, Form.NAME, "x", "x") for n in places], strategy)
    assert set(found.mention) | set(found.verb) <= set(places)
    assert (found.mention != found.verb).all()


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(-1, 4)), st.lists(st.integers(-1, 4)))
def test_join_agrees_with_two_loops(left, right):
    found = zip(*join(np.array(left, int), np.array(right, int)), strict=True)
    assert list(found) == [(i, j) for i, a in enumerate(left) for j, b in enumerate(right) if a == b]
