"""The doubts that the user has not yet answered, the most consequential first, ready to show."""

from collections.abc import Callable, Iterator

from ..builds.results import Results
from ..linking.cast import Cast, Character
from ..linking.suggestions import Suggestion
from ..records.book_facts import NARRATOR
from ..records.kin import Bond, Relation
from ..records.mention import Kind
from ..records.questions import Question, Questions
from .tables.relations import families

# A missing relation of two leading characters does as much harm as so many misplaced mentions.
_RELATION, _LEADING = 4, 100
# The list ends where the gain falls below this share of the root of the leading character's mentions.
_LITTLE = 0.03
_WORDS = {
    Relation.PARENT: "a parent of", Relation.SPOUSE: "married to", Relation.SIBLING: "a brother or sister of",
    Relation.AUNT: "an aunt of", Relation.UNCLE: "an uncle of", Relation.BETROTHED: "engaged to",
}  # fmt: skip


def open_questions(results: Results) -> Questions:
    cast = results.cast
    least = _LITTLE * min(max((own.mentions for own in cast.characters), default=0), 10 * _LEADING) ** 0.5
    found = (own for own in filter(_unanswered(results), results.suggestions()) if own.gain >= least)
    ranked = [*((own.gain, worded(cast, own)) for own in found), *_of_relations(results)]
    return Questions([own for gain, own in sorted(ranked, key=lambda row: -row[0]) if gain >= least])


def worded(cast: Cast, suggestion: Suggestion) -> Question:
    chance, action, character, number, mentions, reason, beside = suggestion
    usage, other = cast.facts.usages[number], cast.character_of[number] or character
    name, other_name, other_id, about = character.name, other.name, other.id, ""
    if action == "kind":
        other_name, other_id, about, question = "", "", character.kind.name.lower(), f"Is “{name}” a person?"
    elif action == "split":
        other_name, other_id = _written(cast, number), ""
        name = _written(cast, beside) if other_name == name else name
        question = f"Do “{other_name}” and “{name}” mean the same person?"
    elif usage.key == NARRATOR:
        question = f"Is {name} the narrator?"
    else:
        noun = (
            "person"
            if character.kind == Kind.PERSON
            else character.kind.name.lower().replace("other", "thing")
        )
        question = f"Are {_told_apart(other, character)} and {_told_apart(character, other)} the same {noun}?"
    passage = cast.facts.book_of(usage), usage.start, usage.end
    return Question(
        name, other_name, character.mentions, mentions, reason, passage, character.id, other_id, action,
        question, round(chance, 2), about,
    )  # fmt: skip


def _written(cast: Cast, usage: int) -> str:
    written = cast.facts.usages[usage].written
    return max(written, key=written.__getitem__, default=cast.language.narrator)


def _told_apart(one: Character, other: Character) -> str:
    return one.name + f" (named {one.mentions:,} times)" * (one.name == other.name)


def asked_of(cast: Cast, bond: Bond) -> str:
    one, relation, other = cast.characters[bond[0]], bond[1], cast.characters[bond[2]]
    return f"Is {one.name} {_WORDS.get(relation, f'a {relation.word} of')} {other.name}?"


def _of_relations(results: Results) -> Iterator[tuple[float, Question]]:
    characters = results.cast.characters
    for (first, relation, second), _, chance, reason, passages in families(results).doubtful:
        one, other = characters[first], characters[second]
        question = asked_of(results.cast, (first, relation, second))
        rarer = min(own.mentions + own.pronouns * (not own.mentions) for own in (one, other))
        yield chance * _RELATION * min(rarer / _LEADING, 1) ** 0.5, Question(
            one.name, other.name, one.mentions, other.mentions, reason, passages[0], one.id, other.id,
            "relation", question, chance, relation.word,
        )  # fmt: skip


def _unanswered(results: Results) -> Callable[[Suggestion], bool]:
    corrector, usages, holders = results.corrector, results.facts.usages, results.cast.character_of
    apart = {frozenset((holders[one], holders[other])) for one, other in corrector.parted}
    together = {(holders[number], usages[number].key) for number in corrector.confirmed}
    effects = zip(corrector.anchored, corrector.effects, strict=True)
    given_a_kind = {
        holders[number] for row, own in effects if own and row.action == "kind" for number in own.usages
    }

    def is_open(suggestion: Suggestion) -> bool:
        if suggestion.action == "kind":
            return suggestion.character not in given_a_kind
        if suggestion.action == "split":
            return (suggestion.character, usages[suggestion.usage].key) not in together
        return frozenset((suggestion.character, results.cast.character_of[suggestion.usage])) not in apart

    return is_open
