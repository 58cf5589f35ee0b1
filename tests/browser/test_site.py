import re
import unicodedata

import pytest
from pages import EDITED, ROOTS, expect_stats, field, press, slot
from playwright.sync_api import expect
from support import WORDS, bpe_docs, edit

CONTROLLED = "navigator.serviceWorker.controller !== null"


def wait_until(page, condition):
    """Polled from here, since the page's policy forbids the eval that Playwright would use."""
    for _ in range(600):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(100)
    pytest.fail(condition)


def cached(page):
    listing = "async name => (await (await caches.open(name)).keys()).map(r => r.url)"
    return [url for name in page.evaluate("caches.keys()") for url in page.evaluate(listing, name)]


@pytest.mark.parametrize("language", ROOTS)
def test_the_real_tokenizer_pages_controls(visit, host, language):
    page, words = visit(ROOTS[language] + "real-tokenizer/"), WORDS[language]

    def figure(name):
        return page.locator(f'[data-figure="{name}"]')

    field(page, "language").select_option("en")
    field(page, "size").fill("8")
    expect(slot(figure("coverage"), "result")).to_contain_text(words.number(4000 * 768))
    field(page, "share").fill("6")
    expect(slot(figure("scarcity"), "result")).to_contain_text("50%")
    field(figure("domains"), "text").fill("§")
    expect(figure("domains").locator(".bpe-bar")).to_have_text(
        [words.text("common.tokens", n=2)] * 2
    )
    field(figure("units"), "text").fill("ệ")
    expect(figure("units")).to_contain_text("E1BB87")
    expect(figure("units")).to_contain_text(words.text("units.code_points", n=3))
    assert not any("pyodide" in path for path, _, _ in host.log)


def test_the_language_switch_stays_on_the_page(visit, host):
    page = visit("steps/overlap/#step-2")
    for target in ("en/steps/overlap/#step-2", "steps/overlap/#step-2"):
        page.click(".bpe-languages a")
        expect(page).to_have_url(host.url + target)
        page.wait_for_load_state("networkidle")
    expect(page.locator("head link[hreflang]")).to_have_count(3)


@pytest.mark.parametrize(
    ("root", "query", "found"),
    [
        *[
            ("", query, "hợp")
            for query in ("hợp nhất", "hop nhat", unicodedata.normalize("NFD", "hợp nhất"))
        ],
        *[("", query, "đếm") for query in ("đếm", "dem", "ĐẾM")],
        ("en/", "merge", "merge"),
        ("", "token", "token"),
    ],
)
def test_search(visit, host, root, query, found):
    page = visit(root + "glossary/")
    page.locator('[name="query"]').press_sequentially(query)
    marks = page.locator(".md-search-result__list mark")
    expect(marks.filter(has_text=re.compile(found, re.IGNORECASE)).first).to_be_attached()
    links = page.locator(".md-search-result__link").evaluate_all("links => links.map(a => a.href)")
    assert all(link.startswith(host.url + "en/") == bool(root) for link in links)
    assert not any(re.search(r"steps/\w", link) for link in links)
    page.locator(".md-search-result__link").first.click()
    expect(page.locator("html")).to_have_attribute("lang", root[:2] or "vi")


def test_after_one_visit_it_works_offline(visit, host):
    host.max_age = 0
    page = visit(service_workers="allow")
    wait_until(page, CONTROLLED)
    assert not any("pyodide/" in url for url in cached(page))
    lab = page.context.new_page()
    lab.goto(host.url + "lab/")
    press(lab, "sample")
    expect(slot(lab, "cuts")).to_be_visible()
    assert any("pyodide.asm.wasm" in url for url in cached(page))

    host.status = lambda path: 503
    page.context.set_offline(True)
    page.goto(host.url + "en/")
    field(page, "text").fill(EDITED)
    expect_stats(page, tokens=60)
    page.click('[data-action="answer"][data-value="0.1"]')
    expect(slot(page, "score")).to_contain_text("1/3")
    page.goto(host.url + "practice/")
    press(page, "answer")
    expect(slot(page, "verdict")).not_to_be_empty()
    page.locator('[name="query"]').press_sequentially("hop nhat")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    lab.reload()
    press(lab, "sample")
    expect(slot(lab, "cuts")).to_be_visible()


def test_a_new_deployment_reaches_a_returning_reader_whole(visit, host, checkout):
    page = visit("en/", service_workers="allow")
    wait_until(page, CONTROLLED)
    old = page.evaluate("caches.keys()")
    edit(checkout / "docs/presets.yaml", "low 5", "low 6")
    assert bpe_docs("build", cwd=checkout).returncode == 0
    host.folder = checkout / "site"
    page.reload()
    expect_stats(page, tokens=99)
    press(page, "next")
    expect_stats(page, tokens=90)
    wait_until(page, "navigator.serviceWorker.getRegistration().then(r => r.waiting !== null)")
    page.goto("about:blank")
    page.wait_for_timeout(1000)
    page.goto(host.url + "en/")
    wait_until(page, f"caches.has({old[0]!r}).then(kept => !kept)")
    host.status = lambda path: 503
    page.context.set_offline(True)
    page.reload()
    expect_stats(page, tokens=99)


def test_a_right_to_left_language_keeps_pieces_in_order(visit, host, checkout):
    assert bpe_docs("translate", "new", "ar", "--from", "en", cwd=checkout).returncode == 0
    edit(checkout / "docs/ar/strings.yaml", 'two: "{n} more pairs"', 'two: "زوجان آخران"')
    assert bpe_docs("build", cwd=checkout).returncode == 0
    host.folder = checkout / "site"
    page = visit(width=360)
    page.click(".bpe-languages summary")
    page.click('.bpe-languages a[hreflang="ar"]')
    expect(page.locator("body")).to_have_attribute("dir", "rtl")
    field(page, "text").fill("low 2\nكتابنا 1")
    expect(slot(page, "pairs").locator("summary")).to_have_text("1 more pair")
    lefts = "row => [...row.querySelectorAll('.bpe-chip')].map(chip => chip.offsetLeft)"
    latin, arabic = (row.evaluate(lefts) for row in slot(page, "words").locator("tbody tr").all())
    assert latin == sorted(latin)
    assert arabic[:4] == sorted(arabic[:4], reverse=True)
    field(page, "text").fill("slow 2\nكتابنا 1")
    expect(slot(page, "pairs").locator("summary")).to_have_text("زوجان آخران")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
