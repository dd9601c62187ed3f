"""Neo4j Browser in Chromium, as a newcomer uses it."""

import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import castgraph
import pytest
from castgraph.cypher.library import query_names
from castgraph.cypher.server import state
from castgraph.cypher.write.writer import write_corpus
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
CHARACTERS = "g.node circle[fill='#F79767']"
NO_ANSWER = re.compile(r"no records|Nothing found|is called “|has no communities|ERROR")
ODD_NAME = 'Tom & Jerry\'s \\u "100%"; #1+ $&'

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")


class Browser:
    def __init__(self, page):
        self.page = page
        self.guide = page.get_by_test_id("guidesDrawer")
        self.frames = page.get_by_test_id("frame")

    def log_in(self, address, password):
        assert password not in address
        self.page.goto(address)
        self.page.get_by_test_id("password").fill(password)
        self.page.get_by_test_id("connect").click()
        expect(self.page.get_by_text("Connected to Neo4j")).to_be_attached()
        if "start.html" in address:
            expect(self.page.get_by_test_id("rawParamData")).to_be_attached()

    def answer(self, ask):
        """The frame that comes of asking, once it is complete."""
        self.frames.evaluate_all("frames => frames.forEach(frame => frame.dataset.old = '')")
        ask()
        frame = self.page.locator("[data-testid=frame]:not([data-old])").first
        done = "[data-testid=frame-loaded-contents], [data-testid=rawParamData], :text('ERROR')"
        expect(frame.locator(done).first).to_be_attached()
        return frame.get_by_test_id("frameContents")

    def run_editor(self):
        return self.answer(self.page.get_by_test_id("editor-Run").first.click)

    def run_box(self, name):
        return self.answer(self.guide.locator("pre.runnable", has_text=f"// {name}:").locator("i").click)

    def type_in(self, parameter, text):
        field = self.guide.locator(f"input[data-sets={parameter}]")
        field.fill(text)
        self.answer(lambda: field.press("Enter"))

    def turn_to(self, name):
        """The next slide that has this query."""
        expect(self.guide.locator("pre.runnable").first).to_be_visible()
        while not self.guide.locator("pre.runnable", has_text=f"// {name}:").count():
            self.guide.get_by_test_id("guideNextSlide").click()

    def open_favourites(self):
        expect(self.guide).to_be_visible()
        self.page.get_by_test_id("navigationFavorites").click()


@pytest.fixture
def browser():
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET).new_page()
        page.set_viewport_size({"width": 1440, "height": 900})
        hosts = set()
        page.on("response", lambda response: hosts.add(urlsplit(response.url).hostname))
        page.on("requestfailed", lambda r: r.failure == "csp" or hosts.add(urlsplit(r.url).hostname))
        yield Browser(page)
    assert hosts - {None} == {"127.0.0.1"}


@pytest.fixture
def two_corpora(db, graph):
    castgraph.load(Path(__file__).parents[3] / "examples", corpus="browsed mill", workers=1)
    write_corpus(db, ODD_NAME, {"resolutions": [2.5, 10.0]}, graph.items())
    yield
    castgraph.drop("browsed mill")


def address(run, *arguments, env=None):
    return run("browse", "--no-open", *arguments, env=env).stdout.strip()


def check(contents, cypher):
    """It must be an answer, and about the corpus that was not loaded last."""
    if ":param" not in cypher:
        expect(
            contents.locator("tbody tr, g.node").first.or_(contents.get_by_text(NO_ANSWER))
        ).to_be_attached()
    text = contents.text_content()
    assert text and not NO_ANSWER.search(text), (cypher[:60], text)
    assert not re.search("Vane|Orme|Nell|Saltby", text), (cypher[:60], text)


