"""A list of merges, and how it cuts a word."""

from __future__ import annotations

from heapq import heappop, heappush

from bpe_docs.engine.symbols import END, starting_symbols


class Model:
    """A byte-level model's pieces and words are spelled in GPT-2's printable alphabet."""

    def __init__(
        self,
        merges: list[tuple[str, str]],
        alphabet: list[str] | None,  # None when a file does not record it
        marker: str = "separate",
        byte_level: bool = False,
    ) -> None:
        self.merges = merges
        self.alphabet = alphabet
        self.marker = marker
        self.byte_level = byte_level
        self._ranks: dict[tuple[str, str], int] = {}
        for rank, pair in enumerate(merges):
            self._ranks.setdefault(pair, rank)
        self._known = set(self.vocabulary())

    def add(self, left: str, right: str) -> None:
        self._ranks.setdefault((left, right), len(self.merges))
        self._known.add(left + right)
        self.merges.append((left, right))

    def vocabulary(self) -> list[str]:
        return (self.alphabet or []) + [left + right for left, right in self.merges]

    def is_unseen(self, piece: str) -> bool:
        return self.alphabet is not None and piece != END and piece not in self._known

    def cut(self, word: str, merges: int | None = None) -> list[str]:
        """Apply the first `merges` merges in the order they were learned, never by length."""
        limit = len(self.merges) if merges is None else min(merges, len(self.merges))
        pieces = starting_symbols(word, self.marker) + [""]  # index -1 is this blank too
        following = list(range(1, len(pieces) + 1))
        preceding = list(range(-1, len(pieces)))
        queue: list[tuple[int, int]] = []

        def offer(at: int, following_at: int) -> None:
            rank = self._ranks.get((pieces[at], pieces[following_at]), limit)
            if rank < limit:
                heappush(queue, (rank, at))

        for at in range(len(pieces) - 2):
            offer(at, at + 1)
        while queue:
            rank, at = heappop(queue)
            right = following[at]
            if self.merges[rank] == (pieces[at], pieces[right]):
                pieces[at] += pieces[right]
                pieces[right] = ""
                following[at] = following[right]
                preceding[following[at]] = at
                offer(preceding[at], at)
                offer(at, following[at])
        return [piece for piece in pieces if piece]
