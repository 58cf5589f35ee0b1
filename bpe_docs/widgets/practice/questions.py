"""Turn a seed into a question: try small corpora until one makes the mistakes differ."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from bpe_docs.engine.steps import Run
from bpe_docs.widgets.practice.dice import Dice
from bpe_docs.widgets.practice.kinds import KINDS, Draft

if TYPE_CHECKING:
    from bpe_docs.engine.trainer import Corpus

CHOICES = 3
WORDS_IN_A_CORPUS = 4
KEPT_WHOLE = 6
NEIGHBOURS = 7
ATTEMPTS = 40
MOST_MERGES = 12


class Source:
    """Where corpora come from: the reader's own, or else a list with similar words side by side."""

    def __init__(self, words: list[str], own: Corpus) -> None:
        self.words = words
        self.own = own

    def draw(self, dice: Dice, with_overlap: bool) -> tuple[Corpus, list[str]]:
        """A corpus, and some words that are not in it."""
        if self.own:
            corpus = self.own
            if len(corpus) > KEPT_WHOLE:
                places = {dice.below(len(corpus)) for _ in range(KEPT_WHOLE)}
                corpus = [corpus[place] for place in sorted(places)]
            splices = [
                a[: len(a) // 2 + 1] + b[len(b) // 2 :] for a, _ in corpus for b, _ in corpus
            ]
            others = splices + [word for word, _ in self.own[:50]]
        else:
            start = dice.below(max(1, len(self.words) - NEIGHBOURS + 1))
            chosen = dice.sample(self.words[start : start + NEIGHBOURS], WORDS_IN_A_CORPUS)
            stretched = [
                w for w in self.words if w not in chosen and _has_overlap(w)
            ] * with_overlap
            if stretched:
                chosen[dice.below(len(chosen))] = dice.pick(stretched)
            corpus, others = [(word, 1 + dice.below(9)) for word in chosen], self.words
        seen = [word for word, _ in corpus]
        return corpus, [word for word in others if word not in seen]


class Question:
    def __init__(self, kind: str, run: Run, draft: Draft, choices: list[tuple[str, Any]]) -> None:
        self.kind = kind
        self.run = run
        self.step = draft.step
        self.subject = draft.subject
        self.choices = choices  # (mistake, answer); the right one has no mistake
        self.right = [mistake for mistake, _ in choices].index("")


def make_question(source: Source, seed: int, number: int, kind: int) -> Question | None:
    """Question `number` of a set, or None if the corpus is too small for this kind."""
    dice = Dice(seed << 20 | number)
    name, make, featured = KINDS[kind]
    wanted = dice.pick(featured)
    best = None
    for _ in range(ATTEMPTS):
        corpus, unseen = source.draw(dice, wanted in ("overlap", "once"))
        run = Run(corpus, limit=MOST_MERGES)
        draft = make(run, dice, unseen)
        choices = _distinct_choices(draft, wanted, dice) if draft else []
        if len(choices) == CHOICES:
            best = Question(name, run, draft, dice.sample(choices, CHOICES))
            if choices[1][0] == wanted:
                break
    return best


def _distinct_choices(draft: Draft, wanted: str, dice: Dice) -> list[tuple[str, Any]]:
    choices = [("", draft.right)]
    for mistake in [wanted] + dice.sample(sorted(draft.mistakes), len(draft.mistakes)):
        answer = draft.mistakes.get(mistake, draft.right)
        if answer not in [other for _, other in choices]:
            choices.append((mistake, answer))
    return choices[:CHOICES]


def _has_overlap(word: str) -> bool:
    return any(letter * 3 in word for letter in word)