def test_every_guide_box_and_favourite_has_an_answer(browser, run, two_corpora):
    browser.log_in(address(run, "--corpus", "browsed mill"), state.password())
    expect(browser.run_editor().locator(CHARACTERS)).to_have_count(8)
    assert "diameter" not in browser.page.get_by_test_id("stream").text_content()
    boxes, onward = browser.guide.locator("pre.runnable"), browser.guide.get_by_test_id("guideNextSlide")
    expect(boxes.first).to_be_visible()
    asked = 0
    while True:
        for box in boxes.all():
            check(browser.answer(box.locator("i").click), box.text_content())
            asked += 1
        if not onward.count() or onward.is_disabled():
            break
        onward.click()
    assert asked > 30

    browser.open_favourites()
    browser.page.get_by_text("castgraph", exact=True).first.click()
    for title in ("(Start here)", *(f"{name}: " for name in query_names())):
        browser.page.get_by_text(re.compile(f"^{re.escape(title)}")).first.click()
        check(browser.run_editor(), ":param" if title == "(Start here)" else title)


def test_a_reader_chooses_a_name_a_rung_and_another_corpus(browser, run, two_corpora):
    browser.log_in(address(run, "Фёдор"), state.password())
    expect(browser.run_editor().locator(CHARACTERS)).to_have_count(2)
    browser.turn_to("aliases")
    expect(browser.run_box("aliases")).to_contain_text("Фёдор")

    browser.guide.get_by_test_id("pagination-1").click()
    browser.type_in("who", "nell's")
    browser.turn_to("network")
    expect(browser.run_box("path").locator(CHARACTERS)).to_have_count(3)
    browser.page.locator("[data-testid=activeEditor] textarea").fill(":param min_weight => 3")
    browser.run_editor()
    expect(browser.run_box("network").locator("g.relationship title")).to_have_text(["weight 9", "weight 4"])
    browser.turn_to("ladder")
    expect(browser.run_box("ladder").get_by_text("up to")).to_have_text(["up to 10", "up to 2.5"])
    expect(browser.run_box("community").locator("tbody tr")).to_have_count(2)
    browser.type_in("resolution", "2.5")
    expect(browser.run_box("community").locator("tbody tr")).to_have_count(3)

    browser.guide.get_by_test_id("pagination-1").click()
    browser.type_in("corpus", "browsed")
    browser.turn_to("aliases")
    expect(browser.run_box("aliases")).to_contain_text("Margaret Ashby")


@pytest.fixture(scope="module")
def second_server(server, run, tmp_path_factory):
    """The variables that name it, and its site."""
    home = tmp_path_factory.mktemp("second")
    own = {"CASTGRAPH_HOME": str(home)}
    try:
        run("db", "start", env=own)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("CASTGRAPH_HOME", str(home))
            second, password = state.running_server(), state.password()
        yield {"NEO4J_URI": second.uri, "NEO4J_PASSWORD": password}, second.site
    finally:
        run("db", "stop", env=own)


@pytest.fixture(scope="module")
def elsewhere(second_server, run):
    env, _ = second_server
    run("load", Path(__file__).parents[3] / "examples", "--corpus", "elsewhere", env=env)
    yield second_server
    run("drop", "--corpus", "elsewhere", env=env)


@pytest.mark.parametrize("page", ["/browser/", "/browser/castgraph/start.html"])
def test_the_first_query_on_another_server(browser, run, elsewhere, page):
    env, site = elsewhere
    browser.log_in(address(run, "--site", site + page, env=env), env["NEO4J_PASSWORD"])
    picture = browser.run_editor()
    expect(picture.locator("g.node")).to_have_count(8)
    expect(picture).to_contain_text("Margaret")


def test_favourites_follow_the_user_to_another_port(browser, run, harbour, elsewhere):
    browser.log_in(address(run, "--corpus", harbour), state.password())
    browser.page.locator("[data-testid=activeEditor] textarea").press("Control+a")
    browser.page.keyboard.insert_text("// My own question\nRETURN 1")
    browser.run_editor()
    saved = browser.page.context.cookies()
    browser.page.get_by_test_id("frame-Favorite").first.click()
    for _ in range(300):
        if browser.page.context.cookies() != saved:
            break
        browser.page.wait_for_timeout(100)

    env, site = elsewhere
    browser.log_in(
        address(run, "--site", f"{site}/browser/castgraph/start.html", env=env), env["NEO4J_PASSWORD"]
    )
    browser.open_favourites()
    expect(browser.page.get_by_text("My own question")).to_have_count(1)
