"""A labelled text's utterances, with the candidates who are right."""

from collections import Counter
from pathlib import Path

import numpy as np
from msgspec import structs

from ...loader.annotation.discourse import Discourse
from ...loader.annotation.first_reading.reading import FirstReading
from ...loader.annotation.roster import Roster
from ...loader.annotation.speakers.candidates import Candidates, as_rows
from ...loader.annotation.speakers.features.conversation import ConversationFeatures
from ...loader.annotation.speakers.features.text import text_features
from ...loader.annotation.speakers.hearers import Hearers
from ...loader.annotation.speakers.model import one_pass
from ...loader.annotation.speakers.utterances import Utterances
from ...loader.languages.base import Language
from ...loader.learning.features import Features
from ...loader.learning.network import Network
from ...loader.records.mention import NOBODY, Form
from ...loader.records.text import Text
from ...loader.records.tokens import DTYPES, Tokens
from ..networks import Examples
from ..scoring.tables import Frame, bearers, chief_bearers, name_key, table

# How many are cut from each novel.
_SHORT_STORIES = 25


class Labels:
    def __init__(self, folder: Path, length: int) -> None:
        self.folder, quotes = folder, table(folder / "quotes.tsv")
        self.speaker_at = np.full(length, "", object)
        for start, end, speaker in [] if quotes is None else quotes[["start", "end", "speaker"]].to_numpy():
            self.speaker_at[start:end] = speaker
        # None for an excerpt.
        self.conversations: Frame = table(folder / "conversations.tsv")


class LabelledSpeeches:
    def __init__(
        self, labels: Labels, discourse: Discourse, roster: Roster, identity: np.ndarray | None = None
    ) -> None:
        """`identity` is the labelled character that each person is, if a longer text has shown that."""
        self.labels, self.said = labels, Utterances(discourse, roster, {})
        self.candidates = Candidates(self.said, FirstReading(discourse, roster))
        self.features = self._of_text = text_features(self.candidates)
        self._conversation = ConversationFeatures(self.candidates)
        self.true = true_speakers(labels, self.said)
        self.identity = identities(labels, self.said, self.true) if identity is None else identity
        self.is_right = self.identity[self.candidates.who] == self.true[:, None]

    def examples(self) -> Examples:
        """For the pass that is next."""
        chosen = self.candidates.is_open & (self.true != "")[:, None]
        return Examples(as_rows(chosen, self.features), chosen.nonzero()[0], self.is_right[chosen])

    def make_pass(self, network: Network) -> None:
        chances = one_pass(network, self.candidates, self.features)
        self.features = self._of_text | self._conversation.given(chances)

    def hearer_examples(self) -> tuple[Features, list[tuple[str, str]]]:
        """Each possible hearer's features, given the true speakers; and the labelled speaker and hearer."""
        who, is_right = self.candidates.who, self.is_right
        speaker = np.where(is_right.any(axis=1), who[np.arange(len(who)), is_right.argmax(axis=1)], NOBODY)
        hearers = Hearers(self.candidates, speaker)
        chosen = hearers.is_open = hearers.is_open & self.identity.astype(bool)[who] & ~is_right
        pairs = zip(self.true[chosen.nonzero()[0]], self.identity[who[chosen]], strict=True)
        return hearers.features(), list(pairs)


def variants_of(novels: list[LabelledSpeeches]) -> list[LabelledSpeeches]:
    """What the labels lack: very short stories, and books in a language that has no word lists."""
    random, variants = np.random.default_rng(0), []
    for novel in novels:
        for first in random.choice(novel.said.paragraph, _SHORT_STORIES):
            paragraphs = max(first - random.integers(1, 4), 0), first + random.integers(2, 12)
            variants.append((novel, *_short_story(novel.said.discourse, novel.said.roster, *paragraphs)))
    variants += [(novel, *_without_words(novel.said.discourse, novel.said.roster)) for novel in novels[::3]]
    return [
        LabelledSpeeches(novel.labels, part, roster, novel.identity)
        for novel, part, roster in variants
        if part.turns
    ]


def _short_story(discourse: Discourse, roster: Roster, *paragraphs: int) -> tuple[Discourse, Roster]:
    first, stop = (discourse.bounds[min(number, len(discourse.bounds) - 1)] for number in paragraphs)
    whole, kept = discourse.text.tokens, discourse.within(first, stop)
    tokens = Tokens(whole.strings, **{name: getattr(whole, name)[first:stop] for name in DTYPES})
    tokens.head = np.clip(tokens.head - first, 0, stop - first - 1)
    mentions = [
        structs.replace(m, first=m.first - first, stop=m.stop - first, head=m.head - first)
        for m in discourse.mentions[kept.start : kept.stop]
    ]
    start = tokens.start[0]
    source = " " * start + discourse.text.source[start : tokens.end[-1]]
    part = Discourse(Text(source, tokens), mentions, discourse.language, discourse.chapter_starts)
    return part, roster._replace(person=roster.person[kept.start : kept.stop])


def _without_words(discourse: Discourse, roster: Roster) -> tuple[Discourse, Roster]:
    kept = [i for i, mention in enumerate(discourse.mentions) if mention.form == Form.NAME]
    bare = Discourse(
        discourse.text, [discourse.mentions[i] for i in kept], Language(""), discourse.chapter_starts
    )
    return bare, roster._replace(person=roster.person[kept], genders=0 * roster.genders)


def true_speakers(labels: Labels, said: Utterances) -> np.ndarray:
    """For each utterance, the labelled speaker of most of it, or nothing."""
    speakers = labels.speaker_at[said.discourse.text.tokens.start]
    utterance = np.append(said.of_turn, NOBODY)[said.discourse.turn_at]
    return _winners(Counter(zip(utterance.tolist(), speakers, strict=True)), len(said), "")[:-1]


def identities(labels: Labels, said: Utterances, true: np.ndarray) -> np.ndarray:
    """The labelled character that each person of the roster is, by their names and their tags."""
    discourse, votes = said.discourse, Counter()
    named = np.flatnonzero((said.person != NOBODY) & (said.form != Form.PRONOUN)).tolist()
    if (names := table(labels.folder / "names.tsv")) is not None:
        owners = chief_bearers(bearers(names, "character"))
        votes.update((said.person[i], owners.get(name_key(discourse.mentions[i].name))) for i in named)
    if (mentions := table(labels.folder / "mentions.tsv")) is not None:
        owners = dict(mentions.sort_values("start")[["end", "character"]].to_numpy().tolist())
        for i in np.flatnonzero(said.person != NOBODY).tolist():
            votes[said.person[i], owners.get(discourse.text.end[discourse.mentions[i].stop - 1])] += 1
    for who, speaker in zip(said.tagged.tolist(), true, strict=True):
        votes[who, speaker] += 3
    return _winners(votes, len(said.roster.genders), None)


def _winners(votes: Counter, size: int, default: str | None) -> np.ndarray:
    winners = np.full(size + 1, default, object)
    for (number, label), _ in reversed(votes.most_common()):
        if label and number != NOBODY:
            winners[number] = label
    return winners
