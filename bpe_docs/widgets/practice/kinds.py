"""The kinds of question. Each works out the right answer, and the answer each mistake leads to."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bpe_docs.engine.steps import Run
from bpe_docs.engine.symbols import END, spell, starting_symbols

if TYPE_CHECKING:
    from bpe_docs.widgets.practice.dice import Dice

UNKNOWN: list[str] = []  # the cut that gives up: one unknown token


class Draft:
    """A question before its choices are picked. A mistake may happen to give the right answer."""

    def __init__(
        self, step: int, right: Any, mistakes: dict[str, Any], subject: Any = None
    ) -> None:
        self.step = step
        self.right = right  # a number, a pair as a tuple, or a cut as a list
        self.mistakes = mistakes
        self.subject = subject  # the pair or word asked about


def next_merge(run: Run, dice: Dice, unseen: list[str]) -> Draft:
    step = run.step(dice.below(min(4, len(run.merges))))
    pairs = step.pairs()
    unweighted = max(len(pair.holders) for pair in pairs)
    loudest = max(count for _, count in run.corpus)
    in_loudest = step.pieces([count for _, count in run.corpus].index(loudest))
    candidates = {
        "counts": [p.symbols() for p in pairs if len(p.holders) == unweighted],
        "marker": [p.symbols() for p in pairs if p.right != END],
        "alphabet": [
            min((spell(p.left), spell(p.right), p.symbols()) for p in pairs[: step.tied])[2]
        ],
        "loudest": list(zip(in_loudest, in_loudest[1:])),
    }
    mistakes = {name: found[0] for name, found in candidates.items() if found}
    return Draft(step.number, pairs[0].symbols(), mistakes)


def frequency(run: Run, dice: Dice, unseen: list[str]) -> Draft:
    step = run.step(dice.below(min(3, len(run.merges))))
    pair = dice.pick(step.pairs(4))
    counts = [run.corpus[word][1] for word in pair.words]
    mistakes = {"counts": len(pair.holders), "once": sum(counts), "loudest": max(counts)}
    return Draft(step.number, pair.count, mistakes, pair.symbols())


def tokens(run: Run, dice: Dice, unseen: list[str]) -> Draft:
    number = dice.below(min(3, len(run.merges)))
    step, after = run.step(number), run.step(number + 1)
    cuts = [(after.pieces(word), count) for word, (_, count) in enumerate(run.corpus)]
    winner = step.pairs(1)[0]
    mistakes = {
        "overlap": run.tokens(number) - winner.count,
        "counts": sum(len(pieces) for pieces, _ in cuts),
        "marker": sum((len(pieces) - (pieces[-1] == END)) * count for pieces, count in cuts),
        "one_token": run.tokens(number) - 1,
    }
    return Draft(number, run.tokens(number + 1), mistakes, winner.symbols())


def vocabulary(run: Run, dice: Dice, unseen: list[str]) -> Draft:
    number = 1 + dice.below(min(9, len(run.merges)))
    step = run.step(number)
    in_use = {piece for word in range(len(run.corpus)) for piece in step.pieces(word)}
    size = run.vocabulary(number)
    return Draft(number, size, {"marker": size - 1, "in_use": len(in_use), "only_merges": number})


def cut(run: Run, dice: Dice, unseen: list[str]) -> Draft:
    number = 1 + dice.below(min(3, len(run.merges)))
    word = dice.pick(run.corpus)[0]
    unweighted = Run([(text, 1) for text, _ in run.corpus], limit=number)
    mistakes = {
        "counts": unweighted.model.cut(word),
        "marker": Run(run.corpus, "none", limit=number).model.cut(word),
        "one_short": run.model.cut(word, number - 1),
        "one_over": run.model.cut(word, number + 1),
    }
    return Draft(number, run.model.cut(word, number), mistakes, word)


def unseen_word(run: Run, dice: Dice, unseen: list[str]) -> Draft | None:
    spellable = [word for word in unseen if all(letter in run.alphabet for letter in word)]
    if not spellable:
        return None
    number = min(4 + dice.below(7), len(run.merges))
    word = dice.pick(spellable)
    right = run.model.cut(word, number)
    letters = starting_symbols(word, "separate")
    if right == letters:
        return None
    entries = run.model.vocabulary()[: run.vocabulary(number)]
    mistakes = {"longest": _longest_match(word, entries), "unknown": UNKNOWN, "letters": letters}
    return Draft(number, right, mistakes, word)


def _longest_match(word: str, entries: list[str]) -> list[str]:
    rest, pieces = word + END, []
    while rest:
        pieces.append(max((entry for entry in entries if rest.startswith(entry)), key=len))
        rest = rest[len(pieces[-1]) :]
    return pieces


# In the order of a set: name, maker, and the mistakes that a question may be built around.
KINDS: list[tuple[str, Any, tuple[str, ...]]] = [
    ("frequency", frequency, ("counts", "once", "loudest")),
    ("next_merge", next_merge, ("counts", "marker", "alphabet")),
    ("tokens", tokens, ("overlap", "counts", "marker")),
    ("vocabulary", vocabulary, ("marker", "in_use")),
    ("cut", cut, ("counts", "marker")),
    ("unseen", unseen_word, ("longest",)),
]
