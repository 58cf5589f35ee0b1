import itertools

import pytest
from pages import (
    EDITED,
    ROOTS,
    expect_in_view,
    expect_python,
    expect_stats,
    field,
    note,
    press,
    settle,
    slot,
    unfold,
)
from playwright.sync_api import expect
from support import PAPER_TEXT, PROJECT, STRINGS

from bpe_docs.corpus.box import MAX_BYTES
from bpe_docs.runtime.records import name_of


@pytest.mark.parametrize("language", ROOTS)
def test_the_lesson_from_start_to_finish(visit, host, language):
    page = visit(ROOTS[language])
    expect_stats(page, step=0, tokens=95, vocabulary=11)
    press(page, "next", 15)
    expect_stats(page, step=15, tokens=16, vocabulary=26)
    press(page, "reset")
    field(page, "text").fill(EDITED)
    expect(slot(page, "pairs").locator(".bpe-winner td").first).to_contain_text("l+o")
    expect(slot(page, "pairs").locator(".bpe-winner .bpe-bar")).to_have_text("7")
    expect(slot(page, "score")).to_contain_text("0/3")
    for choice in ("0.1", "1.2", "2.0"):
        page.click(f'[data-action="answer"][data-value="{choice}"]')
    expect(slot(page, "score")).to_contain_text("3/3")
    page.reload()
    expect(slot(page, "score")).to_contain_text("3/3")
    expect_stats(page, tokens=60)
    page.click(".bpe-languages a")
    expect(page.locator("html")).not_to_have_attribute("lang", language)
    expect(field(page, "text")).to_have_value(EDITED)
    expect_stats(page, tokens=60)
    assert not any("pyodide" in path for path, _, _ in host.log)


def test_a_wrong_answer_is_explained_shown_retried_and_cleared(visit):
    page = visit("en/")
    page.click('[data-action="answer"][data-value="2.1"]')
    expect(slot(page, "verdict2")).to_contain_text("BPE compares only the frequencies")
    slot(page, "verdict2").get_by_role("link").click()
    expect_stats(page, step=8)
    press(page, "again")
    expect(page.locator('[data-value="2.0"]')).to_be_focused()
    page.keyboard.press("Enter")
    expect(slot(page, "score")).to_contain_text("1/3")
    press(page, "clear")
    expect(slot(page, "score")).to_contain_text("No answers yet")


def test_presets_step_while_python_loads_and_an_early_edit_is_kept(visit, held_python):
    page = visit("en/")
    field(page, "preset").select_option("overlap")
    press(page, "next")
    expect_stats(page, step=1, tokens=27)
    field(page, "text").fill(EDITED)
    expect(page.locator(".bpe-loading:visible")).to_be_visible()
    held_python.set()
    expect_stats(page, step=1, tokens=53)


def test_a_late_answer_never_overwrites_a_newer_view(visit, held_python):
    page = visit("en/")
    field(page, "text").fill(EDITED)
    field(page, "preset").select_option("overlap")
    held_python.set()
    expect_python(page, "ready")
    settle(page)
    expect_stats(page, tokens=36)
    field(page, "preset").select_option(label=name_of(EDITED))
    expect_stats(page, tokens=60)


@pytest.mark.parametrize("broken", ["micropython.wasm", "core.js", "en/simulator.json"])
def test_a_failed_load_says_so_and_can_be_retried(visit, host, broken):
    host.status = lambda path: 503 if path.endswith(broken) else 200
    page = visit("en/", expect_errors=True)
    expect(page.locator(".bpe-failed:visible").first).to_be_visible(timeout=20_000)
    expect(page.locator(".bpe-fallback").first).to_be_visible()
    press(page, "next")
    expect_stats(page, tokens=86)
    field(page, "text").fill(EDITED)
    host.status = lambda path: 200
    press(page, "retry")
    expect_stats(page, tokens=53)
    expect(page.locator(".bpe-failed:visible")).to_have_count(0)


def test_without_javascript_there_is_step_0_the_tables_and_the_answers(visit):
    page = visit("en/", java_script_enabled=False)
    expect_stats(page, step=0, tokens=95)
    page.locator(".bpe-fallback summary").nth(1).click()
    expect(page.locator(".bpe-fallback").nth(1).get_by_text("Run fewer merges")).to_be_visible()
    page.locator("noscript a").click()
    expect(page.locator("#step-15")).to_be_visible()


def test_typing_keeps_the_caret_undo_and_composition(visit):
    page = visit()
    expect_python(page, "ready")
    box = field(page, "text")
    box.focus()
    box.evaluate("box => box.setSelectionRange(3, 3)")
    ime = page.context.new_cdp_session(page)
    for text, tokens in (("e", 100), ("ê", 100), ("ệt", 105)):
        ime.send(
            "Input.imeSetComposition",
            {"text": text, "selectionStart": len(text), "selectionEnd": len(text)},
        )
        expect_stats(page, tokens=tokens)
    ime.send("Input.insertText", {"text": "ệt"})
    settle(page)
    expect(box).to_have_value(PAPER_TEXT.replace("low", "lowệt", 1))
    assert box.evaluate("box => [box.selectionStart, document.activeElement === box]") == [5, True]
    page.keyboard.press("ControlOrMeta+z")
    expect_stats(page, tokens=95)


def test_markup_a_bad_line_an_empty_box_and_a_sentence(visit):
    page = visit("en/")
    box = field(page, "text")
    box.fill("<b>|{{7*7}} 2")
    expect(slot(page, "words").locator("bdi")).to_have_text(["<b>|{{7*7}}"])
    box.fill("low 5\nlo\0wer 2")
    expect(slot(page, "message")).to_contain_text("Line 2")
    expect_stats(page, tokens=24)
    box.fill("")
    expect(slot(page, "message")).to_have_text(STRINGS["en"].text("problems.empty"))
    box.fill("Con mèo đuổi con chuột, con chuột chạy.")
    press(page, "count")
    expect(slot(page, "words")).to_contain_text("chuột2")


