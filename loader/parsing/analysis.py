"""Run a spaCy pipeline over texts: as it stands, or by short cuts where its architecture allows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.attrs import DEP, ENT_IOB, ENT_TYPE, IS_STOP, IS_TITLE, LEMMA, MORPH, NORM, ORTH, POS, SPACY
from spacy.language import Language
from spacy.tokens import Doc

from .encoder import Encoder, can_speed_up
from .transitions import Transitions

_TAGGERS = {"tagger", "morphologizer"}
_WORD_BY_WORD = ["attribute_ruler", "lemmatizer"]
_BATCH_TOKENS = 6000
_SAMPLES_PER_NAME = 2
_SAMPLE_REACH = 5
_MOST_CACHED_WORDS = 400_000


@dataclass
class Analysis:
    """What the parsed texts do not hold themselves, as spaCy's own ids, a row per token."""

    lemma_pos_morph: np.ndarray
    iob_type: np.ndarray


def column(docs: list[Doc], *attributes: int) -> np.ndarray:
    return np.concatenate([doc.to_array(list(attributes)).reshape(len(doc), -1) for doc in docs])


class WholePipeline:
    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp

    def analyse(self, docs: list[Doc]) -> Analysis:
        docs[:] = self.nlp.pipe(docs, batch_size=32)
        return Analysis(column(docs, LEMMA, POS, MORPH), column(docs, ENT_IOB, ENT_TYPE))


class ShortCuts:
    """Words are lemmatised once each, and only a sample of each name's mentions meets the name tagger."""

    def __init__(self, nlp: Any) -> None:
        self.nlp = nlp
        self.encoder = Encoder(nlp.get_pipe("tok2vec").model)
        self.tagger = nlp.get_pipe(next(iter(_TAGGERS & set(nlp.pipe_names))))
        self.parser = Transitions(nlp.get_pipe("parser"))
        self.name_encoder = Encoder(_own_encoder(nlp.get_pipe("ner")))
        self.name_tagger = Transitions(nlp.get_pipe("ner"))
        self.known: dict[int, list[int]] = {}

    @staticmethod
    def fit(nlp: Any) -> bool:
        others = set(nlp.pipe_names) - {"tok2vec", "parser", "ner", *_WORD_BY_WORD}
        return (
            len(nlp.pipe_names) == 6
            and others in [{name} for name in _TAGGERS]
            and _own_encoder(nlp.get_pipe("parser")).name == "tok2vec-listener"
            and can_speed_up(nlp.get_pipe("tok2vec").model)
            and can_speed_up(_own_encoder(nlp.get_pipe("ner")))
        )

    def analyse(self, docs: list[Doc]) -> Analysis:
        vectors = self.encoder.encode(docs)
        for batch in _batches(docs):
            self.parser.annotate([docs[i] for i in batch], [vectors[i] for i in batch])
        softmax = self.tagger.model.get_ref("softmax")
        tags = (np.concatenate(vectors) @ softmax.get_param("W").T + softmax.get_param("b")).argmax(axis=1)
        return Analysis(self._describe_words(docs, tags.astype(np.uint64)), self._guess_names(docs))

    def _describe_words(self, docs: list[Doc], tags: np.ndarray) -> np.ndarray:
        if len(self.known) > _MOST_CACHED_WORDS:
            self.known.clear()
        words, relations, is_function_word = column(docs, ORTH, DEP, IS_STOP).T
        # Only a function word's part of speech turns on its place in the tree.
        relations = relations * is_function_word
        signatures = words * np.uint64(1_000_003) + relations * np.uint64(4099) + tags
        distinct, firsts, inverse = np.unique(signatures, return_index=True, return_inverse=True)
        keys = distinct.tolist()
        if new := [i for i, key in enumerate(keys) if key not in self.known]:
            chosen = firsts[new]
            rows = self._describe(words[chosen], tags[chosen], relations[chosen])
            self.known.update(zip((keys[i] for i in new), rows.tolist(), strict=True))
        return np.array([self.known[key] for key in keys], np.uint64)[inverse]

    def _describe(self, words: np.ndarray, tags: np.ndarray, relations: np.ndarray) -> np.ndarray:
        # Each word stands twice, so that no two-word rule joins strangers.
        doc = Doc(self.nlp.vocab, words=np.repeat(words, 2).tolist())
        self.tagger.set_annotations([doc], [np.repeat(tags, 2)])
        doc.from_array([DEP], np.repeat(relations, 2).reshape(-1, 1))  # pyright: ignore
        if self.tagger.name == "tagger":
            self.nlp.get_pipe("attribute_ruler")(doc)
        lemmatize = self.nlp.get_pipe("lemmatizer").lemmatize
        for position in range(0, len(doc), 2):
            token = doc[position]
            if not token.lemma:
                token.lemma_ = lemmatize(token)[0] if _needs_lemma(token) else token.lower_
        return column([doc], LEMMA, POS, MORPH)[::2]

    def _guess_names(self, docs: list[Doc]) -> np.ndarray:
        words = column(docs, ORTH, SPACY, NORM, IS_TITLE, IS_STOP)
        guesses = np.zeros((len(words), 2), np.uint64)
        if not (runs := list(_sampled_names(words[:, 0], words[:, 3] > words[:, 4]))):
            return guesses
        windows = [words[max(first - _SAMPLE_REACH, 0) : stop + _SAMPLE_REACH] for first, stop in runs]
        samples = [
            Doc(self.nlp.vocab, words=window[:, 0].tolist(), spaces=window[:, 1].astype(bool).tolist())
            for window in windows
        ]
        self.name_tagger.annotate(samples, self.name_encoder.encode(samples))
        for (first, stop), sample in zip(runs, samples, strict=True):
            offset = min(first, _SAMPLE_REACH)
            guesses[first:stop] = sample.to_array([ENT_IOB, ENT_TYPE])[offset : offset + stop - first]
        return guesses


def _own_encoder(component: Any) -> Any:
    return component.model.get_ref("tok2vec").layers[0]


def _needs_lemma(token: Any) -> bool:
    return token.pos_ in {"VERB", "AUX", "NOUN"} and token.is_alpha


def _batches(docs: list[Doc]) -> Iterator[list[int]]:
    """Texts of like length, since a batch takes as many steps as its longest text."""
    batch, size = [], 0
    for index in sorted(range(len(docs)), key=lambda index: len(docs[index])):
        batch.append(index)
        size += len(docs[index])
        if size > max(_BATCH_TOKENS, 60 * len(docs[index])):
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _sampled_names(words: np.ndarray, capitalised: np.ndarray) -> Iterator[tuple[int, int]]:
    """The first few times that each run of capitalised words stands."""
    edges = np.flatnonzero(np.diff(capitalised, prepend=False, append=False)).tolist()
    seen: Counter[bytes] = Counter()
    for first, stop in zip(edges[::2], edges[1::2], strict=True):
        name = words[first:stop].tobytes()
        seen[name] += 1
        if seen[name] <= _SAMPLES_PER_NAME:
            yield first, stop
