"""Fit each part of a model to annotated samples."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from importlib.util import find_spec
from itertools import pairwise

import numpy as np

from ...common.errors import CastgraphError
from ..grammar.labels import features_of
from ..languages.chinese import NOT_NAMES
from ..parsing.trained.gazetteer import Gazetteer
from ..parsing.trained.lemmas import Dictionary, name_endings
from ..parsing.trained.manifest import Manifest
from ..parsing.trained.matches import Matches
from ..parsing.trained.model import Model
from ..parsing.trained.names import NameTagger
from ..parsing.trained.pieces import Pieces
from ..parsing.trained.segmenter import Segmenter
from ..parsing.trained.syntax import Node, Syntax
from ..readers.conllu import Word
from ..records.lexicon import Lexicon
from ..records.tokens import Opens
from ..runtime.workers import Workers
from .samples import HOW_TO_MARK, Sample, is_punctuated, is_spaced, join_samples

Advance = Callable[[float], None]


def _unreported(share: float) -> None:
    pass


def fit(
    samples: Sequence[Sample],
    language: str,
    lexicon: Lexicon,
    advance: Advance = _unreported,
    helper: Workers | None = None,
) -> Model:
    """`advance` is told of progress, in shares. A `helper` fits the CRFs while the parser learns."""
    if not find_spec("pycrfsuite"):
        raise CastgraphError(
            "Training needs python-crfsuite, which an Intel Mac has only up to Python 3.12: "
            "run `uv run --python 3.12 castgraph ...`."
        )
    treebank = join_samples([sample for sample in samples if sample.words])
    marked = join_samples([sample for sample in samples if not sample.words])
    spaced = _script_is_spaced(treebank, marked)
    lexicon = Lexicon(lexicon.entries, name_endings(treebank.words) if spaced else [])
    dictionary = Dictionary.learn(treebank.words, spaced)
    dictionary.names = {s.text[start:end]: kind for s in (treebank, marked) for start, end, kind in s.names}
    if not dictionary.names:
        raise CastgraphError(f"No persons or places to learn from: {HOW_TO_MARK}.")

    fit_crfs = partial(_fit_crfs, treebank, marked, lexicon, spaced, dictionary.classes)
    if treebank.words:
        crfs = helper.submit(fit_crfs).result if helper else fit_crfs
        syntax = Syntax.train(list(_sentences(treebank, spaced)), dictionary.classes, spaced, advance)
        segmenter, names = crfs()
    else:
        syntax = None
        segmenter, names = fit_crfs(advance)
    manifest = Manifest(
        language=language, spaced=spaced, parses=bool(syntax), punctuated=is_punctuated(treebank.words)
    )
    return Model(manifest, lexicon, dictionary, names, segmenter, syntax)


def _fit_crfs(
    treebank: Sample,
    marked: Sample,
    lexicon: Lexicon,
    spaced: bool,
    classes: Mapping[str, str],
    advance: Advance = _unreported,
) -> tuple[Segmenter | None, NameTagger]:
    gazetteer = Gazetteer(lexicon, spaced)
    segmenter = _fit_segmenter(treebank, gazetteer) if treebank.words else None
    # Editors and treebanks draw a name's bounds differently, so a treebank's only eke out scarce ones.
    teachers = [marked] if len(marked.names) >= len(treebank.names) else [marked, treebank]
    texts = [_name_text(sample, gazetteer, segmenter) for sample in teachers if sample.names]
    return segmenter, NameTagger.train(texts, gazetteer, classes, advance)


def _script_is_spaced(*samples: Sample) -> bool:
    verdicts = {is_spaced(sample.text) for sample in samples if sample.text}
    if len(verdicts) > 1:
        raise CastgraphError(
            "One file puts spaces between words and another does not: are they one language?"
        )
    return verdicts.pop()


def _fit_segmenter(treebank: Sample, gazetteer: Gazetteer) -> Segmenter:
    atoms = Pieces.cut(treebank.text, treebank.paragraphs, gazetteer.spaced)
    begins = np.isin(atoms.start, [offset for word in treebank.words for offset in (word.start, word.end)])
    opens = np.array([word.opens for word in treebank.words])
    start, end = np.array([(word.start, word.end) for word in treebank.words]).T
    words = Pieces([word.form for word in treebank.words], start, end, opens == Opens.PARAGRAPH)
    return Segmenter.train((atoms, begins), (words, opens >= Opens.SENTENCE), gazetteer)


def _name_text(sample: Sample, gazetteer: Gazetteer, segmenter: Segmenter | None) -> tuple[Pieces, Matches]:
    pieces = Pieces.cut(sample.text, sample.paragraphs, gazetteer.spaced)
    if gazetteer.spaced and segmenter:
        pieces = pieces.merge(segmenter.word_starts(pieces, gazetteer))
    # Many editions run the names of a list together, so every other paragraph is shown that way.
    plain = pieces.where(~(pieces.among(frozenset("、")) & (np.cumsum(pieces.opens) % 2 == 0))).plain()
    return plain, plain.without(NOT_NAMES, plain.numbers(sample.names))


def _sentences(treebank: Sample, spaced: bool) -> Iterator[list[Node]]:
    """The trees as the parser will meet them: in a script without spaces, each name is one word."""
    words = treebank.words
    starts = np.array([word.start for word in words])
    kinds, stand_in = np.zeros(len(words), int), np.arange(len(words))
    for start, end, kind in treebank.names:
        first, stop = np.searchsorted(starts, [start, end])
        kinds[first:stop] = kind
        if not spaced:
            outward = (
                n for n in range(first, stop) if words[n].head == n or not first <= words[n].head < stop
            )
            stand_in[first:stop] = next(outward, first)
    for first, stop in pairwise([*(n for n, word in enumerate(words) if word.opens), len(words)]):
        kept = [n for n in range(first, stop) if stand_in[n] == n]
        position = {n: place for place, n in enumerate(kept)}
        yield [_node(words[n], kinds[n], position[stand_in[words[n].head]]) for n in kept]


def _node(word: Word, name_kind: int, head: int) -> Node:
    return Node(word.form, name_kind, word.upos, word.xpos, features_of(word.feats), head, word.label)
