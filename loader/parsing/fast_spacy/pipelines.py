"""Load a spaCy pipeline from its folder."""

import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import spacy
import srsly
from spacy.attrs import ORTH
from spacy.language import Language
from spacy.tokenizer import Tokenizer
from thinc.api import ConfigValidationError

from ....common.errors import CastgraphError

_LARGE_VECTORS = 100_000_000
_EMPTY_TOKENIZER = "castgraph.EmptyTokenizer.v1"


def load_pipeline(folder: Path, exclude: list[str] | None = None, overrides: dict | None = None) -> Language:
    """With no options, as stock spaCy would."""
    overrides = dict(overrides or {})
    if _config(folder)["components"].get("lemmatizer", {}).get("mode") == "pymorphy2":
        overrides["components"] = {"lemmatizer": {"mode": "pymorphy3"}}
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", message=r"\[W095\]")
        return spacy.load(folder, config=overrides, exclude=exclude or [])


def load_lightly(folder: Path) -> Language:
    """The same pipeline, sooner. Large word vectors are mapped, so that all workers share one copy."""
    try:
        return _load_lightly(folder)
    except (ValueError, KeyError, ImportError, OSError, ConfigValidationError) as error:
        # spaCy's first sentence names the component, package or file; the rest is for programmers.
        cause = " ".join(str(error).split()).partition(". ")[0].rstrip(".")
        raise CastgraphError(f"spaCy cannot load the pipeline in {folder}: {cause}.") from error


def _load_lightly(folder: Path) -> Language:
    settings, vectors = _config(folder)["nlp"], folder / "vocab" / "vectors"
    overrides, exclude = {}, list(settings.get("disabled", []))
    if settings["tokenizer"] == {"@tokenizers": "spacy.Tokenizer.v1"} and (folder / "tokenizer").is_file():
        overrides["nlp"] = {"tokenizer": {"@tokenizers": _EMPTY_TOKENIZER}}
    is_large = vectors.is_file() and vectors.stat().st_size > _LARGE_VECTORS
    if (
        not is_large
        or not _keyed_by_spelling(vectors)
        or not (rows := srsly.read_msgpack(vectors.with_name("key2row")))
    ):
        return load_pipeline(folder, exclude, overrides)
    nlp: Any = load_pipeline(folder, [*exclude, "strings", "vectors"], overrides)
    nlp.vocab.vectors.data = np.asarray(np.load(vectors, mmap_mode="r"))
    nlp.vocab.vectors.key2row = rows
    return nlp


@spacy.util.registry.tokenizers(_EMPTY_TOKENIZER)
def _empty_tokenizer() -> Callable[[Language], Tokenizer]:
    """spaCy would build the language's rules, only to replace them with the saved ones."""
    return lambda nlp: Tokenizer(nlp.vocab)


def _keyed_by_spelling(vectors: Path) -> bool:
    settings = vectors.with_name("vectors.cfg")
    saved: Any = srsly.read_json(settings) if settings.is_file() else {}
    return saved.get("attr", "ORTH") in ("ORTH", ORTH)


def _config(folder: Path) -> Any:
    return spacy.util.load_config(folder / "config.cfg")
