import shutil

import pytest
from castgraph.pictures import draw
from playwright.sync_api import sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")


@pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
def test_search_and_click_offline(cast, tmp_path):
    path = tmp_path / "a.html"
    draw(cast, path, title="<i>The Mill</i>")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM).new_page(offline=True)
        requests, faults = [], []
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.goto(path.as_uri())
        assert page.inner_text("h1") == "<i>The Mill</i>"

        page.mouse.click(**page.evaluate("network.edges('[weight = 2]')[0].renderedMidpoint()"))
        assert page.inner_text("h2").startswith("Ольга Седова and </script><b>Clara")
        assert page.inner_text("blockquote").splitlines() == ["Ada <img src=x> waved.", "mill.txt, One"]

        page.mouse.click(**page.evaluate("network.nodes()[0].renderedPosition()"))
        assert "Ada Thorne, Bádger" in page.inner_text("#details")

        page.fill("#search", "badger")
        assert page.locator("button").all_text_contents() == ["Ada Thorne70"]
    assert (requests, faults) == ([path.as_uri()], [])
