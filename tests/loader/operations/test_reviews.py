"""Doubts, audits, and an assistant's proposals."""

import asyncio
import json
import os
import sysconfig
from pathlib import Path

import castgraph
import pytest
from castgraph import CastgraphError
from castgraph.loader.builds.reviews import Audit, Case
from hypothesis import given, settings
from hypothesis import strategies as st
from mcp import Client, StdioServerParameters


def report(right, wrong):
    cases = [Case("a", 0, 1, "", own) for own in [True] * right + [False] * wrong + [None]]
    return Audit(3, "speeches", 1, 500, 0, cases).report()


def test_the_interval_is_wilsons():
    assert [report(45, 5)[name] for name in ("judged", "accuracy", "low", "high")] == [50, 0.9, 0.786, 0.957]


@settings(max_examples=50, derandomize=True)
@given(st.integers(0, 200), st.integers(1, 200))
def test_the_interval_holds_the_share(right, wrong):
    for own in (report(right, wrong), report(wrong, right)):
        assert 0 <= own["low"] <= own["accuracy"] <= own["high"] <= 1


def test_an_audit_is_seeded_goes_on_where_it_stopped_and_is_exported(run, corpus, books, tmp_path):
    sample = castgraph.audit_sample(size=4, corpus=corpus)
    assert sample == castgraph.audit_sample(size=9, corpus=corpus)[:4]
    assert sample != castgraph.audit_sample(size=4, seed=2, corpus=corpus)
    assert sample[0]["question"] in run("audit", "speeches", "--corpus", corpus, input="y\nn\nq\n").stderr
    run("audit", "speeches", "--size", "4", "--corpus", corpus, input="y\ny\n")
    castgraph.judge(1, True, of="pronouns", corpus=corpus)
    castgraph.export(tmp_path / "out", corpus)
    audits = json.loads((tmp_path / "out" / "run.json").read_bytes())["audits"]
    assert [(own["of"], own["right"], own["judged"]) for own in audits] == [
        ("pronouns", 1, 1),
        ("speeches", 3, 4),
    ]
    assert audits[1]["population"] == len(castgraph.quotes(corpus=corpus))
    next(books.glob("*.txt")).unlink()
    castgraph.reload(corpus)
    assert castgraph.audit(corpus).empty


def test_each_doubt_is_a_question_and_is_not_asked_twice(corpus):
    doubts = castgraph.suggest(corpus, limit=0)
    assert len(doubts) and all(own.endswith("?") for own in doubts.question)
    firsts = doubts.groupby("action").head(1)
    answers = [
        (own.id, own.other_id or own.other, own.now == "yes", own.about) for own in firsts.itertuples()
    ]
    castgraph.decide(answers, corpus=corpus)
    assert set(castgraph.suggest(corpus, limit=0).question).isdisjoint(firsts.question)


def test_proposals_wait_and_build_on_each_other(run, corpus, names_of):
    by = {"reason": "to try it", "model": "a model", "corpus": corpus}
    castgraph.propose("split", "Margaret", "Peggy", **by)
    castgraph.propose("merge", "Hugh", "Peggy", **by)
    castgraph.propose("kind", "Captain Drewe", "other", **by)
    with pytest.raises(CastgraphError, match="one already"):
        castgraph.propose("merge", "Hugh", "Peggy", **by)
    assert "Peggy" in names_of("Margaret", corpus) and castgraph.corrections(corpus).empty
    assert castgraph.suggest(corpus).proposal.tolist()[:3] == [1, 2, 3]
    castgraph.accept([], decline=[3], corpus=corpus)
    assert "2 proposals" in run("suggest", "--accept", "--corpus", corpus).stderr
    assert "Peggy" in names_of("Hugh", corpus) and castgraph.suggest(corpus).proposal.isna().all()
    assert set(castgraph.corrections(corpus).note) == {"proposed by the model a model: to try it"}


def test_an_assistant_looks_and_proposes_and_changes_nothing(corpus):
    program = str(Path(sysconfig.get_path("scripts"), "castgraph"))
    server = StdioServerParameters(command=program, args=["mcp", "--corpus", corpus], env=dict(os.environ))

    async def review():
        async with Client(server) as client:

            async def call(tool, **arguments):
                result = await client.call_tool(tool, arguments)
                return result.content[0].text if result.is_error else json.loads(result.content[0].text)

            tools = (await client.list_tools()).tools
            assert [own.name for own in tools if not own.annotations.read_only_hint] == ["propose"]
            assert not any("corpus" in own.input_schema["properties"] for own in tools)
            assert "propose" in (await client.get_prompt("review_cast")).messages[0].content.text
            assert "Peggy" in (await call("cast", text="Margaret"))[0]["names"]
            (hit,) = await call("find_words", words="read  too much")
            assert await call("read", start=hit["start"], length=4, book=hit["document"]) == "read"
            for tool in ("concordance", "quotes", "scenes", "family"):
                assert isinstance(await call(tool, name="Hugh"), list)
            assert isinstance(await call("doubts"), list)
            by = {"action": "relation", "relation": "cousin", "reason": "to try it", "model": "m"}
            assert "Nobody is called" in await call("propose", name="Hugh", other="Zed", **by)
            assert await call("propose", name="Hugh", other="Captain Drewe", **by) == 1

    asyncio.run(review())
    assert castgraph.corrections(corpus).empty
    assert castgraph.suggest(corpus).question[0].startswith("Is Hugh Ashby a cousin of")
