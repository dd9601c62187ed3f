"""Fit the network that says whether a description is a person of its own, or someone who has a name."""

from collections import Counter
from dataclasses import replace

import numpy as np

from ...loader.annotation.book import name_cast
from ...loader.annotation.discourse import Discourse
from ...loader.annotation.nameless.candidates import Uses, find_uses
from ...loader.annotation.nameless.features import Bearers
from ...loader.annotation.roster import Roster
from ...loader.annotation.speakers.utterances import Utterances
from ...loader.learning.network import Network
from ...loader.records.lexicon import Lexicon
from ...loader.records.mention import NOBODY
from ..loading import prepared
from ..networks import Examples, Schedule, fit_with_indirect
from ..scoring.tables import table
from ..sources.texts import Labelled
from ..stage import Stage
from .speaker_examples import Labels, identities, true_speakers

_SCHEDULE = Schedule(hidden=(32,), epochs=20, rate=0.005, decay=1.0)
# An episode is one person's if so many of its labelled uses are.
_MOSTLY = 0.75
# Where every mention is labelled, shorter episodes teach too.
_FEWEST_SILENT = 3
# Each novel is disguised so many times, with so many people each time.
_DISGUISES, _DISGUISED = 16, 8
_LABELLED_WEIGHT = 3


def _examples(text: Labelled) -> tuple[list[Examples], list[Examples]]:
    book = prepared(text.text)
    discourse, roster = book.discourse, name_cast(book, Lexicon()).roster()
    random, is_novel = np.random.default_rng(len(discourse.text)), text.source != "excerpts/en"
    disguised = [_disguised(discourse, roster, random) for _ in range(_DISGUISES * is_novel)]
    uses = find_uses(discourse, roster.person, _FEWEST_SILENT)
    return [_labelled(text, Bearers(discourse, uses, roster))] if discourse.turns and len(
        uses
    ) else [], disguised


def _labelled(text: Labelled, bearers: Bearers) -> Examples:
    discourse = bearers.discourse
    labels, said = Labels(text.labels, len(discourse.text.source)), Utterances(discourse, bearers.roster, {})
    identity = identities(labels, said, speakers := true_speakers(labels, said))
    true = np.append(speakers[said.of_turn], "")[bearers.turn]
    if (mentions := table(text.labels / "mentions.tsv")) is not None:
        owners = dict(mentions.sort_values("start")[["end", "character"]].to_numpy().tolist())
        ends = discourse.text.tokens.end[discourse.columns.stop[bearers.uses.mention] - 1].tolist()
        true = np.array([owners.get(end) or own for end, own in zip(ends, true, strict=True)], object)
    return _with_answers(bearers, true, identity)


def _disguised(discourse: Discourse, roster: Roster, random: np.random.Generator) -> Examples:
    """Too few descriptions are labelled, so for a while the narration's names of some people stand for one.

    Such a person may keep some of those names, be named only in speech and elsewhere, or have no name at all.
    """
    person, parts = roster.person.copy(), []
    is_told = (discourse.turn_of == NOBODY) & (discourse.columns.person == 3) & (person != NOBODY)
    tags = np.intersect1d(np.flatnonzero(is_told), discourse.turn_columns.tag)
    people, counts = np.unique(person[tags], return_counts=True)
    chosen = random.choice(
        people, min(_DISGUISED, len(people)), False, np.sqrt(counts) / np.sqrt(counts).sum()
    )
    for who in chosen:
        own = np.flatnonzero(is_told & (person == who))
        middle, reach = (
            own.searchsorted(random.choice(tags[person[tags] == who])),
            int(300 ** random.random()),
        )
        part, manner = own[max(middle - reach // 2, 0) : middle + reach // 2 + 1], random.integers(5)
        part = part[(random.random(len(part)) < 0.5) | (part == own[middle]) | (manner > 1)]
        person[part if manner < 3 else own if manner == 3 else person == who] = NOBODY
        parts.append(part)
    episode, mention = np.repeat(range(len(parts)), [len(part) for part in parts]), np.concatenate(parts)
    # Two who go by the same words are nobody in particular.
    if len(chosen) > 1 and roster.genders[chosen[-1]] == roster.genders[chosen[-2]]:
        episode = episode.clip(max=len(parts) - 2)
    none, true = np.full(len(mention), NOBODY), roster.person[mention]
    uses = Uses(episode, mention, roster.genders[true], none > 0, none > 0, none, none)
    uses = uses.sorted_by("episode", "mention")
    bearers = Bearers(discourse, uses, roster._replace(person=person))
    examples = _with_answers(
        bearers, roster.person[uses.mention] + 1, np.append(np.arange(len(roster.genders)) + 1, 0)
    )
    # The name is no noun.
    blank = dict.fromkeys(("noun in a name", "anyone", "kin", "relation"), 0 * examples.choice)
    return replace(examples, features={**examples.features, **blank})


def _with_answers(bearers: Bearers, true: np.ndarray, identity: np.ndarray) -> Examples:
    """`true` is the character of each use, if it is labelled, and `identity` that of each person."""
    is_right, is_labelled = np.zeros((2, len(bearers.episode)), bool)
    for number, own in enumerate(np.split(true, bearers.firsts[1:])):
        rows = np.flatnonzero(bearers.episode == number)
        for character, count in (votes := Counter(filter(None, own))).most_common(1):
            is_labelled[rows] = True
            if count >= _MOSTLY * votes.total():
                is_named = identity[bearers.person[rows]] == character
                is_right[rows] = is_named if is_named.any() else bearers.person[rows] == NOBODY
    features = {name: column[is_labelled] for name, column in bearers.features().items()}
    return Examples(features, bearers.episode[is_labelled], is_right[is_labelled])


def _fit(texts: list[tuple[list[Examples], list[Examples]]]) -> dict[str, Network]:
    labelled, disguised = ([part for own in side for part in own] for side in zip(*texts, strict=True))
    return {"nameless": fit_with_indirect(labelled * _LABELLED_WEIGHT, disguised, _SCHEDULE)}


NAMELESS = Stage("nameless", ("novels/en", "novels/ru", "excerpts/en"), _examples, _fit, _SCHEDULE._asdict())
