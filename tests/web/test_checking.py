"""Checking a chapter and auditing, as a reader does it."""

import castgraph
import pytest
from playwright.sync_api import expect

YARD = """Ruth Garth and Simon Lyle stood in the yard. Edith Cobb leaned on the gate.

"Is it going to rain?" asked Ruth.

"Not before noon," said Simon.

"Then we can cart the hay," said Ruth.

"If the wheel holds," said Simon.

Edith laughed. It never holds, she told them.
"""


@pytest.fixture
def yard(app, page, tmp_path):
    (path := tmp_path / f"{tmp_path.name}.txt").write_text(YARD, encoding="utf-8")
    corpus = castgraph.load(path, workers=1).corpus
    page.goto(app.address("book", corpus=corpus))
    page.wait_for_selector(".text")
    return corpus


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_a_quick_typist_checks_a_chapter_and_loses_no_key(page, yard):
    press(page, "n", "y", "Enter", *"edi", "Enter", "y", "y", "h", *"edi", "Enter", "y", "c")
    expect(page.locator(".settings")).to_contain_text("✓ Checked", timeout=30_000)
    said = castgraph.quotes(corpus=yard)
    assert said.speaker.tolist() == ["Ruth Garth", "Edith Cobb", "Ruth Garth", "Simon Lyle"]
    assert said.checked.all() and said.addressees[3] == ["Edith Cobb"]


def test_enter_gives_nothing_away_and_z_stays_within_the_visit(page, yard):
    castgraph.set_speaker(1, "Edith", corpus=yard)
    expect(page.locator(".speaker b").first).to_contain_text("Edith")
    page.locator(".speech").nth(1).click()
    expect(page.locator(".panel .who")).to_have_text("Simon Lyle")
    press(page, "Enter", "Enter", *"rtuh", "Enter", "Escape", "z")
    expect(page.locator("#notice")).to_contain_text("Nothing from this visit")
    assert len(castgraph.corrections(yard)) == 1
    page.locator(".speech").nth(1).click()
    page.get_by_role("button", name="No speech").click()
    for key, count in (("j", 3), ("z", 4), ("Shift+Z", 3)):
        press(page, key)
        expect(page.locator(".text .speaker")).to_have_count(count)
    expect(page.locator("body.correcting")).to_have_count(0)
    page.get_by_role("link", name="Corrections").click()
    expect(page.locator("tbody tr").last).to_contain_text("Edith Cobb says “Is it going to rain")
    page.locator("tbody a").last.click()
    expect(page.locator(".text .within")).to_contain_text("going to rain")


def test_selected_words_become_a_speech_and_a_scene_is_corrected(page, yard):
    page.locator(".text p").last.evaluate("""line => {
      const words = [...line.childNodes].find(own => own.textContent.includes("It never"));
      const start = words.textContent.indexOf("It never");
      getSelection().setBaseAndExtent(words, start, words, start + 14);
      line.click();
    }""")
    page.get_by_role("option", name="Edith Cobb").click()
    expect(page.locator(".speech").last).to_have_text("It never holds")
    page.locator(".speech").nth(2).click()
    page.get_by_role("button", name="A new scene").click()
    expect(page.locator(".scene")).to_have_count(2)
    page.get_by_role("button", name="Simon is not in scene 2").click()
    expect(page.locator(".scene").last).not_to_contain_text("Simon")
    page.get_by_role("button", name="Add someone to scene 2").click()
    page.get_by_role("dialog").get_by_role("option", name="Simon Lyle").click()
    expect(page.locator(".scene").last).to_contain_text("Simon")


def test_someone_set_to_none_of_these_is_found_again(app, page, yard):
    castgraph.set_kind("Edith", "other", corpus=yard)
    page.goto(app.address("cast", corpus=yard, kind="other"))
    page.locator("summary", has_text="Edith").click()
    page.get_by_label("Kind of Edith Cobb").select_option("person")
    expect(page.locator("#notice")).to_contain_text("of the kind person")


def test_an_audit_and_a_proposal_by_keys(app, page, yard):
    page.goto(app.address("audit", corpus=yard))
    page.wait_for_selector(".case mark")
    press(page, "y", "y", "n", "y")
    expect(page.locator("main li")).to_contain_text("3 of 4 right")
    castgraph.propose("kind", "Edith", "other", reason="<b>a cow</b>", model="m", corpus=yard)
    page.get_by_role("link", name="Doubts").click()
    expect(page.locator("main")).to_contain_text("the model m disagrees: <b>a cow</b>")
    press(page, "n")
    expect(page.locator("#notice")).to_contain_text("a person? No")
    assert "Edith Cobb" not in castgraph.cast(corpus=yard).name.tolist()
