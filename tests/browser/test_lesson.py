"""What is in view after a press and after a link."""

import pytest
from pages import ROOTS, expect_in_view, expect_stats, field, press, settle, slot
from playwright.sync_api import expect
from support import PROJECT

from bpe_docs.runtime.share import STEP_LINK

LINKS = 'article > p a[href*="#share="]'
# Presses Merge to the end, and returns the steps at which something was out of view or had moved.
STEP_THROUGH = """async () => {
  const find = (selector) => document.querySelector(`.bpe-stage ${selector}`);
  const [merge, faults] = [find('[data-action="next"]'), []];
  const floor = document.querySelector(".md-header").offsetHeight;
  for (let step = 1; !merge.hasAttribute("aria-disabled"); step++) {
    const place = merge.getBoundingClientRect().top;
    merge.click();
    while (find('[data-stat="step"]').textContent != step) await new Promise(requestAnimationFrame);
    const words = find('[data-slot="words"]');
    const said = find('[data-slot="narration"]');
    for (const part of [merge, words, said, find('[data-slot="pairs"]')]) {
      const { top, bottom } = part.getBoundingClientRect();
      if (top < floor || bottom > innerHeight) faults.push([step, "out of view", top, bottom]);
    }
    if (words.scrollHeight > words.clientHeight + 1) faults.push([step, "words cut off"]);
    const shift = Math.abs(merge.getBoundingClientRect().top - place);
    if (step > 1 && shift > 8) faults.push([step, "moved"]);
  }
  return faults;
}"""


@pytest.mark.parametrize("root", ROOTS.values())
def test_the_button_the_leading_pairs_and_the_words_are_in_view_together(phone, held_python, root):
    page = phone(root)
    page.wait_for_selector("[data-python]")
    # Until the reader stirs, blocks off the screen have a guessed height, and a jump misses.
    page.mouse.wheel(0, 100)
    page.wait_for_selector("html:not([data-starting])")
    for preset in PROJECT.presets:
        field(page, "preset").select_option(preset)
        expect(field(page, "text")).to_have_value(PROJECT.presets[preset].text)
        page.locator('[data-action="next"]').evaluate("button => button.scrollIntoView(false)")
        assert page.evaluate(STEP_THROUGH) == [], preset


def test_a_phone_shows_four_pairs_and_the_rest_on_request(phone):
    pairs = slot(phone("en/"), "pairs")
    expect(pairs.locator("tbody tr:visible")).to_have_count(4)
    pairs.get_by_text("10 more pairs").click()
    expect(pairs.locator("tbody tr:visible")).to_have_count(14)


@pytest.mark.parametrize(("motion", "name"), [("no-preference", "bpe-slide"), ("reduce", "none")])
def test_only_a_merge_slides_and_not_if_less_motion_is_asked_for(phone, motion, name):
    page = phone(reduced_motion=motion)
    page.wait_for_selector("button.md-skip", state="attached")  # the simulator's script has run
    side = slot(page, "words").locator(".bpe-side").first
    for step in (1, 2):
        press(page, "next")
        expect_stats(page, step=step)
        expect(side).to_have_css("animation-name", name)
    press(page, "back")
    expect_stats(page, step=1)
    expect(side).to_have_css("animation-name", "none")


def promised(page, link):
    """The state and the part that a link names, once the simulator shows them."""
    fragment, _, part = link.get_attribute("href").partition("#")[2].partition("&at=")
    state = STEP_LINK.read(fragment)
    expect(field(page, "text")).to_have_value(state["text"])
    expect_stats(page, step=state["step"])
    settle(page)
    parts = {"pairs": ".bpe-winner", "word": ".bpe-chips", "corpus": "textarea", "": ".bpe-words"}
    return page.locator(f'[data-part="{part or "stage"}"] {parts[part]}').first


def test_on_a_phone_each_link_lands_on_its_part_and_leads_back(phone, host):
    page = phone()
    page.click('[data-action="answer"][data-value="0.0"]')
    expect(slot(page, "verdict0")).not_to_be_empty()
    links = [*page.locator(LINKS).all(), slot(page, "verdict0").get_by_role("link")]
    assert len(links) > 12
    for number, link in enumerate(links):
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        place = link.bounding_box()["y"]
        link.click()
        expect_in_view(promised(page, link))
        way_back = page.locator(".bpe-return:visible")
        expect(way_back).to_be_in_viewport()
        way_back.click() if number % 2 else page.go_back()
        expect(link).to_be_focused()
        page.wait_for_timeout(100)  # for the browser's own scrolling
        assert link.bounding_box()["y"] == pytest.approx(place, abs=2)
        expect(way_back).to_have_count(0)
    assert page.url == host.url


def test_after_two_links_back_returns_to_the_second_and_then_leaves(phone, host):
    page = phone("steps/")
    page.goto(host.url)
    page.wait_for_selector("[data-python]")
    for link in (page.locator(LINKS).nth(1), page.locator(LINKS).nth(8)):
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        place = link.bounding_box()["y"]
        link.tap()
        expect_in_view(promised(page, link))
    page.locator('.md-header [for="__drawer"]').tap(trial=True)  # the button does not cover it
    page.go_back()
    expect(link).to_be_focused()
    page.wait_for_timeout(100)  # for the browser's own scrolling
    assert link.bounding_box()["y"] == pytest.approx(place, abs=2)
    page.go_back()
    expect(page).to_have_url(host.url + "steps/")


def test_a_damaged_links_message_is_in_view(phone):
    page = phone("#share=1&corpus=low+5&check=0000")
    expect_in_view(page.locator(".bpe-note .bpe-error:visible"))


def test_the_projector_is_two_presses_of_tab_away(visit):
    page = visit("en/")
    page.wait_for_selector("button.md-skip", state="attached")
    for key in ("Tab", "Tab", "Enter", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator('.bpe-projector [data-stat="step"]')).to_have_text("1")


def test_on_a_wide_screen_the_simulator_changes_beside_the_sentence(visit):
    page = visit("en/", width=1440, height=900)
    page.wait_for_selector("[data-python]")
    for link in page.locator(LINKS).all():
        link.evaluate("link => link.scrollIntoView({block: 'center'})")
        place = page.evaluate("scrollY")
        link.click()
        expect_in_view(promised(page, link))
        expect(link).to_be_focused()
        assert page.evaluate("scrollY") == place


def test_every_step_as_tables_opens_the_preset_that_is_shown(visit, host):
    page = visit("en/")
    field(page, "preset").select_option("cs336")
    press(page, "next")
    expect_stats(page, step=1)
    page.get_by_role("link", name="See every step as tables").click()
    expect(page).to_have_url(host.url + "en/steps/cs336/#step-1")
