"""`recluster`."""

import time
from typing import Any

from msgspec import structs

from ...cypher.corpora import find_corpus
from ..pipeline import remake_build
from ..runtime.store import digest
from .publishing import anchored_corrections, editing, publish
from .summary import Summary, summary_of


def recluster(corpus: str | None = None, *, method: str | None = None, **parameters: Any) -> Summary:
    """Redo the similarity graph and its communities. Parameters not given keep their last values."""
    started = time.monotonic()
    with editing(corpus) as (db, old):
        changed = old.build.settings.method.changed(recipe=method, **parameters)
        settings = structs.replace(old.build.settings, method=changed)
        sources = old.build.sources if settings == old.build.settings else digest(old.build.sources, settings)
        corrections = anchored_corrections(old.corpus, find_corpus(db, old.corpus))
        build = structs.replace(old.build, settings=settings, sources=sources, corrections=corrections)
        results = publish(db, remake_build(old.corpus, build))
        return summary_of(find_corpus(db, old.corpus), results, [], started)
