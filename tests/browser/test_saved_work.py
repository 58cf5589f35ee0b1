"""What version 1 left in readers' browsers. Never edit these samples."""

import json

from pages import expect_stats, field, slot
from playwright.sync_api import expect

OWN_SET = {"at": 0, "words": "", "text": "lower 2\nnewest 6\nwidest 3\naaa 4"}
VERSION_1 = {
    "corpus": {"text": "low 5\nlower 2\nnewest 1\nwidest 3\nviệt 2", "active": True},
    "quiz": {
        "answers": {
            "first-merge": {"choice": "top-frequency", "fingerprint": "f2f6ea9f"},
            "smaller-vocabulary": {"choice": "more-merges", "fingerprint": "47ce98e8"},
        }
    },
    "practice": {**OWN_SET, "seed": 7, "answers": [[0, True]]},
    "worksheet": {**OWN_SET, "seed": 8, "answers": []},
}


def test_version_1_opens_whole(visit, host):
    script = "".join(
        f"localStorage['bpe-docs.{name}'] = JSON.stringify({json.dumps({**saved, 'version': 1})});"
        for name, saved in VERSION_1.items()
    )
    page = visit("en/", script=f"if (location.host) {{ {script} }}")
    expect(field(page, "text")).to_have_value(VERSION_1["corpus"]["text"])
    expect_stats(page, tokens=70)
    expect(slot(page, "verdict0").locator(".bpe-right")).to_be_visible()
    expect(slot(page, "verdict1").locator(".bpe-wrong")).to_be_visible()
    page.goto(host.url + "en/practice/")
    expect(slot(page, "score")).to_have_text("1/6Set 7")
    expect(slot(page, "verdict").locator(".bpe-right")).to_be_visible()
    expect(field(page, "text")).to_have_value(OWN_SET["text"])
    page.goto(host.url + "en/worksheet/")
    expect(slot(page, "key").locator("h2")).to_contain_text("8")
