"""Remove a corpus."""

import shutil
from pathlib import Path

from .corpora import CORRECTIONS, corpus_folder, corpus_lock, find_corpus
from .database import connect
from .writer import delete_corpus


def drop(corpus: str) -> Path | None:
    """Delete a corpus's graph and builds. Its corrections stay; the result is their file, if any."""
    with connect() as db, corpus_lock(corpus):
        find_corpus(db, corpus)
        delete_corpus(db, corpus)
        for path in corpus_folder(corpus).glob("*"):
            if path.is_dir():
                shutil.rmtree(path)
            elif not path.match("corrections*.csv"):
                path.unlink()
    corrections = corpus_folder(corpus) / CORRECTIONS
    return corrections if corrections.exists() else None
