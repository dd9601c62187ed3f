"""The kind of a name, by all of its signs together."""

from collections import Counter

from castgraph.loader.languages import language_for
from castgraph.loader.mentions.kinds import decide_kinds
from castgraph.loader.records.mention import Kind


def test_one_stray_name_makes_no_person_of_an_everyday_noun():
    cues = {
        "juggling turn": Counter(count=1, speaks=1, acts=1),
        "turn": Counter({"count": 15, "lower case": 200, "definite": 4, "indefinite": 3, "acts": 1}),
    }
    assert decide_kinds(cues, language_for("en"))["turn"] == Kind.OTHER


def test_a_french_heroine_who_is_only_spoken_of_is_no_town():
    signs = Counter({"count": 50, "guessed place": 27, "guessed other": 12, "guessed person": 8, "acts": 3})
    assert decide_kinds({"orlande": signs}, language_for("fr")) == {"orlande": Kind.PERSON}
