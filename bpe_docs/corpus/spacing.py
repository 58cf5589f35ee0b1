"""Reduces the many spaces and line breaks of Unicode to the two that MicroPython knows."""

LINE_BREAKS = ("\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
SPACES = "\x1c\x1d\x1e\x1f\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060"


def tidy(text: str) -> str:
    """Gives the text with only ASCII spacing, and without invisible marks."""
    for marks, plain in ((LINE_BREAKS, "\n"), (SPACES, " "), (INVISIBLE, "")):
        for mark in marks:
            text = text.replace(mark, plain)
    return text
