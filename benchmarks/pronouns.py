"""Precision and recall of pronoun resolution, from raw text, against `Entity=` coreference in CoNLL-U.

    python benchmarks/pronouns.py gum-fiction.conllu

A pronoun counts as resolved when castgraph gives it to a character. It is right when the mention that it was
traced to is in the same coreference chain. Recall is given over all singular personal pronouns, and over
those whose chain holds a name, since people who are never named are not in a cast.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from castgraph.loader.languages import language_for
from castgraph.loader.mentions.book_names import count_names
from castgraph.loader.mentions.corpus_names import total_names
from castgraph.loader.mentions.finding import mentions_in
from castgraph.loader.one_book import annotate_book
from castgraph.loader.parsing.models import choose_model
from castgraph.loader.parsing.parsers import Parser, open_parser
from castgraph.loader.readers.conllu import parse_conllu, read_conllu
from castgraph.loader.records.document import Document
from castgraph.loader.records.lexicon import Lexicon
from castgraph.loader.records.mention import NOBODY, Form
from castgraph.loader.records.settings import BookContext
from castgraph.loader.records.text import Text
from castgraph.loader.records.tokens import Pos

_BRACKET = re.compile(r"\((\d+)[^()]*(\))?|(\d+)\)")


def chains(document: Document) -> tuple[dict[int, str], set[str]]:
    """For the offset of each mention's head word, its chain; and the chains that hold a name."""
    gold = parse_conllu(document)
    rows = [line.split("\t") for line in document.conllu.splitlines() if re.match(r"\d+\t", line)]
    opened: dict[str, list[int]] = {}
    heads: dict[int, str] = {}
    named = set()
    for number, row in enumerate(rows):
        for bracket in _BRACKET.finditer("".join(re.findall(r"Entity=([^|]*)", row[9]))):
            chain = bracket[1] or bracket[3]
            if bracket[1]:
                opened.setdefault(chain, []).append(number)
            if bracket[2] or bracket[3]:
                span = range(opened[chain].pop(), number + 1)
                head = next(i for i in span if gold.head[i] not in span or gold.head[i] == i)
                words = [head, *(i for i in span if gold.head[i] == head and rows[i][7] == "flat")]
                for word in words:
                    heads.setdefault(int(gold.start[word]), chain)
                named |= {chain} if gold.pos[head] == Pos.PROPN else set()
    return heads, named


def outcomes(document: Document, parser: Parser) -> Iterator[tuple[int, str, bool]]:
    language, (chain_at, named) = language_for("en"), chains(document)
    tokens = parser.parse(document.text, document.paragraphs)
    text = Text(document.text, tokens)
    mentions = mentions_in(text, language)
    book_names = count_names(text, mentions, language)
    context = BookContext("en", "dependency", total_names([book_names], language, [])[0].kinds, [], [])
    resolution = annotate_book(document, tokens, mentions, book_names.cues, context, Lexicon()).resolution
    for index, mention in enumerate(mentions):
        chain = chain_at.get(text.start[mention.head])
        if mention.form != Form.PRONOUN or chain is None:
            continue
        anchor = resolution.anchor[index]
        if anchor == NOBODY or resolution.named[anchor] == NOBODY:
            yield mention.person, "unresolved", chain in named
            continue
        if anchor == index:
            # The narrator's "I" is traced to the narrator's first.
            anchor = resolution.named.index(resolution.named[index])
        is_right = chain in {
            chain_at.get(text.start[i]) for i in range(mentions[anchor].first, mentions[anchor].stop)
        }
        yield mention.person, "right" if is_right else "wrong", chain in named


def main(path: Path) -> None:
    parser = open_parser(choose_model("en"))
    documents = read_conllu(path.read_text(encoding="utf-8"), path.name)
    found = [outcome for document in documents for outcome in outcomes(document, parser)]
    print("pronouns  count  precision  recall  recall where named")
    for label, persons in (("all", (1, 2, 3)), ("he, she", (3,)), ("I", (1,)), ("you", (2,))):
        every = Counter(outcome for person, outcome, _ in found if person in persons)
        named = Counter(outcome for person, outcome, has_name in found if person in persons and has_name)
        precision = every["right"] / (every["right"] + every["wrong"])
        recalls = (counts["right"] / counts.total() for counts in (every, named))
        print(f"{label:8}  {every.total():5}  {precision:9.3f}  {next(recalls):6.3f}  {next(recalls):18.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
