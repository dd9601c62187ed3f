"""The lemma, part of speech and morphology of tagged words, worked out once for each distinct word."""

import sys
from functools import cache
from typing import Any

import numpy as np
from spacy.attrs import DEP, LEMMA, MORPH, POS
from spacy.tokens import Doc, Token

from ...runtime.store import digest

_MOST_CACHED_WORDS = 400_000
_INFLECTED = {"VERB", "AUX", "NOUN"}
# The digest of those in spaCy's English models, which concern only contractions and function words.
_ENGLISH_CONTEXT_RULES = "6a0cf12cb5ba441d33206cbbe6009988"


class WordForms:
    def __init__(self, nlp: Any, tagger: Any, has_name_rules: bool) -> None:
        """Name rules decline names themselves, and ask only for the lemmas of verbs and nouns."""
        self.nlp, self.tagger, self.has_name_rules = nlp, tagger, has_name_rules
        self.lemmatizer = nlp.get_pipe("lemmatizer")
        _hasten(self.lemmatizer)
        # Words stand here among strangers, which a rule for two words must not join.
        self.ruler = nlp.get_pipe("attribute_ruler")
        rules = [rule for rule in self.ruler.patterns if all(len(words) == 1 for words in rule["patterns"])]
        self.ruler.clear()
        self.ruler.add_patterns(rules)
        self.known: dict[int, list[int]] = {}

    def describe(self, words: np.ndarray, tags: np.ndarray, relations: np.ndarray) -> np.ndarray:
        """A row of spaCy's ids for each word. `tags` number the tagger's labels."""
        if len(self.known) > _MOST_CACHED_WORDS:
            self.known.clear()
        signatures = words * np.uint64(1_000_003) + relations * np.uint64(4099) + tags
        distinct, firsts, inverse = np.unique(signatures, return_index=True, return_inverse=True)
        keys = distinct.tolist()
        if new := [i for i, key in enumerate(keys) if key not in self.known]:
            chosen = firsts[new]
            rows = self._describe_new(words[chosen], tags[chosen], relations[chosen])
            self.known.update(zip((keys[i] for i in new), rows.tolist(), strict=True))
        return np.array([self.known[key] for key in keys], np.uint64)[inverse]

    def _describe_new(self, words: np.ndarray, tags: np.ndarray, relations: np.ndarray) -> np.ndarray:
        doc = Doc(self.nlp.vocab, words=words.tolist())
        self.tagger.set_annotations([doc], [tags])
        if self.tagger.name == "tagger":
            doc.from_array([DEP], relations.reshape(-1, 1))  # pyright: ignore
            self.ruler(doc)
        for token in doc:
            if not token.lemma:
                token.lemma_ = (
                    self.lemmatizer.lemmatize(token)[0] if self.needs_lemma(token) else token.lower_
                )
        return doc.to_array([LEMMA, POS, MORPH])

    def needs_lemma(self, token: Token) -> bool:
        return not self.has_name_rules or (token.pos_ in _INFLECTED and token.is_alpha)


def can_go_word_by_word(nlp: Any) -> bool:
    """Whether the pipeline has no rule that `WordForms` would skip, which one sentence could not show."""
    rules = nlp.get_pipe("attribute_ruler").patterns
    if nlp.get_pipe("lemmatizer").overwrite:
        return False
    if "morphologizer" in nlp.pipe_names:
        return all(set(rule["attrs"]) == {"TAG"} or _is_for_spaces(rule) for rule in rules)
    in_context = [rule for rule in rules if _needs_context(rule) and not _is_for_spaces(rule)]
    return not in_context or digest(in_context) == _ENGLISH_CONTEXT_RULES


def _needs_context(rule: dict) -> bool:
    return not set(rule["attrs"]) <= {"TAG", "POS", "MORPH", "LEMMA"} or any(
        len(words) > 1 or not {key.upper() for key in words[0]} <= {"TAG", "LOWER", "ORTH", "TEXT"}
        for words in rule["patterns"]
    )


def _is_for_spaces(rule: dict) -> bool:
    """Tidied text has no such tokens."""
    return all(
        any(word.get("IS_SPACE") or word.get("POS") == "SPACE" for word in words)
        for words in rule["patterns"]
    )


def _hasten(lemmatizer: Any) -> None:
    """spaCy searches its word lists one by one, and reads each Russian tag anew for every word."""
    if lemmatizer.lookups.has_table("lemma_index"):
        index = lemmatizer.lookups.get_table("lemma_index")
        for part_of_speech, lemmas in list(index.items()):
            index[part_of_speech] = frozenset(lemmas)
    russian: Any = sys.modules.get("spacy.lang.ru.lemmatizer")
    if russian and not hasattr(russian.oc2ud, "cache_info"):
        russian.oc2ud = cache(russian.oc2ud)
