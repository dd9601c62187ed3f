"""Run a spaCy pipeline over texts: as it stands, or by short cuts where its architecture allows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.attrs import DEP, ENT_IOB, ENT_TYPE, IDS, IS_STOP, IS_TITLE, LEMMA, MORPH, NORM, ORTH, POS, SPACY
from spacy.language import Language
from spacy.tokens import Doc

from .encoder import Encoder, can_speed_up
from .transitions import Transitions
from .word_forms import WordForms

_TAGGERS = {"tagger", "morphologizer"}
_WORD_BY_WORD = ["attribute_ruler", "lemmatizer"]
_OUR_ATTRIBUTES = {"IS_ALPHA", "IS_PUNCT", "IS_SPACE", "IS_STOP", "IS_TITLE"}
_TAGGED_AT_ONCE = 256
_SAMPLES_PER_NAME = 2
_SAMPLE_REACH = 5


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
        self.word_forms = WordForms(nlp, self.tagger)
        _drop_unread_attributes(nlp)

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
        self.parser.annotate(docs, vectors)
        words, relations, is_function_word = column(docs, ORTH, DEP, IS_STOP).T
        # Only a function word's part of speech turns on its place in the tree.
        forms = self.word_forms.describe(words, self._tag(vectors), relations * is_function_word)
        return Analysis(forms, self._guess_names(docs))

    def _tag(self, vectors: list[np.ndarray]) -> np.ndarray:
        """A few words at a time, since Russian has a score for each of 900 tags."""
        softmax, joined = self.tagger.model.get_ref("softmax"), np.concatenate(vectors)
        weights, biases = softmax.get_param("W").T, softmax.get_param("b")
        blocks = np.array_split(joined, len(joined) // _TAGGED_AT_ONCE + 1)
        tags = [(block @ weights + biases).argmax(axis=1) for block in blocks]
        return np.concatenate(tags).astype(np.uint64)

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


def _drop_unread_attributes(nlp: Any) -> None:
    """spaCy asks a score of questions of each new word, most of them for no component."""
    read = f"{nlp.config['components']} {nlp.get_pipe('attribute_ruler').patterns}".upper()
    for name, attribute in IDS.items():
        if name.startswith(("IS_", "LIKE_")) and name not in read and name not in _OUR_ATTRIBUTES:
            nlp.vocab.lex_attr_getters.pop(attribute, None)


def _sampled_names(words: np.ndarray, capitalised: np.ndarray) -> Iterator[tuple[int, int]]:
    """The first few times that each run of capitalised words stands."""
    edges = np.flatnonzero(np.diff(capitalised, prepend=False, append=False)).tolist()
    seen: Counter[bytes] = Counter()
    for first, stop in zip(edges[::2], edges[1::2], strict=True):
        name = words[first:stop].tobytes()
        seen[name] += 1
        if seen[name] <= _SAMPLES_PER_NAME:
            yield first, stop
