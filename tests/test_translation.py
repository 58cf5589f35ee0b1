"""The translating guide, followed in a scratch copy."""

import json
import re
import textwrap
import unicodedata

import pytest
from support import bpe_docs, edit

from bpe_docs.cli import main
from bpe_docs.content.project import Project, catalogue


@pytest.fixture
def run(checkout, monkeypatch, capsys):
    monkeypatch.chdir(checkout)
    return lambda command: (main(command.split()), "".join(capsys.readouterr()))


@pytest.fixture
def polish(checkout, run):
    """Polish from English, with every heading and one string translated."""
    assert run("translate new pl --from en")[0] == 0
    folder = checkout / "docs/pl"
    for page in folder.glob("*.md"):
        page.write_text(re.sub(r"(?m)^(#+) ", r"\1 Część: ", page.read_text("utf-8")), "utf-8")
    edit(folder / "strings.yaml", '"Step {step}"', '"Krok {step}"')
    assert run("translate accept pl")[0] == 0
    assert run("check")[0] == 0
    return folder


def stale(run, code):
    return json.loads(run("translate status --json")[1])[code]["stale"]


def test_the_shipped_languages_are_in_step(run):
    assert run("check") == (0, "Errors: 0. Warnings: 0.\n")


def test_new_never_overwrites_and_needs_a_real_language(polish, run):
    before = (polish / "index.md").read_bytes()
    assert "already exists" in run("translate new pl")[1]
    assert (polish / "index.md").read_bytes() == before
    assert "not a language code" in run("translate new ../zz")[1]


CALL = "{{ merges() }}"
MISTAKES = {
    "broken macro": ("index.md", CALL, "{{ merges() }", "broken macro call"),
    "unclosed call": ("index.md", CALL, "{{ merges( }}", "not a plain macro call"),
    "unknown macro": ("index.md", CALL, CALL + " {{ scalenia() }}", "unknown"),
    "other arguments": ("index.md", CALL, CALL + " {{ tokens(step=2) }}", "not in the source"),
    "dropped call": ("index.md", CALL, "15", "was dropped"),
    "code": ("index.md", CALL, "{{ merges.__globals__ }}", "not a plain macro call"),
    "code in an argument": ("index.md", CALL, "{{ merges(x=now()) }}", "not a plain macro call"),
    "template logic": ("index.md", CALL, CALL + "{% if 1 %}", "template logic"),
    "front matter": (
        "index.md",
        "# Część",
        "---\ntitle: x\n---\n# Część",
        "above the first heading",
    ),
    "curly quotes": ("index.md", 'count("lower")', "count(“lower”)", "curly quotes"),
    "bare marker": ("index.md", CALL, CALL + " </w>", "bare `</w>`"),
    "html": ("index.md", CALL, CALL + " <script>", "is HTML"),
    "attributes": ("index.md", CALL, CALL + ' *a*{ onclick="x" }', "HTML attributes"),
    "tight id": ("index.md", "{ #takeaway }", "{#takeaway}", "`{#` starts"),
    "translated id": ("index.md", "{ #takeaway }", "{ #wniosek }", "heading id"),
    "no id": ("index.md", " { #takeaway }", "", "has no id"),
    "dead page": ("index.md", "(lab.md)", "(laboratorium.md)", "dead link"),
    "dead anchor": ("index.md", ".md#units)", ".md#jednostki)", "dead link"),
    "extra choice": (
        "questions.md",
        "### Część: Change",
        "### X { #x }\n\n### Część: Change",
        "extra choice",
    ),
    "extra question": (
        "questions.md",
        "## Część: What",
        "## X { #x }\n\n## Część: What",
        "extra question",
    ),
    "lost placeholder": ("strings.yaml", "Krok {step}", "Krok", "missing the placeholder `{step}`"),
    "extra placeholder": (
        "strings.yaml",
        "Krok {step}",
        "Krok {step} {x}",
        "extra placeholder `{x}`",
    ),
    "extra string": ("strings.yaml", '  step: "Krok', '  krok: "x"\n  step: "Krok', "extra string"),
    "repeated string": (
        "strings.yaml",
        '  step: "Krok',
        '  step: "x"\n  step: "Krok',
        "appears twice",
    ),
    "lost plural form": ("strings.yaml", '    few: "{n} tokens"\n', "", "wrong plural forms"),
    "invalid yaml": ("strings.yaml", '"Krok {step}"', "Krok: {step}", "invalid YAML"),
    "unquoted braces": ("strings.yaml", '"Krok {step}"', "{step}", "not read as text"),
}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_mistake_is_reported_at_its_place(polish, run, mistake):
    name, old, new, cause = MISTAKES[mistake]
    line = (polish / name).read_text("utf-8").partition(old)[0].count("\n") + 1
    edit(polish / name, old, new)
    code, report = run("check")
    found = re.search(
        rf"(?m)^docs/pl/{name}:(\d+): error: .*{re.escape(cause)}.*\. Fix: .+", report
    )
    assert code == 1
    assert found, report
    assert -3 <= int(found[1]) - line <= 1


