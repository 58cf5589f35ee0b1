"""BPE with nothing added for speed. The lesson shows this file, and tests hold `Trainer` to it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

END = " "


def train(corpus: dict[str, int]) -> Iterator[tuple[str, str, int]]:
    words = [([*word, END], count) for word, count in corpus.items()]
    while pairs := count_pairs(words):
        (left, right), frequency = pairs.most_common(1)[0]
        words = [(join(pieces, left, right), count) for pieces, count in words]
        yield left, right, frequency


def count_pairs(words: list[tuple[list[str], int]]) -> Counter[tuple[str, str]]:
    pairs: Counter[tuple[str, str]] = Counter()
    for pieces, count in words:
        for pair in pairwise(pieces):
            pairs[pair] += count
    return pairs


def join(pieces: list[str], left: str, right: str) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and (joined[-1], piece) == (left, right):
            joined[-1] = left + right
        else:
            joined.append(piece)
    return joined
