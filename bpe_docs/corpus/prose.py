"""Tells a pasted paragraph from a word list, and counts its words."""

from __future__ import annotations

from bpe_docs.corpus.cells import DIGITS
from bpe_docs.corpus.spacing import tidy
from bpe_docs.corpus.word_list import add_up, read_word_list, write_word_list
from bpe_docs.engine.problem import Problem

WORDS_IN_A_SENTENCE = 3
PUNCTUATION = '.,;:!?"()[]“”‘…–—«»。、，！？：；「」『』（）・।'
# Thai to Myanmar, Khmer, and Japanese and Chinese: scripts that put no space between words.
UNSPACED = ((0x0E00, 0x109F), (0x1780, 0x17FF), (0x3040, 0x9FFF))
LETTERS_IN_A_SENTENCE = 6
LONGEST_RUN = 20  # of such letters in one entry
MOST_DOUBTS = 6  # a title, and words such as `Total` that must leave both ends of the list


def looks_like_prose(text: str) -> bool:
    """Tells whether a line near the start is a sentence, with several words and few numbers."""
    for line in tidy(text[:2000]).split("\n"):
        words = [cell for cell in line.split() if cell.strip(DIGITS + "|")]
        if len(words) >= WORDS_IN_A_SENTENCE and 2 * len(words) > len(line.split()):
            return True
        if len(words) == len(line.split()) and _unspaced_letters(line) >= LETTERS_IN_A_SENTENCE:
            return True
    return False


def is_about_a_sentence(problem: Problem, text: str) -> bool:
    """Tells whether a refusal names a line of prose, or no line at all."""
    line = int(problem.details.get("line", 0))
    return not line or looks_like_prose(tidy(text).split("\n")[line - 1])


def prose_to_word_list(text: str) -> str:
    """Turns prose into the text of a word list, without its punctuation.

    A line that already is a word and its count keeps that count. Where a script has no spaces,
    an entry is the run of letters between two marks of punctuation.
    """
    text = tidy(text)
    for mark in PUNCTUATION:
        text = text.replace(mark, " ")
    pairs: list[tuple[str, int]] = []
    for line in text.split("\n"):
        cells = line.split()
        if len(cells) == 2 and not cells[1].strip(DIGITS) and cells[1].strip("0"):
            pairs.append((cells[0], int(cells[1])))
        else:
            pairs += [(word, 1) for word in _in_short_runs(cells)]
    return _beyond_doubt(add_up(pairs))


def _unspaced_letters(text: str) -> int:
    return sum(low <= ord(letter) <= high for letter in text for low, high in UNSPACED)


def _in_short_runs(cells: list[str]) -> list[str]:
    runs: list[str] = []
    for cell in cells:
        if len(cell) > LONGEST_RUN and _unspaced_letters(cell[:LONGEST_RUN]):
            runs += [cell[at : at + LONGEST_RUN] for at in range(0, len(cell), LONGEST_RUN)]
        else:
            runs.append(cell)
    return runs


def _beyond_doubt(corpus: list[tuple[str, int]]) -> str:
    """Writes the list, and settles each doubt about it as the reader would be told to."""
    header = ""
    for _ in range(MOST_DOUBTS):
        try:
            read_word_list(header + write_word_list(corpus))
            break
        except Problem as doubt:
            if doubt.code == "maybe_total":
                corpus = corpus[1:] + corpus[:1]
            elif doubt.code in ("maybe_title", "unclear_columns"):
                header = "word count\n"
            else:
                break
    return header + write_word_list(corpus)
