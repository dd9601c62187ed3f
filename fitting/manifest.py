"""The record, beside the shipped weights, of what each was made from and what it was given."""

import json
import os
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from importlib.metadata import version
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from ..loader.learning.features import Features, Shared
from ..loader.learning.weights import SHIPPED, model
from .loading import loaded
from .sources.texts import Labelled, checksum, credits
from .stage import Stage

MANIFEST = SHIPPED / "manifest.json"
_STORIES = Path(__file__).with_name("stories")
_LIBRARIES = ("numpy", "scipy", "thinc", "lightgbm", "spacy", "onnxruntime", "pymorphy3")
# Processors differ in the last digits.
_NOISE = 1e-3

# By model.
Manifest = dict[str, dict[str, Any]]


def provenance(stage: Stage, texts: Sequence[Labelled]) -> dict[str, Any]:
    sources = {}
    for source in dict.fromkeys(text.source for text in texts):
        own = [text for text in texts if text.source == source]
        sources[source] = credits()[source] | {
            "texts": len(own),
            "sha256": checksum(path.read_bytes() for text in own for path in text.files()),
        }
    libraries = {name: version(name) for name in _LIBRARIES}
    return {"stage": stage.name, "settings": stage.settings, "sources": sources, "libraries": libraries}


def describe(folder: Path) -> Manifest:
    """Each model of the folder in force, with a number for each feature that it is given in our stories."""
    paths = sorted(folder.glob("*.npz"))
    given = _features_given([path.stem for path in paths])
    return {
        path.stem: {
            "sha256": checksum([path.read_bytes()]),
            "features": list(model(path.stem).features),
            "fingerprint": {name: _fingerprint(own) for name, own in given[path.stem].items()},
        }
        for path in paths
    }


def changes(recorded: Manifest, present: Manifest) -> Iterator[str]:
    for name in sorted(recorded.keys() | present.keys()):
        if recorded.get(name, {}).get("sha256") != present.get(name, {}).get("sha256"):
            yield f"{name}: the weights are not those that were fitted"
            continue
        old, new = recorded[name]["fingerprint"], present[name]["fingerprint"]
        changed = [
            feature
            for feature in old | new
            if not np.isclose(old.get(feature, np.nan), new.get(feature, np.nan), _NOISE, _NOISE)
        ]
        if changed:
            yield f"{name}: these features have changed: {', '.join(changed)}"


def read_manifest() -> Manifest:
    return json.loads(MANIFEST.read_bytes()) if MANIFEST.exists() else {}


def write_manifest(manifest: Manifest) -> None:
    """With a line for each field of a model, and not for each of its hundreds of features."""
    entries = (
        f'"{name}": {{\n' + ",\n".join(f'  "{key}": {json.dumps(own)}' for key, own in entry.items()) + "\n}"
        for name, entry in sorted(manifest.items())
    )
    MANIFEST.write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")


def _features_given(names: Sequence[str]) -> dict[str, dict[str, list[np.ndarray]]]:
    """By model and feature, the column of each call of `scores` while the stories are loaded."""
    given, name_of = defaultdict(lambda: defaultdict(list)), {id(model(name)): name for name in names}

    def recording(scores: Any) -> Any:
        def record(self: Any, features: Features, *shared: Shared) -> np.ndarray:
            for part in (features, *(own.for_each() for own in shared)):
                for feature, column in part.items():
                    given[name_of[id(self)]][feature].append(np.array(column, float).ravel())
            return scores(self, features, *shared)

        return record

    with ExitStack() as stack:
        # A new home, since a step whose table is kept would ask no model.
        home = stack.enter_context(tempfile.TemporaryDirectory())
        stack.enter_context(patch.dict(os.environ, CASTGRAPH_HOME=home))
        for kind in {type(model(name)) for name in names}:
            stack.enter_context(patch.object(kind, "scores", recording(kind.scores)))
        for story in sorted(_STORIES.iterdir()):
            stack.enter_context(loaded(story))
    return {name: dict(given[name]) for name in names}


def _fingerprint(columns: list[np.ndarray]) -> float:
    """A sum in which each row has its own weight, so that it also changes when values change places."""
    values = np.nan_to_num(np.concatenate(columns), nan=-1, posinf=1e3, neginf=-1e3)
    return round(float(values @ (2 + np.sin(np.arange(len(values)))) / np.sqrt(len(values) + 1)), 4)
