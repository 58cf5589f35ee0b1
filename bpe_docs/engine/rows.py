"""Split a typed or exported list into rows of cells, whatever separates them."""

from __future__ import annotations

LINE_BREAKS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
SPACES = (
    "\x1c\x1d\x1e\x1f\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u202f\u205f\u3000"
)
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"
SEPARATORS = "\t;,:|=-"
QUOTES = ('""', "''", "“”")
DIGITS = "0123456789"
LINES_SAMPLED = 50


class Row:
    def __init__(self, line: int, text: str, separator: str) -> None:
        self.line = line
        self.text = text
        cells = _cells(text, separator)
        self.separated = len(cells) > 1  # by the list's own separator, not by spaces
        if not self.separated:
            lone = cells[0] if cells and separator else text
            cells = _spaced_cells(lone) if cells else []
        self.cells = cells


def tidy(text: str) -> str:
    """Leave only ASCII spacing, which is all that MicroPython's `split` knows."""
    for line_break in LINE_BREAKS:
        text = text.replace(line_break, "\n")
    for space in SPACES:
        text = text.replace(space, " ")
    for mark in INVISIBLE:
        text = text.replace(mark, "")
    return text


def read_rows(text: str) -> list[Row]:
    lines = [(number, line.strip()) for number, line in enumerate(tidy(text).split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    separator = _separator([line for _, line in lines[:LINES_SAMPLED]])
    rows = [Row(number, line, separator) for number, line in lines]
    return [row for row in rows if row.cells]


def is_numeric(cell: str) -> bool:
    """True for anything meant as a number, valid count or not: 5, -2, 2.5, 1,200."""
    # MicroPython strips bytes, not characters, so `strip` is given only ASCII.
    digits = cell.replace("−", "").replace("’", "").strip("+-.,'_")
    return bool(digits) and not digits.strip(DIGITS + "+-.,'_")


def _separator(lines: list[str]) -> str:
    """The mark that parts word from count on half the lines; elsewhere it is punctuation."""
    counted = [line for line in lines if any(digit in line for digit in DIGITS)]
    for separator in SEPARATORS:
        parted = sum(1 for line in counted if _parts_word_from_count(line, separator))
        if parted and 2 * parted >= len(counted):
            return separator
    return ""


def _parts_word_from_count(line: str, separator: str) -> bool:
    cells = _cells(line, separator)
    if len(cells) < 2:
        return False
    # In `low 1,200` the comma is inside the count.
    return any(
        is_numeric(count) and (separator == "\t" or not is_numeric(beside))
        for count, beside in ((cells[1], cells[0].split()[-1]), (cells[0], cells[1].split()[0]))
    )


def _cells(line: str, separator: str) -> list[str]:
    """Like a CSV reader, which MicroPython lacks. Empty cells are dropped."""
    if not separator:
        return [line]
    separator = " - " if separator == "-" else separator  # a bare hyphen is a minus sign
    cells: list[str] = []
    inside_quotes = False
    for part in line.split(separator):
        if inside_quotes:
            cells[-1] += separator + part
        else:
            cells.append(part)
        inside_quotes = cells[-1].lstrip().startswith('"') and cells[-1].count('"') % 2 == 1
    if inside_quotes:
        cells = line.split(separator)
    cells = [_unquote(cell.strip()).strip() for cell in cells]
    return [cell for cell in cells if cell]


def _spaced_cells(line: str) -> list[str]:
    cells = line.split()
    if len(cells) == 1:
        for separator in SEPARATORS:
            if _parts_word_from_count(line, separator):
                return _cells(line, separator)
    # A list typed as a sentence has a comma after each count.
    return [
        cell.rstrip(",;") if is_numeric(cell.rstrip(";")) else _unquote(cell) or cell
        for cell in cells
    ]


def _unquote(cell: str) -> str:
    for opening, closing in (list(pair) for pair in QUOTES):
        if cell.startswith(opening) and cell.endswith(closing) and len(cell) > 1:
            inner = cell[1:-1]
            return inner.replace('""', '"') if opening == '"' else inner
    return cell
