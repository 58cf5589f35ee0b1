"""Model files: write them for the tools that load them, and read them back."""

from bpe_docs.engine.model import Model
from bpe_docs.engine.problem import Problem
from bpe_docs.formats import codes, huggingface, ranks

FILE_NAMES = {
    "subword-nmt": "codes.txt",
    "huggingface": "tokenizer.json",
    "tiktoken": "ranks.tiktoken",
}
_WRITERS = {"subword-nmt": codes.write, "huggingface": huggingface.write, "tiktoken": ranks.write}


def require_expressible(format_name: str, marker: str, byte_level: bool) -> None:
    """Separate from writing, so that a long training run is refused before it starts."""
    if format_name == "subword-nmt" and marker == "none":
        raise Problem("codes_need_marker")
    if format_name == "tiktoken" and not byte_level:
        raise Problem("ranks_need_bytes")


def write_model(model: Model, format_name: str) -> str:
    require_expressible(format_name, model.marker, model.byte_level)
    return _WRITERS[format_name](model)


def read_model(text: str) -> Model:
    """The content decides the format; a file's name may be anything."""
    if not text.strip():
        raise Problem("empty_text")
    if huggingface.recognises(text):
        return huggingface.read(text)
    lines = [(number, line.strip("\r ")) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    return ranks.read(lines) if ranks.recognises(lines) else codes.read(lines)
