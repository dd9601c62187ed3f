"""Fit the model that links people between books, on worlds made of novels that are cut into stories."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import structs
from scipy.special import expit

from ...loader.annotation.book import name_by_links
from ...loader.languages import language_for
from ...loader.learning.trees import Trees
from ...loader.linking.namesakes.candidates import Namesakes
from ...loader.linking.namesakes.decoder import BARS, chosen
from ...loader.linking.namesakes.features import namesake_features
from ...loader.linking.namesakes.world import World
from ...loader.linking.people import Person, person_of
from ...loader.profiles.usages import number_usages
from ...loader.records.book_facts import Observations
from ...loader.records.mention import NOBODY, Kind
from ..sources.texts import Labelled
from ..stage import Stage
from ..trees import Boosting, Cases, fit_trees
from .answers import Answers, whose_groups
from .passages import Passage, cut_into, passages_of

_BOOSTING, _FIRST_BOOSTING = Boosting(200, 6, 0.12, 0.3), Boosting(50, 5, 0.3, 0.3)
# In tokens.
_LENGTHS = (300, 1500, 4000, 4000, 8000)
_STORIES, _MIXED_WORLDS, _MOST_MIXED = 10, 150, 30


class Story(NamedTuple):
    people: list[Person]
    # Who each is: a name that no other novel has, or "" if the labels do not say.
    truth: list[str]
    observed: Observations
    language: str


def _examples(labelled: Labelled) -> list[list[Story]]:
    """The novel as some short stories, and now and then also as a trilogy."""
    whole, answers = next(passages_of(labelled.text)), Answers(labelled.labels)
    random = np.random.default_rng(len(whole.tokens))
    cuts = [(random.choice(_LENGTHS), _STORIES * (1 if random.random() < 0.85 else 3))]
    cuts += [(len(whole.tokens) // 3, 3)] * (random.random() < 0.4)
    kinds = whole.kinds()
    return [
        [story_of(own, answers, labelled.name, kinds) for own in cut_into(whole, *cut, random)]
        for cut in cuts
    ]


def story_of(passage: Passage, answers: Answers, novel: str, kinds: dict[str, Kind] | None = None) -> Story:
    book = passage.prepared(kinds)
    naming, people, truth = name_by_links(book), [], []
    usages, own, _ = number_usages(naming)
    counts, by_person, mentions = Counter(own.tolist()), defaultdict(list), defaultdict(list)
    for number, usage in enumerate(usages):
        by_person[usage.book_character].append(structs.replace(usage, written={usage.key: counts[number]}))
    for index in np.flatnonzero(own != NOBODY).tolist():
        mentions[naming.owner[index]].append(book.discourse.mentions[index])
    for number, character in enumerate(naming.book_characters):
        if character.kind == Kind.PERSON and by_person[number]:
            people.append(person_of(number, 0, character, by_person[number], passage.language))
            answer = answers.of(mentions[number], passage)
            truth.append(f"{novel}: {answer}" if isinstance(answer, str) else "")
    return Story(people, truth, naming.observed_of_people(), passage.language.code)


def _worlds(novels: list[list[Story]], random: np.random.Generator) -> Iterator[list[Story]]:
    """A fandom has one cast. A chronicle or an anthology has many, and its namesakes are strangers."""

    def some(stories: list[Story], most: int) -> list[Story]:
        return [stories[n] for n in random.permutation(len(stories))[:most]]

    for stories in novels:
        yield from (stories, some(stories, int(random.integers(2, 5))))
    for _ in range(_MIXED_WORLDS):
        first = novels[random.integers(len(novels))]
        alike = [own for own in novels if own[0].language == first[0].language and own is not first]
        others = [alike[n] for n in random.permutation(len(alike))[: int(_MOST_MIXED ** random.random())]]
        stories = some(first, random.choice([1, 3, 10]))
        stories += (story for own in others for story in some(own, random.choice([1, 1, 1, 2, 3])))
        yield _with_one_hero(stories) if random.random() < 0.5 else stories


def _with_one_hero(stories: list[Story]) -> list[Story]:
    """As in a detective's cases. The leading person of the first story takes the place of each one's."""
    leads = [max(range(len(own.people)), key=lambda n, own=own: own.people[n].mentions) for own in stories]
    hero, truth = stories[0].people[leads[0]], stories[0].truth[leads[0]]
    return [
        own._replace(
            people=[
                hero._replace(number=one.number) if n == lead else one for n, one in enumerate(own.people)
            ],
            truth=[truth if one == own.truth[lead] != "" else one for one in own.truth],
        )
        if own.truth[lead].partition(": ")[0] != truth.partition(": ")[0]
        else own
        for own, lead in zip(stories, leads, strict=True)
    ]


class _Round:
    def __init__(self, world: World, truth: np.ndarray, labels: np.ndarray) -> None:
        self.truth, self.pairs = truth, Namesakes(world, labels)
        self.features = namesake_features(self.pairs) if len(self.pairs) else {}

    @classmethod
    def first(cls, stories: list[Story]) -> "_Round":
        people, observed, first = [], [], 0
        for book, story in enumerate(stories):
            people += (own._replace(number=first + own.number, book=book) for own in story.people)
            observed.append(story.observed.shifted(one=first, other=first))
            first = people[-1].number + 1
        truth = (
            np.unique(["", *(own for story in stories for own in story.truth)], return_inverse=True)[1][1:]
            - 1
        )
        world = World(people, Observations.joined(observed), language_for(stories[0].language))
        return cls(world, truth, np.arange(len(people)))

    def cases(self) -> Cases:
        pairs = self.pairs
        whose = whose_groups(pairs.of_person, self.truth, pairs.world.mentions)
        one, other = whose[pairs.common], whose[pairs.rare]
        weight = np.minimum(pairs.mentions[pairs.rare], 40) ** 0.3 / 1.5
        return Cases(self.features, one == other, weight).where((one != NOBODY) & (other != NOBODY))

    def following(self, fitted: Trees, bar: float) -> "_Round":
        pairs, label = self.pairs, np.arange(self.pairs.size)
        for row in sorted(chosen(pairs, expit(fitted.scores(self.features)), bar).tolist()):
            label[pairs.rare[row]] = label[pairs.common[row]]
        return _Round(pairs.world, self.truth, label[pairs.of_person])


def _fit(texts: list[list[list[Story]]]) -> dict[str, Trees]:
    """Later rounds have the groups that the model so far makes, mistakes included."""
    novels = [
        kept for own in texts for cut in own if len(kept := [story for story in cut if story.people]) > 1
    ]
    rounds, parts = [*map(_Round.first, _worlds(novels, np.random.default_rng(0)))], []
    for bar in (*BARS[:3], None):
        rounds = [own for own in rounds if own.features]
        parts += (own.cases() for own in rounds)
        if bar:
            first = fit_trees(parts, _FIRST_BOOSTING)
            rounds = [own.following(first, bar) for own in rounds]
    return {"namesakes": fit_trees(parts, _BOOSTING)}


NAMESAKES = Stage(
    "namesakes", ("shelf/en", "shelf/fr", "shelf/ru", "shelf/de"), _examples, _fit, {"trees": _BOOSTING}
)
