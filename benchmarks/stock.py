"""Stock spaCy merely parsing books: the whole pipeline, `nlp.pipe` over paragraphs, two processes.

python benchmarks/stock.py LANG PATH
"""

import sys
from pathlib import Path

from castgraph.loader.parsing.fast_spacy.pipelines import load_pipeline
from castgraph.loader.parsing.models import DEFAULT_MODELS, locate
from castgraph.loader.readers import find_files, read_file
from castgraph.loader.records.document import Document


def main(language: str, path: Path) -> None:
    nlp = load_pipeline(locate(DEFAULT_MODELS[language]))
    documents = (
        found for file in find_files([path]) for found in read_file(*file) if isinstance(found, Document)
    )
    paragraphs = (
        " ".join(book.text[start:end].split()) for book in documents for start, end in book.paragraphs
    )
    print(sum(len(doc) for doc in nlp.pipe(paragraphs, n_process=2)), "tokens")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