def test_missing_parts_are_all_reported_at_once(polish, run):
    questions = polish / "questions.md"
    text = re.sub(r"(?s)### [^\n]*#tie-rule.*", "", questions.read_text("utf-8"))
    questions.write_text(text, "utf-8")
    edit(polish / "strings.yaml", '  step: "Krok {step}"\n', "")
    (polish / "lab.md").write_bytes(b"\xff")
    report = run("check")[1]
    assert "error: the choice `tie-rule` is missing" in report
    assert "warning: the question `whole-word` is missing" in report
    assert "warning: the string `steps.step` is missing" in report
    assert "lab.md:1: error: the file is not UTF-8" in report


def test_the_build_refuses_a_call_that_the_source_does_not_have(polish, checkout):
    edit(polish / "index.md", CALL, CALL + "{{ macros_info() }}")
    result = bpe_docs("build", cwd=checkout)
    assert result.returncode == 1
    assert "`{{ macros_info() }}` is a macro unknown" in result.stderr


def test_a_mistake_in_the_source_is_caught_too(checkout, run):
    edit(
        checkout / "docs/vi/index.md",
        CALL,
        '{{ tokens(step=99) }} {{ merges(preset="x") }} {{ nope() }}',
    )
    report = run("check")[1]
    assert "the steps run from 0 to 15" in report
    assert "there is no preset `x`" in report
    assert "unknown macro `nope`" in report


def test_a_changed_paragraph_makes_exactly_its_section_stale(polish, checkout, run):
    edit(checkout / "docs/en/index.md", "Every merge lowers", "Each merge lowers")
    [section] = stale(run, "pl")
    assert section["name"] == "index.md#trade-off"
    assert [change[:12] for change in sorted(section["changes"])] == [
        "+ Each merge",
        "- Every merg",
    ]
    code, report = run("check")
    assert (code, report.count("is stale")) == (0, 1)
    run("translate accept pl index.md#trade-off")
    assert stale(run, "pl") == []


def test_stale_english_fails_the_check(checkout, run):
    edit(checkout / "docs/vi/index.md", CALL, "đúng " + CALL)
    code, report = run("check")
    assert code == 1
    assert "error: the section `trade-off` is stale" in report


def test_rewrapping_makes_nothing_stale(polish, checkout, run):
    source = checkout / "docs/en/index.md"
    blocks = source.read_text("utf-8").split("\n\n")
    for at, block in enumerate(blocks):
        if not block.startswith(("#", "1.")):
            indent = "> " * block.startswith(">")
            words = block.replace("\n> ", " ")
            blocks[at] = textwrap.fill(
                words, 50, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
            )
    source.write_text("\n\n".join(blocks), "utf-8")
    assert stale(run, "pl") == []
    assert run("check")[0] == 0


def test_a_corrected_example_cannot_stay_wrong_in_a_translation(polish, checkout, run):
    for code in ("vi", "en"):
        edit(checkout / f"docs/{code}/index.md", "number(50000)", "number(64000)")
    run("translate accept en")
    assert run("check")[0] == 0
    shown = Project(checkout / "docs").languages["pl"].shown["index.md#vocabulary-size"]
    assert (shown.language.code, "64000" in shown.unit.text) == ("en", True)


def test_files_from_ordinary_editors_read_the_same(polish, checkout, run):
    for old, new in {'"Merge"': "no", '"Back"': "on", '"Play"': "1.0"}.items():
        edit(polish / "strings.yaml", old, new)
    before = run("translate status --json")
    for path in [*checkout.glob("docs/*/*.md"), *checkout.glob("docs/**/*.yaml")]:
        text = unicodedata.normalize("NFD", path.read_text("utf-8")).rstrip("\n")
        path.write_text(text, "utf-8-sig", newline="\r\n")
    assert run("translate status --json") == before
    assert run("check")[0] == 0
    words = catalogue(Project(checkout / "docs").languages["pl"])
    assert [words.text("simulator." + name) for name in ("next", "back", "play")] == [
        "no",
        "on",
        "1.0",
    ]


def test_a_partly_translated_language_is_published_with_notices(polish, checkout, run):
    (polish / "glossary.md").unlink()
    edit(polish / "strings.yaml", 'many: "{n} more pairs"', 'many: "Jeszcze {n} par"')
    edit(checkout / "docs/en/index.md", "Every merge lowers", "Each merge lowers")
    assert bpe_docs("build", cwd=checkout).returncode == 0
    lesson, glossary = (
        (checkout / f"site/pl/{page}index.html").read_text("utf-8") for page in ("", "glossary/")
    )
    assert "Jeszcze 6 par" in lesson
    assert 'data-stat="pieces">5,94<' in lesson
    assert re.findall(r'id="([\w-]+)">[^\n]*\n<p class="bpe-translation">The original', lesson) == [
        "trade-off"
    ]
    assert "what is missing is shown in English" in glossary
    assert "Two pieces next to each other" in glossary
    assert '<a href="pl/" hreflang="pl" lang="pl">Polski' in (
        checkout / "site/index.html"
    ).read_text("utf-8")
