"""Reads a list of words with their counts, or refuses it with the line and the cause."""

from bpe_docs.corpus.cells import is_meant_as_count, is_numeric, problem_at, read_count
from bpe_docs.corpus.columns import first_entry, named_columns, names_both
from bpe_docs.corpus.doubts import refuse_doubtful
from bpe_docs.corpus.rows import Entry, Row, read_rows
from bpe_docs.engine.problem import Problem
from bpe_docs.engine.symbols import END_SPELLING

CONTROLS = [chr(code) for code in range(32) if chr(code) not in "\t\n\x0b\x0c\r\x1c\x1d\x1e\x1f"]
CLINGING_MARKS = ",;:"  # may be a separator or the end of the word, as in `well, 2`
LONE_MARKS = (" -", " –", " —", " →", " =", " |", " :", " ,", " ;")  # as in `low - 5`
PUNCTUATION = ".!?)]\"'”…"


def read_word_list(
    text: str, longest_word: int | None = None, despite_doubt: bool = False
) -> tuple[list[tuple[str, int]], list[Problem]]:
    r"""Gives the distinct words of a normalised text, in order, and notices of how it was read.

    >>> read_word_list("low,3\nlower,2\nlow,2")
    ([('low', 5), ('lower', 2)], [])
    """
    for control in CONTROLS:
        if control in text:
            raise Problem("control_character", line=text.split(control)[0].count("\n") + 1)
    rows = read_rows(text)
    if not rows:
        raise Problem("empty")
    titles = rows[: first_entry(rows)]
    entries = _entries(rows[len(titles) :], titles)
    _join_letters(entries)
    _drop_marks(entries)
    if not despite_doubt:
        refuse_doubtful(entries, rows, has_header=bool(titles) and names_both(titles[-1]))
    for entry in entries:
        if longest_word and max(map(len, entry.phrase.split())) > longest_word:
            raise Problem("long_word", line=entry.row.line, limit=longest_word)
    notices = [row.problem("skipped_line") for row in titles]
    spaced = [entry for entry in entries if " " in entry.phrase]
    notices += [problem_at(entry.row.line, "split_phrase", entry.phrase) for entry in spaced[:1]]
    words = [(word, entry.count) for entry in entries for word in entry.phrase.split()]
    return add_up(words), notices


def add_up(pairs: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """Gives `[("a", 3), ("b", 1)]` for `[("a", 1), ("b", 1), ("a", 2)]`."""
    corpus: list[tuple[str, int]] = []
    # Each word's place, in many small dicts: MicroPython takes quadratic time to fill a large one.
    buckets: list[dict[str, int]] = [{} for _ in range(len(pairs) // 10 + 1)]
    for word, count in pairs:
        at = buckets[hash(word) % len(buckets)].setdefault(word, len(corpus))
        if at == len(corpus):
            corpus.append((word, count))
        else:
            corpus[at] = word, corpus[at][1] + count
    return corpus


def write_word_list(corpus: list[tuple[str, int]]) -> str:
    gap = "\t" if any(word[-1] in CLINGING_MARKS for word, _ in corpus) else " "
    return "\n".join(f"{word}{gap}{count}" for word, count in corpus)


def _entries(rows: list[Row], titles: list[Row]) -> list[Entry]:
    """Unless a header says otherwise, the counts are at the end where more rows have a number."""
    names = titles[-1].columns if titles else []
    places = named_columns(titles[-1], rows[0]) if titles else None
    lead = sum(is_numeric(row.cells[0]) - is_numeric(row.cells[-1]) for row in rows)
    count_first = places[1] < places[0] if places else lead > 0
    entries: list[Entry] = []
    for row in rows:
        if places and (row.is_separated or len(row.cells) == len(names)):
            pairs = [_by_place(row, places, names)]
        else:
            pairs = _by_shape(row, count_first)
        entries += [Entry(row, word, read_count(count, row.line)) for word, count in pairs]
    return entries


def _by_place(row: Row, places: tuple[int, int], names: list[str]) -> tuple[str, str]:
    if any(row.columns[len(names) - (not names[-1]) :]):
        raise row.problem("unclear_line")
    word, count = ("".join(row.columns[at : at + 1]) for at in places)
    if not (word and count):
        raise row.problem("missing_word" if count else "missing_count")
    return word, count


def _by_shape(row: Row, count_first: bool) -> list[tuple[str, str]]:
    """Reads `low 5`, a phrase as in `học sinh 5`, or several entries as in `low 5 lower 2`."""
    *parts, count = row.cells[1:] + row.cells[:1] if count_first else row.cells
    words = " ".join(parts).split()
    if not (words and is_meant_as_count(count)) and not any(map(is_numeric, parts)):
        lack = "running_text" if len(words) > 2 else "missing_count"
        raise row.problem("missing_word" if is_numeric(count) else lack)
    if len(parts) == 1 and words:  # unless a comma has cut a number, as in `low 1,200`
        if len(words) == 1 or "\t" in row.text or not is_numeric(words[0 if count_first else -1]):
            return [(parts[0], count)]
    elif not row.is_separated and (parts[-1] == END_SPELLING or not any(map(is_numeric, parts))):
        return [(" ".join(parts), count)]
    words, counts = row.cells[int(count_first) :: 2], row.cells[int(not count_first) :: 2]
    is_paired = len(words) == len(counts) > 1 and all(map(is_numeric, counts))
    if not is_paired or any(map(is_numeric, words)):
        raise row.problem("unclear_line")
    if all(word.endswith(":") and word != ":" for word in words):
        words = [word[:-1] for word in words]
    return list(zip(words, counts))


def _join_letters(entries: list[Entry]) -> None:
    """Papers print a word as `l o w </w>`, and textbooks as `l o w _`."""
    phrases = [entry.phrase for entry in entries]
    spaced = [phrase for phrase in phrases if " " in phrase]
    marker = END_SPELLING
    if not all(phrase.endswith(marker) for phrase in spaced):
        if any(len(piece) > 1 for phrase in phrases for piece in phrase.split()):
            return
        marker = " _" if all(phrase.endswith(" _") for phrase in phrases) else ""
    for entry in entries if spaced else ():
        letters = (entry.phrase + "\n").replace(marker + "\n", "").split()
        entry.phrase = "".join(letters) or entry.phrase


def _drop_marks(entries: list[Entry]) -> None:
    """Drops the mark before a count in a spaced row, unless the list's words keep punctuation."""
    if any(entry.phrase[-1] in PUNCTUATION or entry.phrase in CLINGING_MARKS for entry in entries):
        return
    for entry in entries:
        has_mark = entry.phrase[-1] in CLINGING_MARKS or entry.phrase[-2:] in LONE_MARKS
        if has_mark and not (entry.row.is_separated or entry.row.text.endswith(entry.phrase)):
            entry.phrase = entry.phrase[:-1].rstrip()
            entry.after = entry.typed[len(entry.phrase) :] + " "
