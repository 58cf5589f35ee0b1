import re

import pytest
from support import PAPER_TEXT, PROJECT, STRINGS
from tabs import ROOT_ADDRESS, Tab, course, text_of

from bpe_docs.content.calls import expand
from bpe_docs.corpus.prose import prose_to_word_list
from bpe_docs.engine.steps import Run
from bpe_docs.engine.symbols import spell
from bpe_docs.ui.markup import render
from bpe_docs.widgets.macros import macros_for
from bpe_docs.widgets.simulator.view import step_slots

MINE = "cat 3\ncar 2\ncart 1"
PUBLISHED = {
    "hugging-face": "ug un hug",
    "jurafsky-martin": "er er</w> ne new lo low",
    "jurafsky-martin-renew": "ne new _r _re _new _renew se set",
    "cs336": "st est ow low west ne",
    "wikipedia": "aa ab aaab",
}


@pytest.fixture
def tab():
    return Tab("simulator")


def stats(tab):
    return re.findall(r'data-stat="\w+">([^<]*)', tab.slots["stats"])


def marked(tab, status):
    rows = re.findall(rf'<tr class="bpe-{status}"><td>(.*?)<small', tab.slots["pairs"])
    return [re.sub("<[^>]+>", "", row).replace("&lt;/w&gt;", "_") for row in rows]


def test_stepping_stops_at_both_ends(tab):
    assert stats(tab.send("back")) == ["0", "11", "95", "5.94"]
    assert stats(tab.send("step", "6").send("next")) == ["7", "18", "42", "2.63"]
    assert stats(tab.send("step", "15").send("next").send("back"))[0] == "14"
    assert stats(tab.send("reset"))[0] == "0"


def test_playing_runs_to_the_end_and_starts_over(tab):
    tab.send("step", "13").send("play")
    assert (stats(tab)[0], tab.view["timer"][0]) == ("14", "tick")
    assert (stats(tab.send("tick"))[0], tab.view["timer"]) == ("15", None)
    assert stats(tab.send("play"))[0] == "0"
    assert stats(tab.send("play").send("tick"))[0] == "0"


def test_the_winner_and_its_ties_are_marked_under_each_convention(tab):
    assert (marked(tab, "winner"), marked(tab, "tied")) == (["e+s"], ["s+t", "t+_"])
    assert marked(tab.send("tie", "greatest"), "winner") == ["t+_"]
    assert marked(tab.send("marker", "glued"), "winner") == ["s+t_"]
    assert "joined to the last character" in tab.text("about")


def test_narration_names_a_tie_and_an_overlap(tab):
    assert "6 + 3 = 9. It tied with 2 other pairs" in tab.send("next").text("narration")
    assert "lost only 9 tokens" in tab.send("preset", "overlap").send("next").text("narration")


def test_an_edit_keeps_the_step_even_through_a_shorter_corpus(tab):
    tab.send("step", "8")
    assert stats(tab.send("text", "go 1"))[0] == "2"
    assert stats(tab.send("text", PAPER_TEXT + "\nslow 1"))[0] == "8"


@pytest.mark.parametrize("start", [[("step", "15")], [("step", "9"), ("text", "low 5\nnewest 6")]])
def test_an_edit_at_the_last_step_goes_back_to_where_it_shows(tab, start):
    for event in start:
        tab.send(*event)
    assert "Nothing is left to merge" in tab.text("narration")
    tab.send("text", tab.values["text"].replace("newest 6", "newest 1"))
    assert (stats(tab)[0], marked(tab, "winner")) == ("0", ["l+o"])


@pytest.mark.parametrize("name", PROJECT.presets)
def test_a_simulator_placed_on_a_preset_opens_with_its_corpus_and_rules(name):
    preset, shown = PROJECT.presets[name], Tab("simulator", instance=name).values
    assert [shown[field] for field in ("preset", "text", "marker", "tie")] == [
        name,
        preset.text,
        preset.marker,
        preset.tie,
    ]


def test_a_paragraph_without_spaces_is_offered_a_count_and_no_error(tab):
    message = tab.type(
        "text", "吾輩は猫である。名前はまだ無い。どこで生れたか見当がつかぬ。"
    ).slots["message"]
    assert ('data-action="count"' in message, "bpe-error" in message) == (True, False)
    assert "名前" in tab.send("count").text("words")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Danh sách từ\ncat 5\ncar 3\nTổng 8", 4),
        ("My own word list\r\ncat 5\r\ncar 3x", 3),
        ("| cat | 5 |\ncar 3\nzoo 2", 1),
    ],
)
def test_the_offer_to_count_never_hides_a_mistake_in_a_list(tab, text, line):
    assert f"Line {line}" in tab.type("text", text).text("message")


