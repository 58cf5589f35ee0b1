"""Read a list of words with counts. The caller normalises the text; MicroPython cannot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bpe_docs.engine.problem import Problem
from bpe_docs.engine.rows import DIGITS, is_numeric, read_rows

if TYPE_CHECKING:
    from bpe_docs.engine.rows import Row
    from bpe_docs.engine.trainer import Corpus

MAX_HEADER_LINES = 3
MAX_COUNT_DIGITS = 15
MIN_ROWS_WITH_TOTAL = 5  # in a shorter list, the last count is often the sum by chance
QUOTED_LENGTH = 40
CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\x0b\x0c\r\x1c\x1d\x1e\x1f"]


def read_word_list(text: str, longest_word: int | None = None) -> tuple[Corpus, list[Problem]]:
    """The distinct words in reading order, and notices about how they were read.

    >>> read_word_list("low,3\\nlower,2\\nlow,2")
    ([('low', 5), ('lower', 2)], [])
    """
    for control in CONTROLS:
        if control in text:
            raise Problem("control_character", line=text.split(control)[0].count("\n") + 1)
    rows = read_rows(text)
    if not rows:
        raise Problem("empty")
    header = rows[: _header_length(rows)]
    rows = rows[len(header) :]
    notices = [Problem("skipped_line", line=row.line, text=_quote(row.text)) for row in header]
    count_first = _counts_come_first(rows)
    order: list[str] = []
    counts: dict[str, int] = {}
    listed: list[int] = []
    for row in rows:
        for phrase, count in _entries(row, count_first):
            listed.append(count)
            words = phrase.split()
            if len(words) > 1 and not (notices and notices[-1].code == "split_phrase"):
                notices.append(Problem("split_phrase", line=row.line, text=_quote(phrase)))
            for word in words:
                if longest_word and len(word) > longest_word:
                    raise Problem("long_word", line=row.line, limit=longest_word)
                if word not in counts:
                    order.append(word)
                counts[word] = counts.get(word, 0) + count
    if len(listed) >= MIN_ROWS_WITH_TOTAL and 2 * listed[-1] == sum(listed):
        notices.append(Problem("total_line", line=rows[-1].line, text=_quote(rows[-1].text)))
    return [(word, counts[word]) for word in order], notices


def write_word_list(corpus: Corpus) -> str:
    return "\n".join(f"{word} {count}" for word, count in corpus)


def _has_number(row: Row) -> bool:
    cells = row.cells if row.separated else [row.cells[0], row.cells[-1]]
    return any(is_numeric(cell) for cell in cells)


def _header_length(rows: list[Row]) -> int:
    """How many rows at the top are a title or the names of the columns."""
    top = rows[: MAX_HEADER_LINES + 1]
    for below, row in enumerate(top[:-1], 1):
        if row.separated and _has_number(row):
            break
        if row.separated and (row.line + 1 == top[below].line or _has_number(top[below])):
            # Columns are named once. All above is a title, and all below but a ruler is data.
            is_ruler = not top[below].text.strip("|-:= ") and below + 1 < len(rows)
            return below + is_ruler
    for at, row in enumerate(top):
        if _has_number(row):
            above = top[at - 1]
            lacks_its_count = at and len(above.cells) == 1 and above.line + 1 == row.line
            return at - 1 if lacks_its_count else at
    return 0


def _counts_come_first(rows: list[Row]) -> bool:
    for row in rows:
        first, last = is_numeric(row.cells[0]), is_numeric(row.cells[-1])
        if first != last:
            return first
    return False


def _entries(row: Row, count_first: bool) -> list[tuple[str, int]]:
    cells = row.cells
    if count_first and len(cells) > 1:
        cells = cells[1:] + cells[:1]
    if len(cells) == 2:
        words = cells[0].split()
        if not words:
            raise Problem("missing_word", line=row.line, text=_quote(row.text))
        beside_count = words[0 if count_first else -1]
        if len(words) > 1 and is_numeric(beside_count) and "\t" not in row.text:
            raise Problem("unclear_line", line=row.line, text=_quote(row.text))
        return [(cells[0], _count(cells[1], row))]
    numeric = [is_numeric(cell) for cell in cells]
    if len(cells) == 1:
        code = "missing_word" if numeric[0] else "missing_count"
        raise Problem(code, line=row.line, text=_quote(row.text))
    if not any(numeric):
        raise Problem("running_text", line=row.line)
    if numeric[-1] and not any(numeric[:-1]) and not row.separated:
        return [(" ".join(cells[:-1]), _count(cells[-1], row))]
    words, counts = row.cells[int(count_first) :: 2], row.cells[int(not count_first) :: 2]
    alternates = all(is_numeric(cell) for cell in counts) and not any(is_numeric(w) for w in words)
    if len(words) != len(counts) or not alternates:
        raise Problem("unclear_line", line=row.line, text=_quote(row.text))
    if all(word.endswith(":") for word in words):
        words = [word[:-1] for word in words]
    return [(word, _count(count, row)) for word, count in zip(words, counts)]


def _count(cell: str, row: Row) -> int:
    if not cell or cell.strip(DIGITS):
        code = "grouped_count" if _is_grouped(cell) else "bad_count"
        raise Problem(code, line=row.line, text=_quote(cell))
    if len(cell) > MAX_COUNT_DIGITS:
        raise Problem("huge_count", line=row.line, limit=MAX_COUNT_DIGITS)
    count = int(cell.lstrip("0") or "0")
    if not count:
        raise Problem("bad_count", line=row.line, text=cell)
    return count


def _is_grouped(cell: str) -> bool:
    """`1.200` is a thousand and two hundred in Hanoi and a fraction in London, so we ask."""
    for mark in ",.'’_":
        cell = cell.replace(mark, " ")
    groups = cell.split(" ")
    return all(group and not group.strip(DIGITS) for group in groups) and len(groups[-1]) == 3


def _quote(text: str) -> str:
    return text if len(text) <= QUOTED_LENGTH else text[:QUOTED_LENGTH] + "…"