@pytest.mark.parametrize(("width", "height"), [(360, 640), (1366, 768)])
@pytest.mark.parametrize("repeats", [1, 2000])  # the page inserts a long paste itself
def test_the_refusal_of_a_pasted_list_comes_into_view(visit, width, height, repeats):
    page = visit("", width=width, height=height, permissions=["clipboard-read", "clipboard-write"])
    box = field(page, "text")
    box.evaluate("box => box.scrollIntoView({ block: 'end' })")
    box.select_text()
    text = "\n".join(["1,low,562,ok", "2,cat,50,ok"] * repeats)
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+v")
    expect_in_view(slot(page, "message").locator(".bpe-error"), box)


def test_the_largest_corpus_is_drawn_and_a_larger_one_refused_without_python(visit, held_python):
    page = visit("en/")
    words = ("".join(letters) for letters in itertools.product("abcdefgh", repeat=5))
    text = "".join(f"{word} {n % 9 + 1}\n" for n, word in enumerate(words))[:MAX_BYTES]
    paste = """(box, text) => {
        box.value = text
        box.dispatchEvent(new Event('input', {bubbles: true}))
    }"""
    page.wait_for_selector("[data-python]")
    field(page, "text").evaluate(paste, text + "a 1")
    expect(note(page, "simulator")).to_contain_text("over 200 KB")
    held_python.set()
    field(page, "text").evaluate(paste, text)
    expect(slot(page, "position")).to_have_text("0 / 500")
    assert page.locator('[data-widget="simulator"] tr').count() < 80


def test_keyboard_play_and_other_tools(visit):
    page = visit("en/")
    page.wait_for_selector("[data-python]")
    slot(page, "pairs").locator("summary").focus()
    for key in ("Tab", "Enter", "Enter", "Tab", "Space", "Tab", "Enter"):
        page.keyboard.press(key)
    expect_stats(page, step=3)
    press(page, "reset")
    page.get_by_text("What other tools do").click()
    field(page, "tie").select_option("greatest")
    expect(slot(page, "pairs").locator(".bpe-winner")).to_contain_text("t+</w>")
    field(page, "marker").select_option("glued")
    expect(slot(page, "pairs").locator(".bpe-winner")).to_contain_text("s+t</w>")


def test_predicting(visit):
    page = visit("en/")
    field(page, "predict").check()
    expect(slot(page, "pairs")).to_contain_text("hidden")
    page.get_by_role("button", name="Pick the pair s and t").first.click()
    expect(slot(page, "narration")).to_contain_text("lost only on the tie rule")
    expect(page.locator('[data-key="guess-2.4"]')).to_be_focused()
    press(page, "next")
    expect(slot(page, "pairs")).to_contain_text("hidden")


@pytest.mark.parametrize("language", ROOTS)
def test_the_projector_follows_a_clicker_and_fits_every_preset(visit, host, language):
    page = visit(ROOTS[language], height=720)
    unfold(page)
    for preset in PROJECT.presets:
        field(page, "preset").select_option(preset)
        press(page, "projector")
        for key in ("PageDown", "ArrowRight", ".", "n", "PageUp"):
            page.keyboard.press(key)
        expect_stats(page, step=1)
        field(page, "predict").check()
        slot(page, "words").locator("button").last.click()
        expect(slot(page, "narration").locator(".bpe-verdict")).to_be_visible()
        expect(slot(page, "words").locator("button").last).to_be_focused()
        for part in (".bpe-words", ".bpe-verdict", ".bpe-controls", ".bpe-pairs"):
            expect(page.locator(f".bpe-projector {part}").first).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("PageDown")
        expect_stats(page, step=2)
        expect(page.locator(".bpe-projector :focus")).to_have_count(1)
        field(page, "predict").uncheck()
        page.keyboard.press("Escape")
        expect(page.locator("[inert], .bpe-projector")).to_have_count(0)
    assert page.url == host.url + ROOTS[language]


@pytest.mark.parametrize(
    "sabotage",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})",
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        # Every entry is damaged, except a record that the page has just written.
        """const read = Storage.prototype.getItem;
        Storage.prototype.getItem = function (key) {
          if (key.includes(':record:')) return read.call(this, key);
          return key.includes('quiz') ? '{"answers":[7],"events":[7],"state":7,"frame":7}' : '{';
        }""",
    ],
    ids=["blocked", "full", "damaged"],
)
def test_bad_storage_breaks_nothing(visit, sabotage):
    page = visit("en/", script=sabotage)
    field(page, "text").fill(EDITED)
    page.click('[data-action="answer"][data-value="0.1"]')
    expect_stats(page, tokens=60)
    expect(slot(page, "score")).to_contain_text("1/3")


def test_a_long_paste_can_be_undone_and_an_oversized_one_leaves_the_box(visit):
    page = visit("en/", permissions=["clipboard-read", "clipboard-write"])
    box = field(page, "text")

    def paste(text):
        page.evaluate("text => navigator.clipboard.writeText(text)", text)
        box.press("ControlOrMeta+a")
        box.press("ControlOrMeta+v")

    box.fill("go 1")
    paste("ab 1\r\n" * 10_000)
    expect_stats(page, tokens="30,000")
    box.press("ControlOrMeta+z")
    expect_stats(page, tokens=3)
    paste("ab 1\n" * MAX_BYTES)
    expect(note(page, "simulator")).to_contain_text("over 200 KB")
    expect(box).to_have_value("go 1")
