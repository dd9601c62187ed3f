"""Examples for `fit_pronouns`: from excerpts with every mention labelled, and from whole novels."""

from collections import Counter
from copy import copy, deepcopy
from pathlib import Path

import numpy as np
from castgraph.loader.characters.annotation import Annotation
from castgraph.loader.dialogue.antecedents import Links, find_links, link_features
from castgraph.loader.dialogue.chains import follow_links
from castgraph.loader.dialogue.hints import beside_names, find_hints
from castgraph.loader.dialogue.listeners import Listeners
from castgraph.loader.dialogue.mention_table import Candidates, MentionTable
from castgraph.loader.dialogue.pronouns import chances
from castgraph.loader.dialogue.referents import Referents
from castgraph.loader.fitted.network import Features, Network
from castgraph.loader.records.mention import NOBODY
from descent import Examples
from labelled import fold_of
from scoring.tables import table

# In tokens. A novel's opening gives no examples, since it may be among the excerpts.
_OPENING = 5000
_PARTS = 2

Fitted = dict[str, Network]


class Labelled:
    # The labelled character of each mention and of each person of the cast.
    true: np.ndarray
    character: np.ndarray

    def __init__(self, folder: Path, annotation: Annotation) -> None:
        self.folder, self.fold, self.speakers = folder, fold_of(folder), annotation.speakers
        self.table = MentionTable(annotation.discourse, annotation.naming.roster(), {})
        self.links, self.listeners = find_links(self.table), Listeners(self.table, self.speakers)

    def labels_at(self, file: str, column: str, tokens: np.ndarray) -> np.ndarray:
        """Labelled spans nest: a token has the label of the innermost that it ends in."""
        text, labels = self.table.discourse.text, table(self.folder / file)
        if labels is None:
            raise SystemExit(f"{self.folder} has no {file}")
        spans = zip(labels["start"], labels["end"], labels[column].factorize()[0], strict=True)
        innermost = np.full(len(text.source) + 1, NOBODY)
        for start, end, number in sorted(spans, key=lambda span: span[0] - span[1]):
            innermost[start:end] = number
        return innermost[text.tokens.end[tokens] - 1]

    def commonest_characters(self, people: np.ndarray, labels: np.ndarray) -> np.ndarray:
        character = np.full(self.table.people + 1, NOBODY)
        for (person, label), _ in Counter(zip(people, labels, strict=True)).most_common()[::-1]:
            character[person] = label
        return character

    def referents(self, fitted: Fitted) -> Referents:
        table, links, listeners = self.table, self.links, self.listeners
        listening = chances(fitted["listeners"], listeners.candidates, listeners.features())
        hints = find_hints(table, self.speakers, listeners.candidates, listening)
        linked = chances(fitted["antecedents"], links, link_features(table, links))
        return Referents(table, follow_links(table, links, linked, hints), self.speakers, hints)

    def examples(self, candidates: Candidates, features: Features) -> Examples:
        true = self.true[candidates.mention]
        is_right = (self.character[candidates.person] == true) & (true != NOBODY)
        return Examples(features, candidates.mention, is_right, np.ones(len(true)))


class Excerpt(Labelled):
    def __init__(self, folder: Path, annotation: Annotation) -> None:
        super().__init__(folder, annotation)
        self.true = self.labels_at("mentions.tsv", "character", self.table.stop - 1)
        # The labels keep "the cook" apart from "Ada" in "Ada, the cook".
        nouns, names = beside_names(self.table)
        self.true[nouns] = self.true[names]
        self.character = self.commonest_characters(self.table.named, self.true)
        self.listening = self.examples(self.listeners.candidates, self.listeners.features())
        one, other = self.links
        is_right = (self.true[one] == self.true[other]) & (self.true[one] != NOBODY)
        self.linking = Examples(link_features(self.table, self.links), one, is_right, np.ones(len(one)))

    def pronoun_examples(self, referents: Referents, fitted: Fitted) -> Examples:
        nouns, features = referents.of_descriptions()
        return self.examples(*referents.of_pronouns(nouns, chances(fitted["descriptions"], nouns, features)))


class Novel(Labelled):
    def __init__(self, folder: Path, annotation: Annotation, pronouns: int) -> None:
        super().__init__(folder, annotation)
        table, turns = self.table, annotation.discourse.turns
        middles = np.array([(turn.speeches[0].first + turn.speeches[0].stop) // 2 for turn in turns], int)
        spoken_by = self.labels_at("quotes.tsv", "speaker", middles)
        self.true = np.append(spoken_by, NOBODY)[table.tagged]
        is_labelled = spoken_by != NOBODY
        self.character = self.commonest_characters(self.speakers.speaker[is_labelled], spoken_by[is_labelled])
        self.agreeing = self._agreement_examples(pronouns)

    def _agreement_examples(self, count: int) -> Examples:
        """With genders hidden, a pronoun must still pick a mention that agrees with it."""
        table, gender = copy(self.table), self.table.gender
        table.gender, table.is_third = gender.clip(max=1), table.is_third & (gender != 0)
        mention, antecedent = find_links(table)
        agrees = gender[mention] == gender[antecedent]
        agrees &= ~(table.signs["neuter"][antecedent] & table.is_subject[mention])
        is_telling = table.is_pronoun & (table.head > _OPENING)
        for side in (agrees, ~agrees):
            is_telling &= np.bincount(mention, side, table.size) > 0
        kept = np.isin(mention, np.random.default_rng(0).permutation(np.flatnonzero(is_telling))[:count])
        features = link_features(table, Links(mention[kept], antecedent[kept]))
        return Examples(features, mention[kept], agrees[kept], np.ones(kept.sum()))

    def tag_examples(self, fitted: Fitted) -> Examples:
        """ "Said her father" is labelled by its speaker, who is hidden for half of such tags at a time."""
        tags = np.flatnonzero(
            self.table.is_description & (self.true != NOBODY) & (self.table.head > _OPENING)
        )
        referents, parts = self.referents(fitted), []
        linked = chances(fitted["antecedents"], self.links, link_features(self.table, self.links))
        for hidden in (tags[part::_PARTS] for part in range(_PARTS)):
            table, hints, speakers = self.table, deepcopy(referents.hints), deepcopy(self.speakers)
            turns = table.tagged[hidden]
            hints.person[hidden], hints.confidence[hidden] = NOBODY, 0
            speakers.speaker[turns], speakers.addressee[turns], speakers.confidence[turns] = NOBODY, NOBODY, 0
            chains = follow_links(table, self.links, linked, hints)
            (mention, person), features = Referents(table, chains, speakers, hints).of_descriptions()
            kept = np.isin(mention, hidden)
            features = {name: column[kept] for name, column in features.items()}
            parts.append(self.examples(Candidates(mention[kept], person[kept]), features))
        return Examples.joined(parts)
