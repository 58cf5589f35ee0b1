"""BPE with nothing added for speed. The lesson shows this file, and tests hold `Trainer` to it."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

END = " "
Pair = tuple[str, str]
Words = list[tuple[list[str], int]]


def train(corpus: dict[str, int]) -> Iterator[tuple[Pair, int]]:
    words = [([*word, END], n) for word, n in corpus.items()]
    while pairs := count_pairs(words):
        best, frequency = pairs.most_common(1)[0]
        words = [(join(pieces, best), n) for pieces, n in words]
        yield best, frequency


def count_pairs(words: Words) -> Counter[Pair]:
    pairs: Counter[Pair] = Counter()
    for pieces, n in words:
        for pair in pairwise(pieces):
            pairs[pair] += n
    return pairs


def join(pieces: list[str], pair: Pair) -> list[str]:
    joined: list[str] = []
    for piece in pieces:
        if joined and (joined[-1], piece) == pair:
            joined[-1] += piece
        else:
            joined.append(piece)
    return joined
