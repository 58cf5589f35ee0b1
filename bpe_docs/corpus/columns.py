"""Finds where a list's entries begin, and the one pair of columns that holds words and counts."""

from bpe_docs.corpus.cells import NAMES, is_meant_as_count, is_numeric, kind_of, lowered
from bpe_docs.corpus.rows import Row

MOST_TITLE_ROWS = 5


def first_entry(rows: list[Row]) -> int:
    """Gives the index of the first entry. The rows above it are a title and the columns' names."""
    top = rows[: MOST_TITLE_ROWS + 1]
    is_below_number = False  # as in `Date,2026-04-04`, after which we must know both names
    for at, (row, below) in enumerate(zip(top, top[1:])):
        if row.is_separated and any(cell.isdigit() for cell in row.cells):
            break
        is_below_number = is_below_number or (row.is_separated and _has_count(row))
        heads_rows = row.line + 1 == below.line or _has_count(below)
        if row.is_separated and (names_both(row) if is_below_number else heads_rows):
            return at + 1
    for at, row in enumerate(top):
        if _has_count(row):
            return at - 1 if at and _lacks_its_count(top[at - 1], row) else at
    if all(map(kind_of, rows[-1].cells)):
        raise rows[-1].problem("only_header")
    return 0


def names_both(header: Row) -> bool:
    return None not in (_place("word", header), _place("count", header))


def named_columns(header: Row, first: Row) -> tuple[int, int] | None:
    """Gives the columns of the word and of the count, or None if the header does not say."""
    if not header.is_separated and len(header.columns) != len(first.columns):
        return None
    word, count = _place("word", header), _place("count", header)
    if word is not None and count is not None:
        return word, count
    rest = [at for at, name in enumerate(header.columns) if name and kind_of(name) != "rank"]
    if len(rest) == 1 and count is None and _place("rank", header) is not None:
        raise header.problem("no_count_column")
    if len(rest) != 2 or not any(map(kind_of, header.cells)):
        return None
    word, count = rest[::-1] if count == rest[0] or word == rest[1] else rest
    is_title = not (header.is_separated or is_numeric(first.columns[count]))  # as `Word list` is
    return None if is_title else (word, count)


def _place(kind: str, row: Row) -> int | None:
    names = [lowered(name) for name in row.columns]
    return next((names.index(name) for name in NAMES[kind].split("|") if name in names), None)


def _has_count(row: Row) -> bool:
    """A mistyped count is one too. A longer row is more likely a title: `Corpus of class 10A`."""
    if row.is_separated:
        is_named = any(map(kind_of, row.cells[:2])) and not any(map(is_numeric, row.cells))
        return any(map(is_meant_as_count, row.cells[:2] if is_named else row.cells))
    is_mistyped = len(row.cells) <= 3 and is_meant_as_count(row.cells[-1])
    return is_numeric(row.cells[0]) or is_numeric(row.cells[-1]) or is_mistyped


def _lacks_its_count(row: Row, below: Row) -> bool:
    """Tells a word from a title, which has a blank line below, or several words and a capital."""
    if row.line + 1 != below.line or (row.text[0] in ",;" and kind_of(row.text[1:])):
        return False  # pandas writes `,count` above a series
    return len(row.cells) == 1 or ("a" <= row.text[0] <= "z" and not any(map(kind_of, row.cells)))
