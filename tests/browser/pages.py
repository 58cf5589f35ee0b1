from playwright.sync_api import expect

ROOTS = {"vi": "", "en": "en/"}
EDITED = "low 5\nlower 2\nnewest 1\nwidest 3"


def field(page, name):
    return page.locator(f'[data-field="{name}"]')


def slot(page, name):
    return page.locator(f'[data-slot="{name}"]')


def press(page, action, times=1):
    for _ in range(times):
        page.locator(f'[data-action="{action}"]:visible').first.click()


def expect_stats(page, **stats):
    for name, value in stats.items():
        expect(page.locator(f'[data-stat="{name}"]')).to_have_text(str(value))


def expect_python(page, status):
    expect(page.locator("[data-widget]").first).to_have_attribute("data-python", status)


def settle(page):
    expect(page.locator("[data-busy]")).to_have_count(0)


def copied_link(page):
    press(page, "link")
    expect(page.locator(".bpe-share input")).to_be_visible()
    return page.locator(".bpe-share input").input_value()


def open_file(page, name, data, picker="text_file"):
    field(page, picker).set_input_files({"name": name, "mimeType": "text/plain", "buffer": data})
