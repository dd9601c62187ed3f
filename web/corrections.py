"""What the pages may change: the commands' own corrections, one at a time."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Any

from ..common.errors import CastgraphError
from ..common.locks import corpus_lock
from ..cypher.corpora import find_corpus
from ..cypher.database import connect
from ..loader.builds.build import build_of
from ..loader.operations import (
    check,
    correct,
    correct_in_place,
    correct_kinship,
    correct_scenes,
    correct_speeches,
    proposals,
    suggest,
)


def _properties(corpus: str | None) -> dict:
    with connect() as db:
        return find_corpus(db, corpus)


def _as_seen(operation: Callable) -> Callable:
    """Require the `revision` that the page showed, since any change may renumber ids and quotations."""

    @wraps(operation)
    def checked(revision: str, **arguments: Any) -> dict:
        with corpus_lock(corpus := _properties(arguments["corpus"])["corpus"]):
            if (before := _properties(corpus))["revision"] != revision:
                raise CastgraphError(
                    "The corpus has changed elsewhere, so nothing was done. Look again first."
                )
            count = len(build_of(before).corrections)
            outcome, after = operation(**arguments), _properties(corpus)
            added = len(build_of(after).corrections) - count
            return {"outcome": outcome, "revision": after["revision"], "added": added}

    signature = inspect.signature(operation)
    revision = inspect.Parameter("revision", inspect.Parameter.KEYWORD_ONLY, annotation=str)
    checked.__signature__ = signature.replace(parameters=[*signature.parameters.values(), revision])  # pyright: ignore
    return checked


CORRECTIONS = {
    own.__name__: _as_seen(own)
    for own in (
        *(correct.merge, correct.split, correct.ignore, correct.rename, correct.set_kind, correct.set_gender),
        *(correct_in_place.set_speaker, correct_in_place.set_mention),
        *(correct_in_place.set_bearer, correct_in_place.set_narrator),
        *(correct_speeches.set_hearers, correct_speeches.add_speech, correct_speeches.drop_speech),
        *(correct_scenes.set_scene, correct_scenes.set_present, check.check),
        *(correct_kinship.set_relation, suggest.decide, proposals.accept, correct.undo),
    )
}
