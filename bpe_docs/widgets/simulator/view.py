"""Draws the simulator for a state. The step pages and the figures reuse its tables."""

from __future__ import annotations

from typing import TYPE_CHECKING
from unicodedata import normalize

from bpe_docs.corpus import prose
from bpe_docs.corpus.box import LONGEST_WORD, corpus_or_problem
from bpe_docs.corpus.spacing import tidy
from bpe_docs.runtime.records import name_of, option_value
from bpe_docs.ui import controls, narration
from bpe_docs.ui.chart import token_curve
from bpe_docs.ui.controls import bar, disclosure, table, table_row, word_table
from bpe_docs.ui.markup import Html, joined, tag
from bpe_docs.ui.pieces import chip, chips, cut_chips, joining_chip, pair_chips
from bpe_docs.ui.view import View
from bpe_docs.widgets.simulator import predict
from bpe_docs.widgets.simulator.state import last_step, run_of

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bpe_docs.engine.steps import Pair, Run, Step
    from bpe_docs.runtime.page import Page
    from bpe_docs.ui.markup import Content
    from bpe_docs.ui.strings import Strings
    from bpe_docs.ui.view import Value
    from bpe_docs.widgets.simulator.state import Data, Preset, State

PLAY_MS = 1400
MERGES_BESIDE_CONVENTION = 8
LINKED = "?"  # the picker's value for a corpus that is neither a preset nor the reader's own
# These bound what is drawn, so that a large corpus is as quick as a small one.
TOP_PAIRS = 8  # in view; the rest, up to MOST_PAIRS, are folded away
TOP_PAIRS_ON_A_PHONE = 4  # style.css folds the others away too
MOST_PAIRS = 50
MOST_WORDS = 20
MOST_ENTRIES = 100  # of the vocabulary
SEEN_IN = 3  # words named beside a pair
PAIR_COLUMNS = ("pair", "frequency", "containing", "seen_in")


def view(state: State, page: Page[Data]) -> View:
    """Draws the simulator. `step_slots` fills the parts that a press of Merge changes."""
    strings = page.strings
    run = run_of(state)
    step = min(state["step"], last_step(state))
    guess = state["guess"] if state["predict"] else None
    preset = _preset_shown(state, page)
    choice = _choice(state, page)

    slots = step_slots(strings, run, step, guess) if run else _empty_slots(strings)
    slots["message"] = _messages(strings, state["text"])
    slots["about"] = _about(strings, state, preset)
    slots["word"] = _tried_word(strings, run, step, state["word"]) if run else None
    slots["convention"] = _first_merges(strings, run) if run and guess is None else None
    own = page.records.of("corpus")
    if own:  # left out otherwise, so that a pre-built frame does not empty the list
        slots["own"] = [
            tag("option", name_of(each["value"]["text"]), value=option_value("corpus", each))
            for each in own
        ]

    tables = f"steps/{preset['name']}/#step-{step}" if preset else "steps/"
    return View(
        slots,
        attributes=_attributes(state, step, choice, page.root + tables),
        values={"step": step, "preset": choice},
        timer=("tick", PLAY_MS) if state["playing"] else None,
        frame=_frame_name(state, preset, step),
    )


def step_slots(
    strings: Strings, run: Run, number: int, guess: str | None = None
) -> dict[str, Content]:
    """Draws a run after `number` merges, as the content of each slot.

    `guess` is None unless the reader is predicting, and "" until they have picked a pair.
    """
    happened = narration.what_happened(strings, run, number)
    step = run.step(number)
    if number == len(run.merges):
        guess = None
    outcome = None if guess is None else predict.outcome(strings, step, guess)
    hidden = guess is not None and outcome is None
    upcoming = strings("predict.prompt") if hidden else narration.what_comes_next(strings, step)
    # A phone leaves out the sentence about the next merge where the table of pairs says as much.
    is_in_table = not hidden and (number < len(run.merges) or not step.pair_total)
    tokens = [run.tokens(k) for k in range(len(run.merges) + 1)]
    return {
        "stats": _stats(strings, counters(strings, run, number)),
        "narration": outcome
        or [tag("p", happened), tag("p.upcoming" if is_in_table else "p", upcoming)],
        "words": _word_table(strings, step, guess),
        "pairs": tag("p.hint", strings("predict.hidden")) if hidden else _pair_table(strings, step),
        "vocabulary": _vocabulary(strings, run, number),
        "chart": token_curve(strings, len(run.alphabet), tokens, number),
        "position": f"{strings.number(number)} / {strings.number(len(run.merges))}",
    }


