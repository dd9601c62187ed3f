"""The app by mouse, by keyboard alone and at phone width."""

import re

import castgraph
import pytest
from playwright.sync_api import expect

HOSTILE = "<img src=x onerror=alert(1)><script>alert(2)</script>"
FERRY = f"""CHAPTER I

Ruth Garth kept the ferry at Saltby. She rose early, and she was proud of her boat.

Simon Lyle came down to the water with a sack. 𝔖 was painted on the sack, and under it {HOSTILE}

"Will you take me over?" asked Simon.

"I will take you for a penny," said Ruth.

CHAPTER II

Twenty years went by. Ruth had a boat of her own now, and Simon was old.

"Your mother charged a penny," said Simon.

"I charge two," said Ruth.

Simon paid. Simon was the uncle of Edith Marsh, whom he called Magpie.

CHAPTER III

I crossed that summer with a heavy trunk, and I paid my twopence. I have never been back.
"""


@pytest.fixture
def ferry(server, tmp_path):
    (path := tmp_path / f"{tmp_path.name}.txt").write_text(FERRY, encoding="utf-8")
    return castgraph.load(path, workers=1).corpus


def mark(page, words, number=0):
    return page.locator(".text .mention", has_text=re.compile(f"^{words}$")).nth(number)


def test_by_mouse_a_namesake_becomes_someone_new_and_a_second_tab_follows(app, page, ferry, tmp_path):
    page.goto(app.address("book", corpus=ferry, chapter=2))
    second = page.context.new_page()
    second.goto(app.address("cast", corpus=ferry))
    page.bring_to_front()
    mark(page, "Ruth").click()
    expect(page.locator(".panel .who")).to_have_text("Ruth Garth")
    page.get_by_label("In chapters").check()
    page.get_by_role("combobox", name="Type a name").click()
    page.keyboard.type("Young Ruth")
    page.get_by_role("option", name="Someone new").click()
    expect(page.locator(".panel .who")).to_have_text("Young Ruth")
    expect(page.locator(".text .speaker[data-who='person:young-ruth']")).to_have_count(1)

    second.bring_to_front()
    expect(second.locator("summary", has_text="Young Ruth")).to_be_visible()
    assert castgraph.quotes("Young Ruth", corpus=ferry)["text"].tolist() == ['"I charge two,"']
    castgraph.export(tmp_path / "tables", ferry)
    assert "Young Ruth" in (tmp_path / "tables" / "names.csv").read_text(encoding="utf-8")

    second.get_by_role("link", name="Corrections").click()
    second.get_by_role("button", name="Undo:").click()
    page.bring_to_front()
    expect(page.locator(".panel .who")).to_have_text("Ruth Garth")
    assert castgraph.corrections(ferry).empty


def test_by_keyboard_alone(app, page, ferry):
    page.goto(app.address("book", corpus=ferry))
    page.wait_for_selector(".text")
    for _ in range(3):
        page.keyboard.press("j")
    expect(page.locator(".chosen")).to_have_text("She")
    page.keyboard.press("Enter")
    page.keyboard.type("sim")
    page.keyboard.press("Enter")
    expect(page.locator(".panel .who")).to_have_text("Simon Lyle")
    expect(mark(page, "She")).to_be_focused()
    expect(page.locator("#notice")).to_contain_text("Undo")
    page.keyboard.press("z")
    expect(page.locator(".panel .who")).to_have_text("Ruth Garth")

    page.keyboard.press("]")
    expect(page.locator("h1")).to_have_text("CHAPTER II")
    page.keyboard.press("/")
    page.keyboard.type("lyle")
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Simon Lyle")
    page.go_back()
    expect(page.locator("h1")).to_have_text("CHAPTER II")


def test_a_held_key_stays_within_safaris_limit_on_changes_of_address(app, page):
    page.goto(app.address("book"))
    page.wait_for_selector(".text")
    # As Safari does, but sooner.
    page.evaluate("""() => {
      let left = 5;
      for (const name of ["pushState", "replaceState"]) {
        const change = history[name].bind(history);
        history[name] = (...given) => {
          if (left-- <= 0) throw new DOMException("Too often", "SecurityError");
          change(...given);
        };
      }
      window.allow = count => (left = count);
    }""")
    for _ in range(12):
        page.keyboard.down("j")
    page.keyboard.up("j")
    expect(page.locator(".panel .who")).to_be_visible()
    chosen = page.locator(".chosen").evaluate("mark => mark.parentNode.textContent + mark.offsetLeft")
    page.evaluate("allow(0)")
    page.keyboard.press("j")
    page.keyboard.press("k")
    with page.expect_navigation():
        page.evaluate("allow(1)")
    page.reload()
    assert page.locator(".chosen").evaluate("mark => mark.parentNode.textContent + mark.offsetLeft") == chosen
    page.evaluate("history.pushState = () => { throw new DOMException('Too often', 'SecurityError'); }; 0")
    page.get_by_role("link", name="Corrections").click()
    expect(page).to_have_title(re.compile("^Corrections"))


