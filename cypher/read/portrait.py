"""The few lines with which a profile opens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

# What the character is to a relative who is one of these to them: as a man, a woman, and either.
_IN_RETURN = {
    ("father", "mother", "parent"): ("son", "daughter", "child"),
    ("husband", "wife", "spouse"): ("husband", "wife", "spouse"),
    ("betrothed",): ("betrothed",) * 3,
    ("son", "daughter", "child"): ("father", "mother", "parent"),
    ("brother", "sister", "sibling"): ("brother", "sister", "sibling"),
    ("uncle", "aunt"): ("nephew", "niece", "nephew or niece"),
    ("nephew", "niece"): ("uncle", "aunt", "uncle or aunt"),
    ("guardian",): ("ward",) * 3,
    ("master", "mistress", "employer"): ("servant",) * 3,
}
_OF_ANYONE = {"cousin", "friend", *(word for words in _IN_RETURN for word in words)}
# A word is worth a sentence if it is used so often, and its distinctiveness is beyond chance.
_FEWEST, _DISTINCT = 4, 2
_MOST_RELATIONS, _MOST_NAMED = 4, 4


def portrait(sections: dict[str, list[dict]]) -> list[str]:
    """Sentences, each from the rows of one or two sections."""
    (about,) = sections["about"]
    side = {"male": 0, "female": 1}.get(about.get("gender") or "", 2)
    subject, name = ("He", "She", about["name"])[side], about["name"]
    lines = []
    if relations := list(_relations(sections.get("family", []), side))[:_MOST_RELATIONS]:
        lines.append(f"{name} is {_listed(relations, ';')}.")
    others = [row["name"] for row in sections["names"] if row["mentions"] >= _FEWEST]
    others = [other for other in others if not set(other.split()) <= set(name.split())]
    if others := others[:_MOST_NAMED]:
        lines.append(f"{subject if lines else name} is also called {_listed(others)}.")
    adjectives, marks = (_words(sections, kind) for kind in ("adjective", "speech"))
    # A noun that they go by is a name, and says nothing more.
    called = {word for own in (name, *others) for word in own.lower().split()}
    roles = [word for word in _words(sections, "role") if word not in _OF_ANYONE | called][:3]
    if adjectives:
        lines.append(f"{subject if lines else name} is described as {_listed(adjectives)}.")
    if roles:
        lines.append(f"The narration calls {('him', 'her', name)[side] if lines else name} {_quoted(roles)}.")
    if owned := _words(sections, "possession")[:4]:
        whose = ("his", "her", "their")[side] if lines else f"{name}’s"
        lines.append(f"The text dwells on {whose} {_quoted(owned)}.")
    if share := about.get("talk_share"):
        habit = f", and more than others says {_quoted(marks)}" if marks else ""
        amount = f"{share:.0%}" if share >= 0.01 else "under 1%"
        lines.append(f"{subject if lines else name} speaks {amount} of the dialogue{habit}.")
    if ties := [row["name"] for row in sections.get("ties", [])[:3]]:
        places = [row["place"] for row in sections.get("places", [])[:2] if row["count"] >= _FEWEST]
        seen = f", and is seen most at {_listed(places)}" if places else ""
        lines.append(f"{subject if lines else name} deals most with {_listed(ties)}{seen}.")
    return [line.replace("..", ".") for line in lines]


def _relations(family: list[dict], side: int) -> Iterator[str]:
    names = defaultdict(list)
    for words, in_return in _IN_RETURN.items():
        for row in family:
            if row["relation"] in words:
                names[in_return[side]].append(row["name"])
    for word, own in names.items():
        shown = (
            own
            if len(own) <= _MOST_NAMED
            else [*own[: _MOST_NAMED - 1], f"{len(own) - _MOST_NAMED + 1} others"]
        )
        yield f"betrothed to {_listed(shown)}" if word == "betrothed" else f"the {word} of {_listed(shown)}"


def _words(sections: dict[str, list[dict]], kind: str) -> list[str]:
    rows = (
        row for row in sections.get("descriptions", []) if row["kind"] == kind and row["count"] >= _FEWEST
    )
    return [row["word"] for row in rows if row["distinctiveness"] >= _DISTINCT][:5]


def _quoted(words: Sequence[str]) -> str:
    return _listed([f"“{word}”" for word in words])


def _listed(items: Sequence[str], mark: str = ",") -> str:
    *first, last = items
    return f"{f'{mark} '.join(first)}{mark * (mark != ',')} and {last}" if first else last
