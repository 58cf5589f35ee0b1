"""Tells what a cell of a list holds: a count as people write it, or the name of a column."""

import re
from unicodedata import normalize

from bpe_docs.engine.problem import Problem

DIGITS = "0123456789"
MOST_DIGITS = 15
LONGEST_QUOTE = 40
NO_DIGITS = (
    " one two three four five six seven eight nine ten một hai ba bốn năm sáu bảy tám chín mười"
    " n/a N/A #N/A NA nan NaN null None ? - inf -inf Infinity #VALUE! #REF! #NAME? "
)
SPACED = re.compile("[0-9][0-9]?[0-9]?( [0-9][0-9][0-9])+$")  # 2 200
GROUPED = re.compile("([0-9]+([,.'_ ]|’))+[0-9][0-9][0-9]$")  # 1,200
DECIMAL = re.compile("([0-9]+)[.,]?([0-9]*)([eE][+]?([0-9]+))?$")  # 5.0 and 6E+00
NAMES = {  # of columns, in the order in which they are preferred
    "word": "word|words|token|term|type|từ|tiếng|từ vựng|mot|wort|palabra",
    "count": "count|counts|occurrences|số lần|số lần xuất hiện|tần số|số lượng|frequency|freq"
    "|tần suất|n|fréquence|anzahl|frecuencia",
    "rank": "rank|index|id|no|no.|stt|tt|hạng|thứ hạng|xếp hạng|thứ tự|số thứ tự",
}
KINDS = {name: kind for kind, names in NAMES.items() for name in names.split("|")}


def problem_at(line: int, code: str, text: str) -> Problem:
    quote = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return Problem(code, line=line, text=quote)


def lowered(name: str) -> str:
    """MicroPython lowers only ASCII, so the letters are parted from their marks meanwhile."""
    return normalize("NFC", normalize("NFD", name).replace("Đ", "đ").lower())


def kind_of(name: str) -> str | None:
    """Tells whether a column's name stands for the `word`, the `count` or the `rank`."""
    return KINDS.get(lowered(name))


def is_numeric(cell: str) -> bool:
    """Tells whether a cell is written as a number, valid count or not: 5, -2, 2.5 or 6E+00."""
    if not cell.strip(DIGITS):
        return bool(cell)
    cell = cell.replace("−", "").replace("’", "").replace("E+", ".").replace("e+", ".")
    # MicroPython strips bytes, not characters, so `strip` is given only ASCII.
    return bool(cell.strip("+-.,'_ ")) and not cell.strip(DIGITS + "+-.,'_ ")


def is_meant_as_count(cell: str) -> bool:
    """Tells whether a cell is a count or an attempt at one, such as 5l or two."""
    return f" {cell} " in NO_DIGITS or any(d in cell for d in DIGITS + "０１２３４５６７８９")


def read_count(cell: str, line: int) -> int:
    """Gives the positive whole number in a cell, or raises a Problem that names the line."""
    digits = cell
    if cell.strip(DIGITS) and len(cell) <= LONGEST_QUOTE:  # or MicroPython's `re` runs out of stack
        if SPACED.match(cell):
            digits = cell.replace(" ", "")
        elif GROUPED.match(cell):  # `1.200` is 1200 in Hanoi and a fraction in London, so we ask
            raise problem_at(line, "grouped_count", cell)
        elif decimal := DECIMAL.match(cell):
            fraction, shift = decimal.group(2), int(decimal.group(4) or "0")
            if shift > len(fraction):  # a spreadsheet shows 1234567 as 1.23E+06
                raise problem_at(line, "exponent_count", cell)
            digits = "" if fraction[shift:].strip("0") else decimal.group(1) + fraction[:shift]
    if digits.strip(DIGITS) or not digits.strip("0"):
        raise problem_at(line, "bad_count", cell)
    if len(digits) > MOST_DIGITS:
        raise Problem("huge_count", line=line, limit=MOST_DIGITS)
    return int(digits.lstrip("0"))
