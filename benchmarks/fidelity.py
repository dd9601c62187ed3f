"""How many of the whole spaCy pipeline's names and pairs the short cuts keep.

python benchmarks/fidelity.py LANG BOOK
"""

import sys
from collections import Counter
from pathlib import Path

from castgraph.loader.mentions.finding import find_mentions
from castgraph.loader.mentions.interactions import find_interactions
from castgraph.loader.parsing.chunks import chunks_of, join_chunks
from castgraph.loader.parsing.fast_spacy.parser import SpacyParser
from castgraph.loader.parsing.models import DEFAULT_MODELS, locate
from castgraph.loader.readers import read_file
from castgraph.loader.records.document import Document
from castgraph.loader.records.mention import Form
from castgraph.loader.records.tokens import Guess


def findings(document: Document, language: str, short_cuts: bool) -> dict[str, Counter]:
    parser, chunks = SpacyParser(locate(DEFAULT_MODELS[language]), short_cuts), chunks_of(document)
    parts = [parser.parse(chunk.text, chunk.paragraphs) for chunk in chunks]
    tokens = join_chunks(
        parts, [chunk.offset for chunk in chunks], [start for start, _ in document.paragraphs]
    )
    mentions = find_mentions(document.text, tokens, language)
    names = [mention for mention in mentions if mention.form == Form.NAME]
    found = find_interactions(tokens, mentions)
    pairs: Counter = Counter()
    for one, other, count in found.rows.rows("one", "other", "count"):
        pairs[found.entities[one], found.entities[other]] += count
    return {
        "names": Counter((name.first, name.stop) for name in names),
        "pairs": pairs,
        "words of names": Counter(token for name in names for token in range(name.first, name.stop)),
        "tagged": Counter(
            ((tokens.guess == Guess.PERSON) | (tokens.guess == Guess.PLACE)).nonzero()[0].tolist()
        ),
    }


def main(language: str, path: Path) -> None:
    (document,) = (found for found in read_file(path, path.name) if isinstance(found, Document))
    stock, fast = (findings(document, language, short_cuts) for short_cuts in (False, True))
    for label, theirs, ours in (
        ("names", stock["names"], fast["names"]),
        ("pairs", stock["pairs"], fast["pairs"]),
        ("people and places by spaCy's NER, inside a name of ours", stock["tagged"], fast["words of names"]),
    ):
        print(f"{label}: {(theirs & ours).total() / theirs.total():.1%} of {theirs.total():,}")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
