from pathlib import Path

import numpy as np
import pytest
from castgraph.loader.parsing.chunks import CHUNK_SIZE, chunks_of
from castgraph.loader.parsing.fast_spacy.analysis import ShortCuts, WholePipeline
from castgraph.loader.parsing.fast_spacy.parser import SpacyParser
from castgraph.loader.parsing.models import locate
from castgraph.loader.readers.plain import read_text
from castgraph.loader.records.tidying import LONGEST_PIECE
from castgraph.loader.records.tokens import Role

STORIES = [
    read_text(path.read_text(encoding="utf-8"), path.name)
    for path in sorted((Path(__file__).parents[3] / "examples").glob("*.txt"))
]


@pytest.fixture(scope="module")
def fast():
    return SpacyParser(locate("en_core_web_sm"))


def parse(parser, story):
    return parser.parse(story.text, story.paragraphs)


def test_the_short_cuts_agree_with_the_whole_pipeline(fast):
    whole = SpacyParser(locate("en_core_web_sm"), short_cuts=False)
    assert isinstance(fast.pipeline, ShortCuts) and isinstance(whole.pipeline, WholePipeline)
    ours, theirs = parse(fast, STORIES[0]), parse(whole, STORIES[0])
    assert np.array_equal(ours.start, theirs.start)
    for column in ("head", "role", "pos", "features"):
        assert np.mean(getattr(ours, column) == getattr(theirs, column)) > 0.97


def test_moves_scored_in_numpy_are_spacys_own(fast):
    texts = [" ".join(STORIES[1].text[start:end].split()) for start, end in STORIES[1].paragraphs]
    theirs = list(fast.nlp.pipe(texts))
    ours = [fast.nlp.make_doc(text) for text in texts]
    fast.pipeline.parser.annotate(ours, [doc.tensor for doc in theirs])
    assert [[(t.head.i, t.dep_) for t in doc] for doc in ours] == [
        [(t.head.i, t.dep_) for t in doc] for doc in theirs
    ]


def test_a_parse_does_not_depend_on_what_was_parsed_before(fast):
    parse(fast, STORIES[0])
    warm, cold = parse(fast, STORIES[2]), parse(SpacyParser(locate("en_core_web_sm")), STORIES[2])
    assert warm.strings == cold.strings
    for column in ("head", "role", "pos", "lemma", "features", "guess"):
        assert np.array_equal(getattr(warm, column), getattr(cold, column))


def test_the_kept_encoder_parses_as_a_new_one_does(tmp_path, monkeypatch):
    model = locate("en_core_web_sm")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    new = parse(SpacyParser(model), STORIES[0])
    assert len(list(tmp_path.rglob("*.onnx"))) == 2
    assert np.array_equal(parse(SpacyParser(model), STORIES[0]).head, new.head)


def test_a_chunk_is_bounded_however_long_the_paragraph():
    story = read_text("Ada ran and ran and " * 30_000, "long.txt")
    chunks = chunks_of(story)
    assert len(story.paragraphs) == 1 and max(len(chunk.text) for chunk in chunks) <= CHUNK_SIZE
    assert max(end - start for chunk in chunks for start, end in chunk.paragraphs) <= LONGEST_PIECE


def test_prepositions_hang_under_their_nouns(fast):
    text = "Ada ran out of the house and was seen by Hugh."
    tokens = fast.parse(text, [(0, len(text))])
    words = [tokens.strings[word] for word in tokens.word]
    arcs = {
        word: (Role(role), words[head])
        for word, role, head in zip(words, tokens.role, tokens.head, strict=True)
    }
    assert arcs["house"] == (Role.OBLIQUE, "ran")
    assert arcs["out"] == arcs["of"] == (Role.CASE, "house")
    assert arcs["Hugh"] == (Role.AGENT, "seen")
