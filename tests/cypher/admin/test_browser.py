import shutil
from urllib.parse import urlsplit

import pytest
from castgraph.cypher.server import state
from castgraph.cypher.write.writer import write_corpus
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")
def test_log_in_follow_the_guide_and_see_the_graph(db, run, graph):
    corpus = 'Tom & Jerry\'s \\u "100%" #1+'
    write_corpus(db, corpus, {}, graph.items())
    address = run("browse", "Фёдор", "--no-open").stdout.strip()
    assert state.password() not in address
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.set_viewport_size({"width": 1400, "height": 1000})
        hosts = set()
        page.on("response", lambda response: hosts.add(urlsplit(response.url).hostname))
        page.on("requestfailed", lambda r: r.failure == "csp" or hosts.add(urlsplit(r.url).hostname))
        page.goto(address)
        page.get_by_test_id("password").fill(state.password())
        page.get_by_test_id("connect").click()
        guide = page.get_by_test_id("carousel").filter(has=page.locator("pre.runnable"))
        expect(guide).to_contain_text("castgraph")
        run_button, top_frame = page.get_by_test_id("editor-Run").first, page.get_by_test_id("frame").first
        characters = top_frame.locator("g.node circle[fill='#F79767']")

        run_button.click()  # the query that `browse` filled in
        expect(characters).to_have_count(2)
        expect(top_frame.locator("g.node").filter(has_text="Фёдор")).to_have_count(1)

        guide.get_by_test_id("nextSlide").first.click()
        guide.locator("pre.runnable", has_text="Start here").click()
        run_button.click()
        expect(top_frame).to_contain_text('"who": "c1"')

        page.get_by_test_id("navigationFavorites").click()
        page.get_by_text("castgraph", exact=True).first.click()
        page.get_by_text("ego: A character").first.click()
        run_button.click()
        expect(characters).to_have_count(3)
    assert hosts - {None} == {"127.0.0.1"}
