"""tiktoken's ranks: each token's bytes in base 64, then its number."""

import re
from base64 import b64decode, b64encode

from bpe_docs.engine.model import Model
from bpe_docs.engine.problem import Problem
from bpe_docs.engine.symbols import BYTE_LETTERS, bytes_of, letters_of

LINE = re.compile(r"((?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?) ([0-9]{1,9})")


def write(model: Model) -> str:
    tokens = BYTE_LETTERS + [left + right for left, right in model.merges]
    return "".join(
        f"{b64encode(bytes_of(token)).decode()} {rank}\n" for rank, token in enumerate(tokens)
    )


def recognises(lines: list[tuple[int, str]]) -> bool:
    return lines[0][1].endswith("== 0")


def read(lines: list[tuple[int, str]]) -> Model:
    """The file lists no merges, but the merges before a token cut it into its two halves."""
    model = Model([], sorted(BYTE_LETTERS), "none", byte_level=True)
    for rank, (number, line) in enumerate(lines):
        match = LINE.fullmatch(line)
        halves = model.cut(letters_of(b64decode(match[1]))) if match else []
        if not match or int(match[2]) != rank or len(halves) != (1 if rank < 256 else 2):
            raise Problem("damaged_model_line", line=number)
        if rank >= 256:
            model.add(*halves)
    if len(lines) < 256:
        raise Problem("damaged_model")
    return model