def _empty_slots(strings: Strings) -> dict[str, Content]:
    """Stands in for `step_slots` when no text so far could be read."""
    return {
        "stats": _stats(
            strings, [(name, "–") for name in ("step", "vocabulary", "tokens", "pieces")]
        ),
        "narration": tag("p", strings("simulator.unreadable")),
        "words": None,
        "pairs": None,
        "vocabulary": None,
        "chart": None,
        "position": "–",
    }


def credit(strings: Strings, source: str, marker: str, tie: str) -> list[Content]:
    """Says whose example this is, and names its rules if they differ from the lesson's."""
    said: list[Content] = []
    if source:
        said += [strings("simulator.source", source=tag("bdi", source)), " "]
    if (marker, tie) != ("separate", "first"):
        rules = {"marker": strings("marker_rules." + marker), "rule": strings("tie_rules." + tie)}
        said.append(strings("simulator.convention", **rules))
    return said


def _stats(strings: Strings, values: list[tuple[str, str]]) -> list[Html]:
    return controls.counters([(name, value, strings("stats." + name)) for name, value in values])


def counters(strings: Strings, run: Run, number: int) -> list[tuple[str, str]]:
    """Gives the four numbers above the words, by name, as in `("tokens", "95")`."""
    return [
        ("step", strings.number(number)),
        ("vocabulary", strings.number(run.vocabulary(number))),
        ("tokens", strings.number(run.tokens(number))),
        ("pieces", strings.ratio(run.tokens(number), run.occurrences)),
    ]


def standing(step: Step, rank: int) -> str:
    """Gives "winner", "tied" or "" for the pair at this rank, where 0 is the first."""
    if rank == 0:
        return "winner"
    return "tied" if rank < step.tied else ""


def seen_in(step: Step, pair: Pair) -> Html:
    """Names the first few words that contain a pair."""
    corpus = step.run.corpus
    names: list[Content] = [controls.quoted_word(corpus[word][0]) for word in pair.words[:SEEN_IN]]
    if len(pair.words) > SEEN_IN:
        names.append("…")
    return joined(", ", names)


def pair_rows(strings: Strings, step: Step, pairs: list[Pair]) -> list[Html]:
    rows = []
    for rank, pair in enumerate(pairs):
        status = standing(step, rank)
        cells: list[Content] = [
            [
                pair_chips(pair.left, pair.right),
                status and tag("small", strings("common." + status)),
            ],
            bar(pair.count, pairs[0].count, strings.number(pair.count)),
            strings.number(len(pair.words)),
            seen_in(step, pair),
        ]
        rows.append(table_row(cells, status and "." + status))
    return rows


def _pair_table(strings: Strings, step: Step) -> Content:
    pairs = step.pairs(MOST_PAIRS)
    if not pairs:
        return tag("p.hint.on-phone", strings("narration.finished"), aria_hidden="true")
    rows = pair_rows(strings, step, pairs)
    columns = [strings("columns." + name) for name in PAIR_COLUMNS]
    leading = table(columns, rows[:TOP_PAIRS], ".pairs")
    if len(rows) <= TOP_PAIRS_ON_A_PHONE:
        return leading
    summary = [
        tag("span." + screen, strings("simulator.more_pairs", n=step.pair_total - shown))
        for screen, shown in (("on-phone", TOP_PAIRS_ON_A_PHONE), ("on-wide", TOP_PAIRS))
        if step.pair_total > shown
    ]
    rest = table(columns, rows[TOP_PAIRS:], ".pairs.continued") if rows[TOP_PAIRS:] else None
    left_out = _left_out(strings, step.pair_total - len(rows))
    return [leading, disclosure("pairs", summary, rest, left_out)]


def _word_table(strings: Strings, step: Step, guess: str | None) -> list[Content]:
    run = step.run
    cuts: list[tuple[int, Sequence[Content]]] = []
    for word in range(min(len(run.corpus), MOST_WORDS)):
        pieces = step.pieces(word)
        if guess is None:
            cuts.append((len(pieces), _with_next_pair_marked(step, pieces)))
        else:
            cuts.append((len(pieces), predict.with_pickers(strings, word, pieces, guess)))
    return [word_table(strings, run.corpus, cuts), _left_out(strings, len(run.corpus) - len(cuts))]


def _with_next_pair_marked(step: Step, pieces: list[str]) -> list[Html]:
    """Draws a word, with the newest piece outlined and the next merge's pair highlighted."""
    merges = step.run.model.merges
    upcoming = merges[step.number] if step.number < len(merges) else None
    left, right = merges[step.number - 1] if step.number else ("", "")
    drawn: list[Html] = []
    previous = None
    for piece in pieces:
        drawn.append(joining_chip(left, right) if piece == left + right else chip(piece))
        if (previous, piece) == upcoming:
            drawn[-2:] = [tag("mark.pair", drawn[-2:])]
            previous = None
        else:
            previous = piece
    return drawn


