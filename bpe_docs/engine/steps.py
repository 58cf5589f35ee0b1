"""A finished training run, and what the corpus looks like at any step of it."""

from __future__ import annotations

from heapq import heapify, heappop
from typing import TYPE_CHECKING

from bpe_docs.engine.model import Model
from bpe_docs.engine.trainer import BETWEEN_WORDS, Trainer

if TYPE_CHECKING:
    from bpe_docs.engine.trainer import Corpus


class Run:
    def __init__(
        self, corpus: Corpus, marker: str = "separate", tie: str = "first", limit: int | None = None
    ) -> None:
        self.corpus = corpus
        self.trainer = trainer = Trainer(corpus, marker, tie)
        self._starting_slots = trainer.slots[:]
        self.merges = trainer.learn(limit)
        self.occurrences = sum(count for _, count in corpus)
        self.alphabet: list[str] = []  # in order of first appearance
        met = {BETWEEN_WORDS}
        for symbol in self._starting_slots:
            if symbol not in met:
                met.add(symbol)
                self.alphabet.append(trainer.pieces[symbol])
        self.model = Model([(m.left, m.right) for m in self.merges], self.alphabet, marker)
        self._recent: list[Step] = []

    def tokens(self, step: int) -> int:
        return self.merges[step - 1].tokens if step else self.trainer.starting_tokens

    def vocabulary(self, step: int) -> int:
        return len(self.alphabet) + step

    def step(self, number: int) -> Step:
        """The last few are kept: a view needs the step before, and readers move one at a time."""
        for step in self._recent:
            if step.number == number:
                return step
        self._recent = self._recent[-2:] + [Step(self, number, self._ids_at(number))]
        return self._recent[-1]

    def _ids_at(self, step: int) -> list[int]:
        """A slot records the merge that absorbed it; a piece is the latest merge inside it."""
        ids: list[int] = []
        first_learned = len(self.alphabet)
        for start, final in zip(self._starting_slots, self.trainer.slots):
            if not -step <= final < 0:
                ids.append(start)
            elif first_learned - final > ids[-1]:
                ids[-1] = first_learned - final
        return ids


class Pair:
    def __init__(self, left: str, right: str, holders: list[int], corpus: Corpus) -> None:
        self.left = left
        self.right = right
        self.holders = holders  # index of the word, once for each occurrence
        self.count = sum(corpus[word][1] for word in holders)
        self.words = [word for at, word in enumerate(holders) if not at or holders[at - 1] != word]

    def symbols(self) -> tuple[str, str]:
        return self.left, self.right


class Step:
    """The corpus after `number` merges, with its pairs ranked for the next one."""

    def __init__(self, run: Run, number: int, ids: list[int]) -> None:
        self.run = run
        self.number = number
        self._stride = stride = len(run.trainer.pieces)
        self._holders: dict[int, list[int]] = {}
        counts: dict[int, int] = {}
        first: dict[int, int] = {}
        word, left = -1, BETWEEN_WORDS
        for at, right in enumerate(ids):
            if right == BETWEEN_WORDS:
                word += 1
            elif left != BETWEEN_WORDS:
                key = left * stride + right
                if key not in first:
                    first[key], counts[key], self._holders[key] = at, 0, []
                counts[key] += run.corpus[word][1]
                self._holders[key].append(word)
            left = right
        self.pair_total = len(counts)
        top = max(counts.values()) if counts else 0
        self.tied = sum(1 for count in counts.values() if count == top)  # the winner included
        self._unranked = [
            (-count, run.trainer.tie_key(key // stride, key % stride, first[key]), key)
            for key, count in counts.items()
        ]
        heapify(self._unranked)
        self._ranked: list[Pair] = []

    def pieces(self, word: int) -> list[str]:
        return self.run.model.cut(self.run.corpus[word][0], self.number)

    def pairs(self, limit: int | None = None) -> list[Pair]:
        """Best first, so the first is the next merge."""
        while self._unranked and (limit is None or len(self._ranked) < limit):
            self._ranked.append(self._pair(heappop(self._unranked)[2]))
        return self._ranked[:limit]

    def pair(self, left: str, right: str) -> Pair:
        pieces = self.run.trainer.pieces
        return self._pair(pieces.index(left) * self._stride + pieces.index(right))

    def _pair(self, key: int) -> Pair:
        pieces = self.run.trainer.pieces
        left, right = divmod(key, self._stride)
        return Pair(pieces[left], pieces[right], self._holders.get(key, []), self.run.corpus)
