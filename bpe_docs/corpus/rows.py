"""Cuts a typed or exported list into rows of cells, with one separator for the whole text."""

from bpe_docs.corpus.cells import DIGITS, is_meant_as_count, is_numeric, kind_of, problem_at
from bpe_docs.corpus.literal import read_literal
from bpe_docs.corpus.spacing import tidy
from bpe_docs.engine.problem import Problem

SEPARATORS = ("\t", ";", ",", ":", "|", "=", " - ", "，", "、")  # a bare hyphen is a minus sign
DASHES = (" – ", " — ", " → ", " -> ")  # a word processor makes these of ` - `
BULLETS = ("- ", "* ", "• ", "•\t", "– ")
QUOTES = ('""', "''", "“”")
LINES_SAMPLED = 50


class Row:
    """One line of a list: `low,,5` has the columns `low`, nothing and `5`, and so two cells."""

    def __init__(self, line: int, text: str, columns: list[str]) -> None:
        self.line = line
        self.text = text
        cells = [cell for cell in columns if cell]
        self.is_separated = len(cells) > 1  # by the list's separator
        self.cells = _typed_cells(cells[0]) if len(cells) == 1 else cells
        self.columns = columns if self.is_separated else self.cells

    def problem(self, code: str) -> Problem:
        return problem_at(self.line, code, self.text)


class Entry:
    """A word or a phrase with its count. `typed` keeps the marks and spaces that `phrase` loses."""

    def __init__(self, row: Row, phrase: str, count: int) -> None:
        self.row = row
        self.phrase = self.typed = phrase
        self.count = count
        self.after = row.text[len(phrase) :][:2] if row.is_separated else ""  # `, ` in `well, 2`


def read_rows(text: str) -> list[Row]:
    """Gives a row for each line that is not blank, or for each entry of a list copied from code."""
    lines = ["" if _is_ruler_or_fence(line) else line for line in tidy(text).split("\n")]
    if entries := read_literal("\n".join(lines)):
        return [Row(line, f"{word}\t{count}", [word, count]) for line, word, count in entries]
    lines = _without_bullets([_with_plain_count(line) for line in lines])
    declared = lines[0].strip(' "')  # Excel reads a first line `sep=;` as naming the separator
    if declared[:-1].lower() == "sep=":
        separator, lines[0] = declared[-1], ""
    else:
        separator = find_separator(_sample(lines))
    rows = [Row(at, line.strip(), _columns(line, separator)) for at, line in enumerate(lines, 1)]
    return [row for row in rows if row.cells]


def _is_ruler_or_fence(line: str) -> bool:
    return not line.strip("|-:= \t") or (line.startswith("```") and not is_meant_as_count(line))


def _with_plain_count(line: str) -> str:
    """Rewrites the count in `cat ５`, unless the line has other digits that may be its count."""
    word, digits = line.rstrip(), ""
    while "０" <= word[-1:] <= "９":  # from a Japanese keyboard
        word, digits = word[:-1], str(ord(word[-1]) - ord("０")) + digits
    return word + digits if digits and not any(digit in line for digit in DIGITS) else line


def _sample(lines: list[str]) -> list[str]:
    return [line.strip() for line in lines if line.strip()][:LINES_SAMPLED]


def _without_bullets(lines: list[str]) -> list[str]:
    """Drops a bullet that most entries have. In `* 5`, `*` is the word."""

    def has(bullet: str, line: str) -> bool:
        return line.startswith(bullet) and bool(line[2:].strip(DIGITS + "\t;,:|=- ."))

    counted = [line for line in _sample(lines) if is_meant_as_count(line)]
    for bullet in BULLETS:
        if 2 * sum(has(bullet, line) for line in counted) > len(counted):
            return [line.strip()[2:] if has(bullet, line.strip()) else line for line in lines]
    return lines


def find_separator(sample: list[str]) -> str:
    """Gives the mark between word and count on half the lines or in the header, or else ""."""
    present = [mark for mark in SEPARATORS if mark == " - " or mark in "\n".join(sample)]
    counted = [line for line in sample if is_meant_as_count(line)]
    for separator in present:
        parted = sum(_parts_word_from_count(line, separator) for line in counted)
        if parted and 2 * parted >= len(counted):
            return separator
    for separator in present:
        top = [_cells(line, separator) for line in sample[:3]]
        named = [cells for cells in top if len(cells) > 1 and any(map(kind_of, cells))]
        has_header = any(not any(map(is_meant_as_count, cells)) for cells in named)
        if has_header or all(len(cells) == 2 and "".join(cells).isdigit() for cells in top):
            return separator
    return ""


def _parts_word_from_count(line: str, separator: str) -> bool:
    """In `low 1,200` the comma does not, since it has a number on each side."""
    cells = _cells(line, separator)[:3]
    return any(
        is_numeric(count) and (separator == "\t" or not is_numeric(beside))
        for left, right in zip(cells, cells[1:])
        for count, beside in ((right, left.split()[-1]), (left, right.split()[0]))
    )


def _columns(line: str, separator: str) -> list[str]:
    """Cuts a line as a CSV reader would, which MicroPython lacks."""
    if not separator:
        return [line.strip()]
    for dash in DASHES if separator == " - " else ():
        line = line.replace(dash, separator)
    parts = line.split(separator)
    cells: list[str] = []
    is_quote_open = False
    for part in parts:
        cells.append(cells.pop() + separator + part if is_quote_open else part)
        is_quote_open = cells[-1].lstrip().startswith('"') and cells[-1].count('"') % 2 == 1
    return [_unquoted(cell.strip()).strip() for cell in (parts if is_quote_open else cells)]


def _cells(line: str, separator: str) -> list[str]:
    return [cell for cell in _columns(line, separator) if cell]


def _typed_cells(line: str) -> list[str]:
    """Cuts a line that lacks the list's separator, such as one typed below a pasted table."""
    cells = line.split()
    for separator in SEPARATORS if len(cells) == 1 else ():
        if _parts_word_from_count(line, separator):
            return _cells(line, separator)
    # A list typed as a sentence has a comma after each count.
    return [
        cell.rstrip(",;") if is_numeric(cell.rstrip(";")) else _unquoted(cell) or cell
        for cell in cells
    ]


def _unquoted(cell: str) -> str:
    if len(cell) < 2 or cell[0] + cell[-1] not in QUOTES:
        return cell
    return cell[1:-1].replace('""', '"') if cell[0] == '"' else cell[1:-1]
