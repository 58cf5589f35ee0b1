"""A word list copied from code: `{'l o w </w>': 5}` or `("hug", 10), ("pug", 5)`."""

from bpe_docs.corpus.cells import DIGITS, is_numeric, problem_at
from bpe_docs.engine.problem import Problem

PUNCTUATION = "()[]{},:; \t\n"
CLOSING_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
HEX_DIGITS = {"x": 2, "u": 4, "U": 8}


def read_literal(text: str) -> list[tuple[int, str, str]]:
    """Gives each entry's line, word and count. A word may be in letters: `("h" "u" "g", 10)`."""
    start = _start_of_code(text)
    rest = list(text[start:])[::-1]
    line = text[:start].count("\n") + 1
    entries: list[tuple[int, str, str]] = []
    pieces: list[str] = []
    wants_count = False  # after a colon or a closing bracket
    while rest:
        letter = rest.pop()
        line += letter == "\n"
        if letter in PUNCTUATION:
            wants_count = bool(pieces) and (wants_count or letter in ":)]}")
            continue
        quoted = letter in CLOSING_QUOTES
        cell = _string(rest, CLOSING_QUOTES[letter], line) if quoted else _bare(rest, letter)
        if not quoted and is_numeric(cell):
            entries.append((line, " ".join(pieces).strip(), cell))
            pieces, wants_count = [], False
        elif wants_count or (pieces and len(pieces[-1]) > 1 and quoted):
            break
        else:
            pieces.append(cell)
    if pieces:
        raise problem_at(line, "missing_count", " ".join(pieces))
    return entries


def _start_of_code(text: str) -> int:
    """Code opens a bracket, perhaps after `vocab =`, and closes one after a count."""
    start = min((text + bracket).find(bracket) for bracket in "([{")
    before, end = text[:start].replace("Counter", "").strip(), text.rstrip(" \t\n,;")
    opens = not before or ("\n" not in before and before[-1] in "=:")
    closes = end[-1:] in ")]}" and end.rstrip(")]}, \t\n")[-1:] in DIGITS
    return start if opens and closes else len(text)


def _bare(rest: list[str], first: str) -> str:
    letters = [first]
    while rest and rest[-1] not in PUNCTUATION:
        letters.append(rest.pop())
    return "".join(letters)


def _string(rest: list[str], closing: str, line: int) -> str:
    codes: list[int] = []
    try:
        while (letter := rest.pop()) not in (closing, "\n"):
            code = _escaped(rest) if letter == "\\" else ord(letter)
            if 0xDC00 <= code < 0xE000 and 0xD800 <= codes[-1] < 0xDC00:  # JSON's two halves
                code = 0x10000 + ((codes.pop() - 0xD800) << 10) + code - 0xDC00
            codes.append(code)
        if letter == closing and all(32 <= c < 0xD800 or 0xDFFF < c < 0x110000 for c in codes):
            return "".join([chr(code) for code in codes])
    except (IndexError, ValueError):
        pass
    raise Problem("bad_string", line=line)


def _escaped(rest: list[str]) -> int:
    letter = rest.pop()
    digits = "".join([rest.pop() for _ in range(HEX_DIGITS.get(letter, 0))])
    return int(digits, 16) if digits else ord(" " if letter in "nrt" else letter)
