import io
import re

import pytest
from pages import EDITED, ROOTS, copied_link, expect_stats, field, press, settle, slot
from playwright.sync_api import expect
from pypdf import PdfReader
from support import WORDS


def in_english(link):
    return link.replace("/bpe/", "/bpe/en/")


def answer(page, position):
    page.locator('[data-action="answer"]').nth(position).click()
    expect(slot(page, "verdict")).not_to_be_empty()


def start_set(page, seed):
    field(page, "seed").fill(str(seed))
    press(page, "start")
    expect(page.locator("[data-slot=score], [data-slot=key] h2")).to_contain_text(str(seed))


def test_a_vietnamese_link_opens_the_same_in_a_clean_english_profile(visit):
    page = visit()
    field(page, "text").fill(EDITED + "\nviệt 2")
    press(page, "next", 4)
    page.locator('[data-open="tools"] summary').click()
    field(page, "tie").select_option("oldest")
    link = copied_link(page)
    settle(page)
    other = visit(in_english(link))
    expect(field(other, "text")).to_have_value(EDITED + "\nviệt 2")
    expect(field(other, "tie")).to_have_value("oldest")
    expect_stats(other, step=4)
    assert (
        slot(other, "words").locator("td").all_inner_texts()
        == slot(page, "words").locator("td").all_inner_texts()
    )


def test_a_link_leaves_the_visitors_own_corpus(visit, host):
    link = copied_link(visit())
    page = visit()
    field(page, "text").fill("go 1")
    expect_stats(page, tokens=3)
    page.goto(link)
    expect_stats(page, tokens=95)
    page.goto(host.url)
    expect_stats(page, tokens=3)


@pytest.mark.parametrize("path", ["en/", "en/practice/"])
def test_a_bad_link_gets_a_message_and_the_default_page(visit, path):
    link = copied_link(visit(path))
    for bad, problem in ((link[:-12], "link_damaged"), (link + "a" * 20_000, "link_oversized")):
        page = visit(bad)
        expect(slot(page, "link_message")).to_have_text(WORDS["en"].text("problems." + problem))
        expect(page.locator(".bpe-words").first).to_be_visible()


@pytest.mark.parametrize("language", ROOTS)
def test_the_printed_key_agrees_with_the_practice_page(visit, language):
    sheet = visit(ROOTS[language] + "worksheet/")
    start_set(sheet, 4821)
    printed = [
        page.extract_text()
        for page in PdfReader(io.BytesIO(sheet.pdf(prefer_css_page_size=True))).pages
    ]
    assert len(printed) == 3
    key = slot(sheet, "key").locator(".bpe-letter").all_inner_texts()
    assert all(
        f"{number}.{letter}" in "".join(printed[2].split()) for number, letter in enumerate(key, 1)
    )
    page = visit(ROOTS[language] + "practice/")
    start_set(page, 4821)
    for letter, asked in zip(
        key, slot(sheet, "sheet").locator(".bpe-ask").all_text_contents(), strict=True
    ):
        expect(page.locator(".bpe-ask")).to_have_text(asked)
        answer(page, "ABC".index(letter))
        press(page, "next")
    expect(slot(page, "score")).to_contain_text("6/6")


def test_a_miss_is_named_comes_back_and_leads_to_the_simulator(visit):
    wrong = (
        "ABC".index(visit("en/worksheet/").locator(".bpe-solution .bpe-letter").first.inner_text())
        + 1
    ) % 3
    page = visit("en/practice/")
    answer(page, wrong)
    page.reload()
    expect(slot(page, "verdict")).to_contain_text("Not quiteYou ")
    expect(slot(page, "score")).to_contain_text("0/7")
    words = page.locator(".bpe-words .bpe-chips").all_text_contents()
    slot(page, "verdict").get_by_role("link").click()
    expect(slot(page, "words").locator(".bpe-chips")).to_have_text(words)
    page.go_back()
    press(page, "clear")
    expect(slot(page, "score")).to_contain_text("0/6")


def test_a_practice_link_gives_the_same_questions_in_either_language(visit):
    page = visit("practice/")
    start_set(page, 77)
    other = visit(in_english(copied_link(page)))
    expect(slot(other, "score")).to_contain_text("Set 77")
    table = page.locator(".bpe-words td").all_text_contents()
    expect(other.locator(".bpe-words td")).to_have_text(table)
    press(other, "carry")
    expect(other.locator(".bpe-exercise").first.locator("td")).to_have_text(table)


def test_practice_on_ones_own_corpus(visit):
    page = visit("en/practice/")
    page.get_by_text("Use your own corpus").click()
    for text, where, said in (
        ("low five", "message", "Line 1"),
        ("a 1", "question", "too small"),
        (EDITED, "question", "widest"),
    ):
        field(page, "text").fill(text)
        press(page, "start")
        expect(slot(page, where)).to_contain_text(said)


def test_a_new_set_on_a_links_corpus_survives_a_reload_and_leaves_ones_own(visit, host):
    page = visit("en/practice/")
    start_set(page, 5)
    page.goto(copied_link(visit("en/practice/")))
    expect(slot(page, "score")).to_contain_text("Set 1")
    start_set(page, 6)
    page.wait_for_url(re.compile("seed=6"))
    page.reload()
    expect(slot(page, "score")).to_contain_text("Set 6")
    page.goto(host.url + "en/practice/")
    expect(slot(page, "score")).to_contain_text("Set 5")
