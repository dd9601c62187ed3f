"""The lemma, part of speech and morphology of tagged words, worked out once for each distinct word."""

import sys
from functools import cache
from typing import Any

import numpy as np
from spacy.attrs import DEP, LEMMA, MORPH, POS
from spacy.tokens import Doc, Token

from .word_rules import WordRules, rules_go_word_by_word

_MOST_CACHED_WORDS = 400_000
_TAGGED_AT_ONCE = 256
_INFLECTED = {"VERB", "AUX", "NOUN"}


class WordForms:
    def __init__(self, nlp: Any, has_name_rules: bool) -> None:
        """Name rules decline names themselves, and ask only for the lemmas of verbs and nouns."""
        self.nlp, self.lemmatizer = nlp, nlp.get_pipe("lemmatizer")
        self.tagger = nlp.get_pipe("morphologizer" if "morphologizer" in nlp.pipe_names else "tagger")
        self.tags = _Classifier(self.tagger)
        # A trained lemmatizer chooses among edits of the word.
        self.edits = _Classifier(self.lemmatizer) if _is_trained(self.lemmatizer) else None
        self.needs_all_lemmas = bool(self.edits) or not has_name_rules
        if not self.edits:
            _hasten(self.lemmatizer)
        self.rules = WordRules(nlp)
        self.known: dict[int, list[int]] = {}

    def describe(self, words: np.ndarray, vectors: np.ndarray, relations: np.ndarray) -> np.ndarray:
        """A row of spaCy's ids for each row of `Words`: lemma, part of speech and morphology."""
        if len(self.known) > _MOST_CACHED_WORDS:
            self.known.clear()
        # Only a function word's part of speech turns on its place in the tree.
        orth, tags, relations = words["orth"], self.tags.choose(vectors), relations * words["is_stop"]
        signatures = orth * np.uint64(1_000_003) + relations * np.uint64(4099) + tags
        distinct, firsts, inverse = np.unique(signatures, return_index=True, return_inverse=True)
        edits = self.edits.choose(vectors[firsts]) if self.edits else np.zeros_like(distinct)
        keys = (distinct + (edits << np.uint64(32))).tolist()
        if new := [i for i, key in enumerate(keys) if key not in self.known]:
            chosen = firsts[new]
            rows = self._describe_new(orth[chosen], tags[chosen], relations[chosen], edits[new])
            self.known.update(zip((keys[i] for i in new), rows.tolist(), strict=True))
        return np.array([self.known[key] for key in keys], np.uint64)[inverse]

    def _describe_new(
        self, words: np.ndarray, tags: np.ndarray, relations: np.ndarray, edits: np.ndarray
    ) -> np.ndarray:
        doc = Doc(self.nlp.vocab, words=words.tolist())
        self.tagger.set_annotations([doc], [tags])
        if self.tagger.name == "tagger":
            doc.from_array([DEP], relations.reshape(-1, 1))  # pyright: ignore
            self.rules.apply(doc)
        for token, edit in zip(doc, edits.tolist(), strict=True):
            if not token.lemma:
                token.lemma_ = self._lemma(token, edit) if self.needs_lemma(token) else token.lower_
        return doc.to_array([LEMMA, POS, MORPH])

    def _lemma(self, token: Token, edit: int) -> str:
        if not self.edits:
            return self.lemmatizer.lemmatize(token)[0]
        return self.lemmatizer.trees.apply(self.lemmatizer.labels[edit], token.text) or token.text

    def needs_lemma(self, token: Token) -> bool:
        return self.needs_all_lemmas or (token.pos_ in _INFLECTED and token.is_alpha)


class _Classifier:
    def __init__(self, component: Any) -> None:
        softmax = component.model.get_ref("softmax")
        self.weights, self.biases = softmax.get_param("W").T.copy(), softmax.get_param("b")

    def choose(self, vectors: np.ndarray) -> np.ndarray:
        """A few words at a time, since Russian has a score for each of 900 tags."""
        blocks = np.array_split(vectors, len(vectors) // _TAGGED_AT_ONCE + 1)
        chosen = [(block @ self.weights + self.biases).argmax(axis=1) for block in blocks]
        return np.concatenate(chosen).astype(np.uint64)


def _is_trained(lemmatizer: Any) -> bool:
    return hasattr(lemmatizer, "trees")


def can_go_word_by_word(nlp: Any) -> bool:
    """Whether the pipeline has no rule that `WordForms` would skip, which one sentence could not show."""
    lemmatizer = nlp.get_pipe("lemmatizer")
    is_plain = not (lemmatizer.overwrite or (_is_trained(lemmatizer) and lemmatizer.top_k > 1))
    return is_plain and rules_go_word_by_word(nlp)


def _hasten(lemmatizer: Any) -> None:
    """spaCy searches its word lists one by one, and reads each Russian tag anew for every word."""
    if lemmatizer.lookups.has_table("lemma_index"):
        index = lemmatizer.lookups.get_table("lemma_index")
        for part_of_speech, lemmas in list(index.items()):
            index[part_of_speech] = frozenset(lemmas)
    russian: Any = sys.modules.get("spacy.lang.ru.lemmatizer")
    if russian and not hasattr(russian.oc2ud, "cache_info"):
        russian.oc2ud = cache(russian.oc2ud)
