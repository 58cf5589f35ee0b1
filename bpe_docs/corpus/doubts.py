"""The ways in which a list can be read in two ways. Each is refused, and says how to settle it."""

from bpe_docs.corpus.cells import is_meant_as_count, is_numeric, lowered
from bpe_docs.corpus.rows import BULLETS, Entry, Row, find_separator

TOTALS = "total|totals|grand total|subtotal|sum|all|tổng|tổng cộng|tổng số|cộng|summe|gesamt|合計"
TITLES = "Class|Lesson|Chapter|Unit|Table|Exercise|Week|Group|Lớp|Bài|Chương|Bảng|Tuần|Nhóm"
UNLIKELY_SUM = 1000  # a smaller last count is often the sum of the others by chance


def refuse_doubtful(entries: list[Entry], rows: list[Row], has_header: bool) -> None:
    """Raises a Problem about the first row that lets the list be read in another way."""
    first, last = entries[0], entries[-1]
    for end, others in ((last, entries[:-1]), (first, entries[1:])):
        if others and _may_be_total(end, others, is_last=end is last):
            raise end.row.problem("maybe_total")
    titles = [] if has_header else rows[: rows.index(first.row)]
    lost = [row for row in titles if is_meant_as_count(row.text) and find_separator([row.text])]
    if marked := lost or _with_stray_marks(entries, has_header):  # `| cat | 5 |` is no title
        raise marked[0].problem("maybe_mark")
    if not has_header and first is not last and _may_be_title(first, entries[1:]):
        raise first.row.problem("maybe_title")
    if not has_header and _has_unclear_columns(entries, rows):
        raise first.row.problem("unclear_columns")


def _has_capital(entry: Entry) -> bool:
    return lowered(entry.phrase[0]) != entry.phrase[0]


def _may_be_total(entry: Entry, others: list[Entry], is_last: bool) -> bool:
    counts = [other.count for other in others]
    is_named = lowered(entry.phrase).rstrip(":") in TOTALS.split("|")
    if is_named and _has_capital(entry):
        return entry.count >= max(counts)
    stands_out = _has_capital(entry) and not any(map(_has_capital, others))
    is_suspect = is_named or (is_last and (stands_out or entry.count >= UNLIKELY_SUM))
    has_enough_rows = len(others) > 1 or (is_named and is_last)
    return is_suspect and has_enough_rows and entry.count == sum(counts)


def _may_be_title(entry: Entry, others: list[Entry]) -> bool:
    """`Class 10` is written unlike the rows below it. pandas names unnamed columns `0,1`."""
    row, below, last = entry.row, others[0].row, others[-1].row
    is_named = entry.phrase in TITLES.split("|") or row.cells == ["0", "1"]
    is_above_table = not row.is_separated and all(other.row.is_separated for other in others)
    is_set_off = below.line > row.line + 1 and 0 < last.line - below.line < len(others)
    has_phrases = row.is_separated or any(" " in other.phrase for other in others)
    is_only_phrase = " " in entry.phrase and not has_phrases
    stands_out = _has_capital(entry) and not any(map(_has_capital, others))
    return is_named or is_above_table or (stands_out and (is_set_off or is_only_phrase))


def _with_stray_marks(entries: list[Entry], has_header: bool) -> list[Row]:
    """Gives the rows with a mark that may belong to the word, or only to the layout."""
    separated = sum(entry.row.is_separated for entry in entries)
    is_table = separated == len(entries)
    marks = (",,", ";;", "::") if is_table else (", ", "; ", ": ")  # `well,,2` and `well, 2`
    cut = [entry.row for entry in entries if entry.after in marks]
    if 0 < 2 * len(cut) <= len(entries) and not (is_table and has_header):
        return cut
    has_long_word = any(sum(c not in " -*•–—→>=|:,;" for c in each.typed) > 1 for each in entries)
    return [entry.row for entry in entries if _keeps_a_mark(entry, separated > 0, has_long_word)]


def _keeps_a_mark(entry: Entry, is_beside_table: bool, has_long_word: bool) -> bool:
    """As `- car 3`, `"học sinh" 5` and `cat 5,car 3` do, or `học -> 5` typed below a table."""
    phrase = entry.phrase if has_long_word else entry.typed  # `- s` was joined, as `c a t` is
    is_loose = not entry.row.is_separated and (is_beside_table or " " in phrase)
    has_separator = phrase[-1] in ":|=-–—→>" or any(mark in phrase for mark in ',;"“')
    return phrase[:2] in BULLETS or (is_loose and has_separator)


def _has_unclear_columns(entries: list[Entry], rows: list[Row]) -> bool:
    """In `1. cat` the number may be no count, and in `1,cat,5,noun` either text may be the word."""
    row = entries[0].row
    counts = [entry.count for entry in entries[:: sum(entry.row is row for entry in entries)]]
    is_rising = len(entries) > 2 and len(counts) > 1 and counts == list(range(1, len(counts) + 1))
    is_numbered = row.cells[0] == f"{counts[0]}." or (row.cells[0] == "1" and is_rising)
    is_table = row.is_separated and sum(len(each.columns) == len(row.columns) for each in rows) > 1
    has_two_texts = is_table and sum(not is_numeric(cell) for cell in row.cells) > 1
    return is_numbered or has_two_texts or all(is_numeric(entry.phrase) for entry in entries)
