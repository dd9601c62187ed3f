"""The Network view, and that it agrees with the commands."""

import json
import re
from urllib.parse import parse_qsl, urlsplit

import castgraph
import pytest
from castgraph.web import networks
from playwright.sync_api import expect

BOOK = "01-the-tide-mill.txt"
DIARY = (
    """CHAPTER I

I came to the ferry at dusk. I paid Ruth Garth, and I thanked her.

"You are late," said Ruth Garth.

"I walked," I said.

CHAPTER II

I met Simon Lyle on the bank. Simon Lyle greeted Ruth Garth. I followed Simon Lyle home, and I slept.

"""
    + "Ruth Garth waved to Simon Lyle from the boat, and the long afternoon went slowly by.\n\n" * 20
)


@pytest.fixture
def diary(app, tmp_path):
    (tmp_path / "wet-diary").mkdir()
    (book := tmp_path / "wet-diary/text.txt").write_text(DIARY)
    yield castgraph.load(book, corpus="read-diary", lang="en").corpus
    castgraph.drop("read-diary")


def place_of(page):
    return dict(parse_qsl(urlsplit(page.url).query))


def at_rest(page):
    page.wait_for_selector(".network:not([aria-busy]) .chart svg:not(.moving)")
    return page


def centres(page):
    script = "dots => dots.map(own => [own.dataset.id, own.cx.baseVal.value, own.cy.baseVal.value])"
    return {node: (x, y) for node, x, y in at_rest(page).eval_on_selector_all(".chart circle", script)}


@pytest.mark.parametrize("by", ["all", "verbs", "conversation", "window"])
@pytest.mark.parametrize("part", [{}, {"book": BOOK, "chapters": (2, 3)}])
def test_the_app_and_the_page_agree_on_circles_weights_and_passages(app, tmp_path, by, part):
    castgraph.draw(castgraph.network(corpus=app.corpus, by=by, **part), tmp_path / "a.html")
    page = json.loads(re.search('json">(.*)</script>', (tmp_path / "a.html").read_text("utf-8"))[1])
    shown = networks.network(app.corpus, 4, by, **part)
    for own, offline in zip(shown["nodes"], page["nodes"], strict=False):
        assert all(own[key] == offline[key] for key in ("id", "mentions", "circle", "colour"))
    heaviest = page["ties"][-1]
    found = networks.tie_passages(app.corpus, heaviest["source"], heaviest["target"], by, **part)
    # The app shows speeches that follow each other as one passage.
    assert 0 < found["total"] <= heaviest["total"]
    assert found["total"] == heaviest["total"] or by in ("all", "conversation")
    assert all(passage["people"] and "txt" not in passage["title"] for passage in heaviest["passages"])
    assert by != "conversation" or any(passage["quotes"] for passage in heaviest["passages"])


def test_mentions_are_the_casts_in_the_whole_and_in_its_parts(app):
    def counts(**part):
        graph = castgraph.network(corpus=app.corpus, **part)
        return {node: (own["mentions"], own["pronouns"]) for node, own in graph.nodes(data=True)}

    cast = castgraph.cast(corpus=app.corpus).set_index("id")["mentions"]
    assert all(mentions == cast[node] for node, (mentions, _) in counts().items())
    assert counts(book=BOOK, chapters=(1, 99)) == counts(book=BOOK)


def test_a_tie_lists_all_its_passages_which_open_the_book(app, page, diary):
    page.goto(app.address("network", corpus=diary, by="window"))
    page.get_by_label("Search by any name").click()
    page.keyboard.type("garth")
    page.keyboard.press("Enter")
    expect(page.locator("h2")).to_have_text("Ruth Garth")
    expect(page.get_by_role("link", name="Their page")).to_have_attribute("href", re.compile("^/character"))
    page.locator(".rows button").first.click()
    total = int(re.search(r"15 of (\d+)", page.locator("h3", has_text="passages").text_content())[1])
    for shown in range(15, total, 15):
        expect(page.locator(".passage")).to_have_count(shown)
        page.get_by_role("button", name="Show more").click()
    expect(page.locator(".passage")).to_have_count(total)
    page.locator(".passage a").last.click()
    expect(page.locator(".text .within").first).to_be_in_viewport()
    page.go_back()
    expect(page.locator(".passage").last).to_be_in_viewport()
    page.go_back()
    expect(page.locator("h2")).to_have_text("Ruth Garth")


def test_nodes_stay_put_under_the_slider_and_a_drag_is_one_step_back(app, page):
    page.goto(app.address("network"))
    page.get_by_label("Book", exact=True).press("ArrowDown")
    expect(page.locator("h1")).to_have_text("The Tide Mill")
    before, track = centres(page), page.locator(".track").bounding_box()
    page.mouse.move(track["x"] + track["width"] - 8, middle := track["y"] + track["height"] / 2)
    page.mouse.down()
    page.mouse.move(track["x"], middle, steps=12)
    page.mouse.up()
    expect(page.locator("header .note")).to_contain_text("in chapter 1.")
    assert place_of(page)["chapters"] == "1-1"
    assert set() < set(centres(page).items()) < set(before.items())
    page.go_back()
    expect(page.locator("header .note")).not_to_contain_text("in chapter")
    assert centres(page) == before


def test_by_keyboard_alone(app, page):
    page.goto(app.address("network", book=BOOK, name="Otter"))
    expect(page.locator("h2")).to_have_text("Hugh Ashby")
    while page.evaluate("document.activeElement.ariaLabel") != "First chapter":
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator("header .note")).to_contain_text("in chapter 2.")
    expect(page.get_by_label("First chapter")).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator("h2:focus")).to_contain_text("Hugh Ashby and ")
    page.keyboard.press("Escape")
    expect(page.locator(".rows button").first).to_be_focused()


def test_the_slider_steps_from_alias_groups_to_circles(app, page):
    page.goto(app.address("network", mode="names"))
    before, groups = centres(page), page.locator(".communities li").count()
    expect(page.get_by_label("Resolution", exact=True)).to_have_attribute("aria-valuetext", "30 Alias groups")
    page.get_by_label("Resolution", exact=True).press("Home")
    expect(page.get_by_label("Resolution", exact=True)).to_have_attribute(
        "aria-valuetext", "1 Circles of names"
    )
    expect(page.locator("header .note")).to_contain_text("at resolution 1.")
    assert centres(page) == before and page.locator(".communities li").count() < groups
    page.get_by_role("button", name="Margaret", exact=True).click()
    expect(page.locator(".details")).to_contain_text("In its community")
    page.get_by_role("button", name="Characters").click()
    expect(page.locator("h2")).to_have_text("Margaret Ashby")


def test_at_phone_width_the_picture_and_the_choice_are_both_in_view(app, new_page):
    page = new_page(width=375)
    page.goto(app.address("network", book=BOOK))
    page.locator(".rows button").last.click()
    expect(page.locator("h2")).to_be_in_viewport()
    expect(at_rest(page).locator("circle.picked")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_narrator_is_drawn_and_a_correction_redraws(app, page, diary):
    page.goto(app.address("network", corpus=diary, name="person:simon-lyle"))
    expect(page.locator("h1")).to_have_text("Wet Diary")
    expect(page.locator(".chart text", has_text="narrator")).to_be_visible()
    castgraph.rename("Simon Lyle", "Old Simon", corpus=diary)
    expect(page.locator(".chart text", has_text="Old Simon")).to_be_visible()
    expect(page.locator("h2")).to_have_text("Old Simon")
