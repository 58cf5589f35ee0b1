"""A set is the questions that one seed makes from one origin.

A set's name is its seed and then a tag, which stands for the origin. `7-EN` draws on the first
English word list. `7-3F9A21` draws on the word list or corpus with that checksum.
"""

from __future__ import annotations

from typing import TYPE_CHECKING
from unicodedata import normalize

from bpe_docs.corpus.box import LONGEST_WORD
from bpe_docs.corpus.spacing import tidy
from bpe_docs.corpus.word_list import read_word_list
from bpe_docs.engine.cache import remembers_last
from bpe_docs.engine.problem import Problem
from bpe_docs.questions.generator import Source, make_question
from bpe_docs.questions.hand_in_code import checksum
from bpe_docs.questions.kinds.registry import KINDS
from bpe_docs.runtime.share import MOST_DIGITS, Link

if TYPE_CHECKING:
    from collections.abc import Sequence

    from bpe_docs.engine.trainer import Corpus
    from bpe_docs.questions.generator import Question

    WordLists = list[list[str]]  # each tag with its words, as in [["EN", "sing ring sting"]]

DIGITS = "0123456789"
# A link has `words` or `counts`. One from an earlier release has a corpus as it was typed: `text`.
LINK = Link("practice", {"seed": 0, "words": "", "counts": "", "text": ""})


class Origin:
    """An origin is what a set draws on: a list of `words`, or else a corpus that is counted.

    It is either `Origin("low lower lowest")` or `Origin(counts=[("low", 5), ("lower", 2)])`. No
    text has to be interpreted, so the questions do not depend on how word lists are read.
    """

    def __init__(self, words: str = "", counts: Sequence[tuple[str, int]] = ()) -> None:
        self.words = "" if counts else words
        self.counts: Corpus = [(word, count) for word, count in counts]
        self.source = Source(_distinct(tidy(normalize("NFC", self.words)).split()), self.counts)
        every_word = self.source.words + [word for word, _ in self.counts]
        has_words = bool(every_word) and all(0 < len(word) <= LONGEST_WORD for word in every_word)
        if not has_words or any(count < 1 for _, count in self.counts):
            raise Problem("link_damaged")
        self.checksum = checksum(self.counted_lines() + "\n\n" + " ".join(self.source.words))

    def counted_lines(self) -> str:
        """Gives a line such as `low 5` for each word. Printed names rely on this very layout."""
        gap = "\t" if any(word[-1] in ",;:" for word, _ in self.counts) else " "
        return "\n".join([f"{word}{gap}{count}" for word, count in self.counts])

    def tag(self, lists: WordLists) -> str:
        """Gives the first tag that the site has for these words, or else their checksum."""
        for tag, words in lists:
            if words == self.words:
                return tag
        return self.checksum


class QuestionSet:
    """A set makes each question when it is first asked for, and then remembers it."""

    def __init__(self, seed: int, origin: Origin) -> None:
        self.seed = seed
        self.origin = origin
        self.source = origin.source
        self._made: dict[str, Question | None] = {}  # by the kinds up to and with its own

    def questions(self, kinds: list[int]) -> list[Question | None]:
        """Gives a different question for each index into `KINDS`, or None where there is none."""
        made: list[Question | None] = []
        key = ""
        for number, kind in enumerate(kinds):
            key += str(kind)
            if key not in self._made:
                asked = [question for question in made if question]
                self._made[key] = make_question(self.source, self.seed, number, kind, asked)
            made.append(self._made[key])
        return made

    def sheet(self, count: int = len(KINDS)) -> list[Question]:
        """Gives `count` questions, of the kinds in turn, without those that cannot be asked.

        Questions keep their numbers, which printed keys rely on.
        """
        kinds = [number % len(KINDS) for number in range(count)]
        return [question for question in self.questions(kinds) if question]


open_set = remembers_last(QuestionSet)


@remembers_last
def stored_origin(words: str, counts: Sequence[tuple[str, int]], text: str) -> Origin:
    """Gives the origin that a link or a record holds. `text` is read as its release read it."""
    if text and not counts:
        # That release took a doubtful row, such as a total, for an entry, and asked about it.
        counts, _ = read_word_list(normalize("NFC", text), LONGEST_WORD, despite_doubt=True)
    return Origin(words, counts)


def read_name(name: str) -> tuple[int, str]:
    """Reads a typed name such as `7-en` as `(7, "EN")`. A reader may leave the tag out."""
    name = tidy(normalize("NFKC", name)).replace("–", "-").replace("—", "-").strip().upper()
    tag = name.lstrip(DIGITS)
    digits = name[: len(name) - len(tag)]
    tag = tag.lstrip(" -")
    if not 0 < len(digits) <= MOST_DIGITS or tag[:1] in (".", ","):
        raise Problem("bad_seed", limit=MOST_DIGITS)
    return int(digits), tag


def read_link(fragment: str, first_words: str) -> tuple[int, Origin]:
    """Gives a link's seed and origin. A link that names no words draws on `first_words`."""
    linked = LINK.read(fragment)
    cells = str(linked["counts"]).split()
    words, numbers = _every_other(cells, 0), _every_other(cells, 1)
    if len(set(words)) != len(numbers) or any(number.strip(DIGITS) for number in numbers):
        raise Problem("link_damaged")
    counts = [(word, int(number)) for word, number in zip(words, numbers)]
    origin = stored_origin(str(linked["words"]) or first_words, counts, str(linked["text"]))
    return int(linked["seed"]), origin


def write_link(seed: int, origin: Origin) -> str:
    return LINK.write({"seed": seed, "words": origin.words, "counts": origin.counted_lines()})


def _distinct(words: list[str]) -> list[str]:
    distinct, met = [], set()
    for word in words:
        if word not in met:
            met.add(word)
            distinct.append(word)
    return distinct


def _every_other(cells: list[str], start: int) -> list[str]:
    return [cells[at] for at in range(start, len(cells), 2)]
