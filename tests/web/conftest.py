"""The app as `castgraph read` serves it, and Chromium on it."""

import shutil
import subprocess
import sysconfig
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import castgraph
import pytest
from playwright.sync_api import expect, sync_playwright

EXAMPLES = Path(__file__).parents[2] / "examples"
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-sync"]


class App(NamedTuple):
    origin: str
    token: str
    # The examples, which tests only read.
    corpus: str

    def address(self, view, **place):
        return f"{self.origin}/{view}?{urlencode({'corpus': self.corpus} | place)}"


@pytest.fixture(scope="package")
def app(server):
    corpus = castgraph.load(EXAMPLES, corpus="read-examples").corpus
    command = [Path(sysconfig.get_path("scripts"), "castgraph"), "read", "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        address = urlsplit(process.stdout.readline().strip())
        yield App(f"http://{address.netloc}", address.fragment, corpus)
        process.terminate()


@pytest.fixture(scope="module")
def chromium():
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)


@pytest.fixture
def new_page(app, chromium):
    """A page that has the key. The test fails on a script's error, or a request to anywhere else."""
    faults, contexts = [], []

    def new_page(width=1300, scheme="light"):
        contexts.append(chromium.new_context(viewport={"width": width, "height": 800}, color_scheme=scheme))
        contexts[-1].on("weberror", lambda error: faults.append(error.error))
        contexts[-1].on(
            "request", lambda sent: sent.url.startswith((app.origin, "data:")) or faults.append(sent.url)
        )
        page = contexts[-1].new_page()
        page.goto(f"{app.address('corrections')}#{app.token}")
        page.wait_for_selector("main h1")
        return page

    yield new_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()
