"""Hugging Face's tokenizer.json."""

import json
import re
from typing import Any

from bpe_docs.engine.model import Model
from bpe_docs.engine.problem import Problem
from bpe_docs.engine.symbols import BYTE_OF_LETTER, END, END_SPELLING
from bpe_docs.formats.spelling import refuse_lookalikes, restore_marker

NFC = {"type": "NFC"}
WHITESPACE = {"type": "WhitespaceSplit"}
BYTE_LEVEL = {"type": "ByteLevel", "add_prefix_space": False, "trim_offsets": True}
WORD_END = {"Regex": r"(?<=\S)(?=\s|\z)"}
FIRST_PRIVATE_USE = 0xF0000


def write(model: Model) -> str:
    if model.alphabet is None:
        raise Problem("alphabet_unknown")
    spelling = END_SPELLING
    normalizer: dict[str, Any] | None = None if model.byte_level else NFC
    decoder: dict[str, Any] | None = BYTE_LEVEL if model.byte_level else None
    if model.marker == "separate":
        # `end_of_word_suffix` would glue the marker on, so it becomes a character of its own.
        spelling = _unused_character(model.alphabet)
        append = {"type": "Replace", "pattern": WORD_END, "content": spelling}
        normalizer = {"type": "Sequence", "normalizers": [NFC, append]}
    elif model.marker == "glued":
        refuse_lookalikes(model)
    if model.marker != "none":
        decoder = {"type": "BPEDecoder", "suffix": spelling}
    pieces = dict.fromkeys(piece.replace(END, spelling) for piece in model.vocabulary())
    unknown = None
    if not model.byte_level:
        unknown = "[UNK]"
        while unknown in pieces:
            unknown = f"[{unknown}]"
        pieces[unknown] = None
    document: dict[str, Any] = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": normalizer,
        "pre_tokenizer": BYTE_LEVEL if model.byte_level else WHITESPACE,
        "decoder": decoder,
        "model": {
            "type": "BPE",
            "unk_token": unknown,
            "end_of_word_suffix": spelling if model.marker == "glued" else None,
            "vocab": {piece: number for number, piece in enumerate(pieces)},
            "merges": [[piece.replace(END, spelling) for piece in pair] for pair in model.merges],
        },
    }
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def recognises(text: str) -> bool:
    """A list of merges may begin with `{` too, but never with a quoted key."""
    return re.match(r'\s*\{\s*("[^"\n]+"\s*:|\}\s*\Z|\Z)', text) is not None


def read(text: str) -> Model:
    try:
        return _model(json.loads(text))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise Problem("damaged_model") from None


def _model(document: dict[str, Any]) -> Model:
    bpe = document["model"]
    marker, spelling, byte_level = _convention(document)
    vocabulary = [restore_marker(piece, spelling) for piece in bpe["vocab"]]
    "".join(vocabulary).encode()  # JSON can hold half a surrogate pair, which is not text
    known = set(vocabulary) - {""}
    merges = []
    for merge in bpe["merges"]:
        halves = merge.split(" ") if isinstance(merge, str) else merge
        left, right = (restore_marker(piece, spelling) for piece in halves)
        if not {left, right, left + right} <= known:
            raise Problem("damaged_model")
        merges.append((left, right))
    alphabet = [piece for piece in vocabulary if piece == END or len(piece.removesuffix(END)) == 1]
    model = Model(merges, alphabet, marker, byte_level)
    if byte_level and not set("".join(model.vocabulary())) <= BYTE_OF_LETTER.keys():
        raise Problem("damaged_model")
    return model


def _convention(document: dict[str, Any]) -> tuple[str, str, bool]:
    """The marker, its spelling and whether the model is byte-level, if we can cut as it does."""
    bpe, normalizer = document["model"], document.get("normalizer")
    splitter = document.get("pre_tokenizer") or {}
    suffix = bpe.get("end_of_word_suffix") or ""
    extras = ("continuing_subword_prefix", "byte_fallback", "ignore_merges", "dropout")
    if bpe.get("type", "BPE") == "BPE" and not any(bpe.get(extra) for extra in extras):
        if splitter.get("type") == "ByteLevel" and splitter.get("use_regex", True):
            if not (normalizer or suffix or splitter.get("add_prefix_space")):
                return "none", "", True
        elif splitter == WHITESPACE and normalizer in (None, NFC):
            return "glued" if suffix else "none", suffix, False
        elif splitter == WHITESPACE and not suffix:
            steps = normalizer.get("normalizers", [])  # type: ignore[union-attr]
            if len(steps) == 2 and steps[0] == NFC and steps[1].get("pattern") == WORD_END:
                return "separate", steps[1]["content"], False
    raise Problem("unsupported_model")


def _unused_character(alphabet: list[str]) -> str:
    code = FIRST_PRIVATE_USE
    while chr(code) in alphabet:
        code += 1
    return chr(code)
