import shutil

import pytest
from pages import EDITED, expect_stats, field, press, slot
from playwright.sync_api import expect


@pytest.mark.firefox
def test_the_lesson_in_firefox(playwright, host):
    path = shutil.which("firefox") or shutil.which("firefox-esr")
    assert path, "Firefox is not on the PATH"
    browser = playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    emulations = ("color_scheme", "reduced_motion", "forced_colors", "contrast")  # too new for ESR
    page = browser.new_page(**dict.fromkeys(emulations, "null"))
    page.goto(host.url)
    press(page, "next", 15)
    expect_stats(page, tokens=16, vocabulary=26)
    field(page, "text").fill(EDITED)
    expect(page.locator(".bpe-winner")).to_contain_text("l+o")
    for choice in ("0.1", "1.2", "2.0"):
        page.click(f'[data-action="answer"][data-value="{choice}"]')
    expect(slot(page, "score")).to_contain_text("3/3")
    browser.close()
