"""Fit the networks that choose each quotation's speaker.

    python benchmarks/fit_speakers.py LABELS [LABELS ...] [--held-out FOLDER]

Each LABELS is a folder with a folder for each text, as for accuracy.py.
"""

import argparse
from collections import Counter
from pathlib import Path

import numpy as np
from castgraph.loader.dialogue.candidates import Candidates
from castgraph.loader.dialogue.discourse import Discourse
from castgraph.loader.dialogue.roster import Roster
from castgraph.loader.dialogue.speaker_signs import text_signs
from castgraph.loader.dialogue.speakers import PASSES, as_rows, chances_by
from castgraph.loader.dialogue.talk_signs import TalkSigns
from castgraph.loader.dialogue.utterances import Utterances
from castgraph.loader.fitted.network import Features, Network
from castgraph.loader.records.mention import NOBODY, Form
from descent import Examples, fit, save_all
from labelled import annotation_of, fold_of, texts_in
from scoring.tables import bearers, chief_bearers, name_key, table


class Lesson:
    """A labelled text, with the right candidates for each utterance."""

    def __init__(self, folder: Path, discourse: Discourse, roster: Roster) -> None:
        self.fold, self.said = fold_of(folder), Utterances(discourse, roster, {})
        self.candidates = Candidates(self.said)
        self.signs, self.talk = text_signs(self.candidates), TalkSigns(self.candidates)
        self.true = _true_speakers(folder, self.said)
        self.identity = _identities(folder, self.said, self.true)
        self.is_right = self.identity[self.candidates.who] == self.true[:, None]

    def examples(self, signs: Features) -> Examples:
        chosen = self.candidates.is_open & (self.true != "")[:, None]
        choice = chosen.nonzero()[0]
        return Examples(as_rows(chosen, signs), choice, self.is_right[chosen], np.ones(len(choice)))

    def signs_after(self, fitted: Network, signs: Features) -> Features:
        chances = chances_by(fitted, self.candidates, as_rows(self.candidates.is_open, signs))
        return self.signs | self.talk.given(chances)


def _true_speakers(folder: Path, said: Utterances) -> np.ndarray:
    """For each utterance, the labelled speaker of most of it, or nothing."""
    quotes, starts = table(folder / "quotes.tsv"), said.discourse.text.tokens.start
    votes: Counter[tuple[int, str]] = Counter()
    for start, end, speaker in [] if quotes is None else quotes[["start", "end", "speaker"]].to_numpy():
        for utterance in said.at_token[starts.searchsorted(start) : starts.searchsorted(end)].tolist():
            votes[utterance, speaker] += 1
    return _winners(votes, len(said), "")[:-1]


def _identities(folder: Path, said: Utterances, true: np.ndarray) -> np.ndarray:
    """The labelled character that each person of the roster is, by their names and their tags."""
    discourse, votes = said.discourse, Counter()
    named = np.flatnonzero((said.person != NOBODY) & (said.form != Form.PRONOUN)).tolist()
    if (names := table(folder / "names.tsv")) is not None:
        owners = chief_bearers(bearers(names, "character"))
        votes.update((said.person[i], owners.get(name_key(discourse.mentions[i].name))) for i in named)
    if (mentions := table(folder / "mentions.tsv")) is not None:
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


def fit_passes(lessons: list[Lesson]) -> dict[str, Network]:
    networks, signs = {}, [lesson.signs for lesson in lessons]
    for name in PASSES:
        examples = [lesson.examples(own) for lesson, own in zip(lessons, signs, strict=True)]
        networks[name] = fit(examples, hidden=(64, 32), epochs=6, decay=0.3)
        if name != PASSES[-1]:
            signs = [
                lesson.signs_after(networks[name], own) for lesson, own in zip(lessons, signs, strict=True)
            ]
    return networks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("labels", type=Path, nargs="+")
    parser.add_argument("--held-out", type=Path, help="also write weights that lack each fold here")
    given = parser.parse_args()
    lessons = []
    for folder in (folder for labels in given.labels for folder in texts_in(labels)):
        annotation = annotation_of(folder / "text.txt")
        if annotation.discourse.turns:
            lessons.append(Lesson(folder, annotation.discourse, annotation.naming.roster()))
    save_all(lambda fold: fit_passes([lesson for lesson in lessons if lesson.fold != fold]), given.held_out)


if __name__ == "__main__":
    main()