def test_marks_are_underlined_without_the_shorthand_that_safari_ignores(app, page):
    styles = (
        page.request.get(f"{app.origin}/pictures/marks.css").text(),
        page.request.get(f"{app.origin}/static/text.css").text(),
    )
    assert set(re.findall(r"text-decoration: ([^;]+)", "".join(styles))) <= {"none", "underline"}
    page.goto(app.address("book"))
    expect(page.locator(".text .pronoun[style]").first).to_have_css("text-decoration-line", "underline")


def test_a_speech_and_a_narrator_are_corrected(app, page, ferry):
    page.goto(app.address("book", corpus=ferry))
    page.locator(".speaker").first.click()
    page.get_by_role("option", name="Ruth Garth").click()
    expect(page.locator(".speaker b").first).to_contain_text("Ruth")
    page.goto(app.address("book", corpus=ferry, chapter=3))
    page.locator("[data-key=narrator]").click()
    page.keyboard.type("Edith")
    page.keyboard.press("Enter")
    expect(page.locator("[data-key=narrator]")).to_contain_text("Edith")
    assert castgraph.corrections(ferry)["action"].tolist() == ["speaker", "narrator"]


def test_the_cast_is_split_merged_and_renamed(app, page, ferry):
    page.goto(app.address("character", corpus=ferry, name="Ruth"))
    page.get_by_role("button", name="Rename…").click()
    page.keyboard.type(HOSTILE)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text(HOSTILE)
    page.get_by_role("link", name="Cast").click()
    page.locator("summary", has_text="Simon Lyle").click()
    page.get_by_role("button", name="Split off Simon Lyle").click()
    expect(page.locator("summary b", has_text="Simon")).to_have_count(2)
    page.get_by_role("button", name="Merge with…").first.click()
    page.keyboard.type("Simon")
    page.keyboard.press("Enter")
    expect(page.locator("summary b", has_text="Simon")).to_have_count(1)


def test_the_list_shows_a_correction_that_is_not_in_force(app, page, ferry):
    castgraph.split("Simon Lyle", "Simon", corpus=ferry)
    page.goto(app.address("character", corpus=ferry, name="Simon"))
    page.get_by_role("button", name="Rename…").click()
    page.keyboard.type("Ruth Garth")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("ruth-garth%3A2"))
    expect(page.locator("body.correcting")).to_have_count(0)
    page.get_by_role("link", name="Corrections").click()
    page.get_by_role("button", name="Undo: Simon is not").click()
    expect(page.locator("td .fault")).to_contain_text("now counted with Simon Lyle")


def test_a_doubt_is_answered_from_the_keyboard(app, page, tmp_path):
    corpus = castgraph.load(
        castgraph.corpora().set_index("name")["paths"][app.corpus], corpus=tmp_path.name
    ).corpus
    _, second, *_ = castgraph.suggest(corpus).itertuples()
    page.goto(app.address("doubts", corpus=corpus))
    page.wait_for_selector(".passage")
    page.keyboard.press("s")
    expect(page.locator("h1")).to_have_text(second.question)
    page.keyboard.press("n")
    expect(page.locator("#notice")).to_contain_text(f"{second.question} No")
    assert castgraph.corrections(corpus)["note"].tolist() == ["suggested"]


def test_the_text_is_whole_and_stays_text_and_nothing_is_given_away(app, page, ferry):
    page.goto(app.address("book", corpus=ferry))
    told = FERRY.split("CHAPTER I\n")[1].split("CHAPTER II\n")[0].strip().split("\n\n")
    expect(page.locator(".text p")).to_have_text(told)
    assert not page.locator("main img, main script").count()
    mark(page, "Simon", 0).click()
    expect(page.locator(".panel dl")).to_contain_text("uncle of")
    page.get_by_label("Only what I have read").check()
    expect(page.locator(".panel dl")).to_contain_text("Simon Lyle (1)")
    expect(page.locator(".panel")).not_to_contain_text("Edith")
    assert not page.locator(".panel a[href*=character]").count()
    page.get_by_role("combobox", name="Type a name").fill("Ed")
    expect(page.locator(".choices li")).to_have_text(["Someone new: Ed"])


def test_a_passage_opens_the_book_at_its_place(app, page):
    page.goto(app.address("character", name="Otter", of="names", other="Otter"))
    page.locator(".passage figcaption a").last.click()
    expect(page.locator("h1")).to_have_text("CHAPTER II")
    expect(page.locator(".text .focus")).to_have_text("Otter")
    expect(page.locator(".text .focus")).to_be_in_viewport()


@pytest.mark.parametrize("scheme", [None, "dark"])
def test_every_view_fits_a_phone(app, new_page, scheme):
    page = new_page(375, scheme)
    for view, place in [
        ("cast", {}),
        ("doubts", {}),
        ("audit", {}),
        ("network", {}),
        ("character", {"name": "Peggy"}),
        ("book", {}),
    ]:
        page.goto(app.address(view, **place))
        page.wait_for_selector("main h1")
        expect(page.locator("[aria-busy]")).to_have_count(0)
        expect(page.locator(".fault")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") <= 375, view
    red = int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])
    assert (red > 128) == (scheme != "dark")
    mark(page, "Hugh").click()
    expect(page.locator(".panel .who")).to_be_in_viewport()