def test_decomposed_text_is_composed_for_training_and_left_alone_in_the_box(tab):
    text = "vie\u0323\u0302t 2\nvi\u1ec7t 1"
    assert stats(tab.send("text", text))[1:3] == ["5", "15"]
    assert tab.values["text"] == text


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_courses_example_gives_its_published_merges(tab, name):
    learned = [spell(merge.left + merge.right) for merge in course().run(name).merges]
    assert " ".join(learned).startswith(PUBLISHED[name] + " ")
    tab.send("preset", name)
    assert PUBLISHED[name].replace(" ", "") in tab.text("convention")
    assert PROJECT.presets[name].source in tab.text("about")
    assert tab.view["attributes"][".bpe-tables"]["href"] == f"{ROOT_ADDRESS}steps/{name}/#step-0"


def test_ones_own_corpus_comes_back_at_step_0_with_its_own_rules(tab):
    tab.send("marker", "none").type("text", MINE).send("preset", "overlap").send("next")
    [record] = tab.device.records["corpus"]
    assert f'<option value="record:corpus:{record["id"]}">cat 3, car 2' in tab.slots["own"]
    shown = tab.recall("corpus", record["id"]).values
    assert (shown["text"], shown["marker"], shown["step"]) == (MINE, "none", 0)
    assert shown["preset"] == "record:corpus:" + record["id"]


def test_results_for_an_older_text_say_so_and_are_neither_shared_nor_reloaded(tab):
    tab.send("text", MINE).send("text", MINE + "\ncap").send("text", MINE + "\ncaps")
    assert "Line 4" in tab.text("message")
    assert stats(tab)[2] == "25"
    assert "cat 3, car 2" in tab.text("about")
    assert (tab.send("link").effects, "Line 4" in tab.note) == ([], True)
    assert (stats(tab.send("resume")), tab.slots["words"]) == (["–"] * 4, "")


def test_a_link_carries_what_is_shown(tab):
    tab.send("text", MINE).send("step", "2").send("tie", "oldest").send("word", "cap")
    other = Tab("simulator", "vi").send("open", tab.send("link").copied().partition("#")[2])
    assert other.values == tab.values | {"preset": "?"}
    assert f'src="{ROOT_ADDRESS}embed/simulator/#share=1&amp;' in tab.send("embed").copied()


@pytest.mark.parametrize("prose", ["The cat, the hat; the end.", "the cat the hat The end 2"])
def test_a_sentence_is_offered_a_count_and_both_are_kept(tab, prose):
    assert 'data-action="count"' in tab.type("text", prose).slots["message"]
    assert {"the 2", "The 1", "cat 1", "end 1"} <= set(tab.send("count").values["text"].split("\n"))
    assert [each["text"] for each in tab.device.values("corpus")] == [tab.values["text"], prose]
    assert "count" not in tab.send("text", "học sinh 5\nlow 2").slots["message"].split('"')


@pytest.mark.parametrize(
    ("guess", "said"),
    [
        ("2.3", "That's rightYou picked e+s: 6 (newest) + 3 (widest) = 9."),
        ("2.4", "It lost only on the tie rule"),
        ("0.0", "Not quiteYou picked l+o: 5 (low) + 2 (lower) = 7.The winner is e+s"),
    ],
)
def test_a_prediction_is_worked_out(tab, guess, said):
    assert said in tab.send("predict", "true").send("guess", guess).text("narration")


def test_predicting_hides_the_frequencies_and_the_winner(tab):
    tab.send("predict", "true")
    assert not re.search(r"\d", tab.text("pairs") + tab.text("narration"))
    assert ("<mark" in tab.slots["words"], tab.slots["convention"]) == (False, "")


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("pairs_figure(step=1, top=2)", "e+swins92newest, widests+ttied92newest, widest"),
        ("word_figure('lowest')", "Step 4lowest</w>Step 5lowest</w>"),
        ("tree_figure('lowest')", "lo4low5lowes1est2est</w>3est</w>"),
        ("tree_figure('aaa', 1, preset='overlap')", "aa1aaa</w>"),
        ("paths_figure('newest 1')", "newest 6esestest</w>lolownewest 1lolowlow</w>esest"),
        ("sizes_figure(0, 15)", "011955.941526161.00"),
        ("words_figure(1, preset='overlap')", "aaa4aaa</w>3baa3baa</w>3aab2aab</w>3"),
        ("in_use()", "4"),
    ],
)
def test_the_figures_beside_the_prose(call, shown):
    assert text_of(expand(f"{{{{ {call} }}}}", macros_for(course()))).endswith(shown)


def test_a_large_corpus_draws_a_bounded_frame():
    run = Run([(f"w{n}{chr(0x4E00 + n % 900)}", n + 1) for n in range(5000)], limit=300)
    html = render(list(step_slots(STRINGS["en"], run, 300).values()))
    assert html.count("<tr") < 80
    assert html.count("<span") < 2000


def test_a_zero_in_prose_is_a_word_and_not_a_count():
    assert prose_to_word_list("page 0\nlow 5") == "page 1\n0 1\nlow 5"