def _vocabulary(strings: Strings, run: Run, number: int) -> list[Content]:
    latest = run.merges[max(0, number - MOST_ENTRIES) : number]
    learned = [merge.left + merge.right for merge in latest]
    drawn = [chip(piece, ".new" if piece == learned[-1] else "") for piece in learned]
    return [
        tag("p.hint", strings("simulator.entries", start=len(run.alphabet), learned=number)),
        tag("p", chips(run.alphabet[:MOST_ENTRIES])),
        _left_out(strings, len(run.alphabet) - MOST_ENTRIES),
        tag("p", chips(drawn)) if drawn else None,
        _left_out(strings, number - MOST_ENTRIES),
    ]


def _left_out(strings: Strings, count: int) -> Html | None:
    return tag("p.hint", strings("common.left_out", n=count)) if count > 0 else None


def _attributes(state: State, step: int, choice: str, tables: str) -> dict[str, dict[str, Value]]:
    last = last_step(state)
    is_refused = not corpus_or_problem(state["text"])[0]
    return {
        '[data-action="next"]': {"aria-disabled": step == last and "true"},
        '[data-action="back"], [data-action="reset"]': {"aria-disabled": not step and "true"},
        '[data-action="play"]': {"data-playing": state["playing"]},
        '[data-field="step"]': {"max": last},
        '[data-field="text"]': {"aria-invalid": is_refused and "true"},
        f'option[value="{LINKED}"]': {"hidden": choice != LINKED, "disabled": choice != LINKED},
        ".bpe-tables": {"href": tables},
        ".bpe-board": {"data-refused": is_refused},
    }


def _frame_name(state: State, preset: Preset | None, step: int) -> str | None:
    """Names the views that the build draws in advance: each step of an untouched preset."""
    if not preset or state["predict"] or state["word"]:
        return None
    return f"{preset['name']}/{step}" + ("p" if state["playing"] else "")


def _preset_shown(state: State, page: Page[Data]) -> Preset | None:
    """Gives the preset whose text and rules the state has, if any."""
    shown = state["text"], state["marker"], state["tie"]
    for preset in page.data:
        if (preset["text"], preset["marker"], preset["tie"]) == shown:
            return preset
    return None


def _choice(state: State, page: Page[Data]) -> str:
    """Gives the value that the corpus picker shows."""
    same_text = [preset for preset in page.data if preset["text"] == state["text"]]
    if same_text:
        return (_preset_shown(state, page) or same_text[0])["name"]
    own = [each for each in page.records.of("corpus") if each["value"]["text"] == state["text"]]
    return option_value("corpus", own[0]) if own else LINKED


def _messages(strings: Strings, text: str) -> Content:
    """Says what is wrong with the text, and offers to count its words if it is a paragraph."""
    corpus, problems = corpus_or_problem(text)
    offer = None
    if problems and prose.looks_like_prose(text):
        count = controls.button(strings("simulator.count"), "count", ".primary")
        offer = tag("p.notice", strings("simulator.prose"), " ", count)
    if corpus:
        return [controls.notice_messages(strings, problems), offer]
    # A title above a list looks like a sentence too, and must not hide a mistake further down.
    if offer and prose.is_about_a_sentence(problems[0], text):
        return offer
    return [controls.problem_message(strings, problems[0]), offer]


def _about(strings: Strings, state: State, preset: Preset | None) -> Content:
    name = tag("bdi", name_of(state["readable"]))
    said = credit(strings, preset["source"] if preset else "", state["marker"], state["tie"])
    return [
        state["readable"] and tag("p.notice", strings("simulator.outdated", corpus=name)),
        said and tag("p.hint", said),
    ]


def _first_merges(strings: Strings, run: Run) -> Content:
    """Shows the first merges beside the rules' controls, which are far from the words."""
    learned = [merge.left + merge.right for merge in run.merges[:MERGES_BESIDE_CONVENTION]]
    return [tag("p.hint", strings("evidence.path")), tag("p", chips(learned))] if learned else None


def _tried_word(strings: Strings, run: Run, step: int, typed: str) -> Content:
    tried = tidy(normalize("NFC", typed[:LONGEST_WORD])).split()
    pieces = [piece for word in tried for piece in run.model.cut(word, step)]
    return cut_chips(strings, run.model, pieces) if pieces else None
