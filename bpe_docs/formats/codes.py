"""One merge a line: subword-nmt's codes, and GPT-2's merges.txt."""

from bpe_docs.engine.model import Model
from bpe_docs.engine.problem import Problem
from bpe_docs.engine.symbols import BYTE_LETTERS, BYTE_OF_LETTER, END, END_SPELLING, spell
from bpe_docs.formats.spelling import refuse_lookalikes, restore_marker

HEADER = "#version:"
MARKER_OF_VERSION = {"0.1": "separate", "0.2": "glued"}
SPACE_BYTE = BYTE_LETTERS[ord(" ")]


def write(model: Model) -> str:
    refuse_lookalikes(model)
    if not model.merges:
        raise Problem("codes_need_merges")
    version = "0.1" if model.marker == "separate" else "0.2"
    merges = "".join(f"{spell(left)} {spell(right)}\n" for left, right in model.merges)
    return f"{HEADER} {version}\n{merges}"


def read(lines: list[tuple[int, str]]) -> Model:
    version = "0.1"
    if lines[0][1].startswith(HEADER):
        version = lines[0][1].removeprefix(HEADER).strip().partition(" ")[0]
        if version not in MARKER_OF_VERSION:
            raise Problem("damaged_model_line", line=lines[0][0])
        lines = lines[1:]
    if not lines:
        raise Problem("damaged_model")
    merges = []
    made = set()
    for number, line in lines:
        pieces = [restore_marker(piece, END_SPELLING) for piece in line.split(" ")]
        if len(pieces) != 2:
            raise Problem("damaged_model_line", line=number)
        merges.append((pieces[0], pieces[1]))
        made.add(pieces[0] + pieces[1])
    for (number, _), pair in zip(lines, merges, strict=True):
        if any(len(piece.removesuffix(END)) > 1 and piece not in made for piece in pair):
            raise Problem("damaged_model_line", line=number)
    # GPT-2's file has the same header. It gives itself away by Ġ, its letter for a space.
    letters = set("".join(made))
    if SPACE_BYTE in letters and letters <= BYTE_OF_LETTER.keys():
        return Model(merges, sorted(BYTE_LETTERS), "none", byte_level=True)
    return Model(merges, None, MARKER_OF_VERSION[version])
