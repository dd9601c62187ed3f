"""Run a spaCy pipeline over texts: as it stands, or by short cuts where its architecture allows."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from spacy.attrs import (
    DEP,
    ENT_IOB,
    ENT_TYPE,
    HEAD,
    IDS,
    IS_STOP,
    IS_TITLE,
    LEMMA,
    MORPH,
    NORM,
    ORTH,
    POS,
    SPACY,
)
from spacy.language import Language
from spacy.tokens import Doc

from ...languages import language_for
from .encoder import Encoder, can_speed_up
from .fitness import trial_text
from .transitions import Transitions
from .word_forms import WordForms, can_go_word_by_word

_TAGGERS = {"tagger", "morphologizer"}
_AFTER_TAGGER = ["parser", "attribute_ruler", "lemmatizer", "ner"]
_OUR_ATTRIBUTES = {"IS_ALPHA", "IS_PUNCT", "IS_SPACE", "IS_STOP", "IS_TITLE"}
_TAGGED_AT_ONCE = 256
_SAMPLES_PER_NAME = 2
_SAMPLE_REACH = 5
# As a share of the vectors' length. Weights of eight bits err by 1 or 2%.
_ROUNDING_ERROR = 0.1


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
    """Words are lemmatised once each. Where rules find the names, only a sample meets the name tagger."""

    def __init__(self, nlp: Any) -> None:
        self.nlp, self.has_name_rules = nlp, language_for(nlp.lang).parsing.finds_own_names
        self.encoder = Encoder(nlp.get_pipe("tok2vec").model)
        self.tagger = nlp.get_pipe(next(iter(_TAGGERS & set(nlp.pipe_names))))
        self.parser = Transitions(nlp.get_pipe("parser"))
        self.name_encoder = Encoder(_own_encoder(nlp.get_pipe("ner")))
        self.name_tagger = Transitions(nlp.get_pipe("ner"))
        self.word_forms = WordForms(nlp, self.tagger, self.has_name_rules)
        _drop_unread_attributes(nlp)

    @staticmethod
    def fit(nlp: Any) -> bool:
        """Whether the components are spaCy's own, in the usual order, and there is a text to try them on."""
        return (
            nlp.pipe_names in [["tok2vec", tagger, *_AFTER_TAGGER] for tagger in _TAGGERS]
            and all(nlp.get_pipe_meta(name).factory == name for name in nlp.pipe_names)
            and not nlp.get_pipe("parser").cfg["learn_tokens"]
            and bool(trial_text(nlp.lang))
            and can_go_word_by_word(nlp)
            and all(_listens(nlp.get_pipe(name)) for name in nlp.pipe_names[1:3])
            and can_speed_up(nlp.get_pipe("tok2vec").model)
            and nlp.get_pipe("ner").model.has_ref("tok2vec")
            and can_speed_up(_own_encoder(nlp.get_pipe("ner")))
        )

    def analyse(self, docs: list[Doc]) -> Analysis:
        vectors = self.encoder.encode(docs)
        self.parser.annotate(docs, vectors)
        forms = self._describe(docs, vectors)
        if self.has_name_rules:
            return Analysis(forms, self._guess_names(docs))
        self.name_tagger.annotate(docs, self.name_encoder.encode(docs))
        return Analysis(forms, column(docs, ENT_IOB, ENT_TYPE))

    def agree_with(self, whole: Doc) -> bool:
        """Each step is given the whole pipeline's own vectors, so that rounding cannot tip a close choice."""
        doc, vectors = self.nlp.make_doc(whole.text), np.asarray(whole.tensor)
        name_vectors = _own_encoder(self.nlp.get_pipe("ner")).predict([doc])[0]
        for encoder, theirs in ((self.encoder, vectors), (self.name_encoder, name_vectors)):
            if not _are_close(encoder.encode([doc])[0], theirs):
                return False
            # The trial must leave no trace: a word's last bits can vary with the words embedded beside it.
            encoder.rows.clear()
        self.parser.annotate([doc], [vectors])
        self.name_tagger.annotate([doc], [name_vectors])
        same_forms = self._describe([doc], [vectors]) == column([whole], LEMMA, POS, MORPH)
        same_forms[:, 0] |= [not self.word_forms.needs_lemma(token) for token in whole]
        moves = (HEAD, DEP, ENT_IOB, ENT_TYPE)
        return bool(same_forms.all()) and np.array_equal(column([doc], *moves), column([whole], *moves))

    def _describe(self, docs: list[Doc], vectors: list[np.ndarray]) -> np.ndarray:
        words, relations, is_function_word = column(docs, ORTH, DEP, IS_STOP).T
        # Only a function word's part of speech turns on its place in the tree.
        return self.word_forms.describe(words, self._tag(vectors), relations * is_function_word)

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


def trusted_short_cuts(nlp: Any, whole: Doc) -> ShortCuts | None:
    """The short cuts, if they give what the whole pipeline gave for one text. They alter `nlp` either way."""
    try:
        short_cuts = ShortCuts(nlp)
        return short_cuts if short_cuts.agree_with(whole) else None
    except (AttributeError, LookupError, TypeError, ValueError):
        # A layer is missing, or has another shape.
        return None


def _own_encoder(component: Any) -> Any:
    return component.model.get_ref("tok2vec").layers[0]


def _listens(component: Any) -> bool:
    return any(layer.name == "tok2vec-listener" for layer in component.model.walk())


def _are_close(ours: np.ndarray, theirs: np.ndarray) -> bool:
    return bool(np.linalg.norm(ours - theirs) <= _ROUNDING_ERROR * np.linalg.norm(theirs))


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
