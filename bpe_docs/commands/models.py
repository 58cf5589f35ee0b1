"""`train` and `encode`."""

import gc
import io
import json
import os
import shutil
import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from bpe_docs.commands.messages import explain
from bpe_docs.engine.problem import Problem
from bpe_docs.engine.symbols import BYTE_LETTERS, END, spell, spell_distinctly
from bpe_docs.engine.text import WordCounter, read_blocks, split_words, trained_model
from bpe_docs.engine.trainer import Trainer
from bpe_docs.engine.wordlist import read_word_list
from bpe_docs.formats import read_model, require_expressible, write_model

MERGES_IN_A_TICK = 100
WORDS_REMEMBERED = 100_000


def train(args: Namespace) -> None:
    gc.disable()  # training makes millions of small lists and no cycles
    marker = args.marker or ("none" if args.bytes else "separate")
    if args.bytes and marker != "none":
        raise Problem("bytes_have_no_marker")
    if args.out:
        require_expressible(args.format, marker, args.bytes)
    corpus = (
        _running_text(args.file, args.bytes) if args.text else _word_list(args.file, args.bytes)
    )
    trainer = Trainer(corpus, marker, args.tie)
    _learn(trainer, args.merges, args.min_count)
    if args.out:
        _write_whole(args.out, write_model(trained_model(trainer, marker, args.bytes), args.format))
    if args.json:
        print(json.dumps(_report(trainer, args.bytes), ensure_ascii=False))
    elif not args.out:
        print("step\tleft\tright\tcount\ttokens")
        for step, m in enumerate(trainer.merges, 1):
            print(
                f"{step}\t{spell_distinctly(m.left)}\t{spell_distinctly(m.right)}\t{m.count}\t{m.tokens}"
            )


def encode(args: Namespace) -> None:
    with _opened(args.model) as file:
        model = read_model("".join(read_blocks(file)))

    @lru_cache(WORDS_REMEMBERED)
    def cut(word: str) -> str:
        return " ".join(spell(piece) for piece in model.cut(word))

    with _opened(args.file) as file:
        gap = ""  # a block may end in the middle of a line
        for block in read_blocks(file, model.byte_level):
            for line in io.StringIO(block, newline="\n"):
                if words := split_words(line.removesuffix("\n"), model.byte_level):
                    sys.stdout.write(gap + " ".join(map(cut, words)))
                    gap = " "
                if line.endswith("\n"):
                    print()
                    gap = ""
        if gap:
            print()


@contextmanager
def _opened(name: str) -> Iterator[io.BufferedReader]:
    """`-` is standard input. A problem met inside is tagged with the file's name."""
    with (
        cast(io.BufferedReader, sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file
    ):
        try:
            yield file
        except Problem as problem:
            problem.add_note(name)
            raise


@contextmanager
def _progress(total: int | None, unit: str) -> Iterator[Any]:
    """Yields a function that takes the amount done so far."""
    if not sys.stderr.isatty():
        yield lambda done: None
        return
    from tqdm import tqdm  # slow to import, so only for a terminal

    with tqdm(total=total, unit=unit, unit_scale=True, leave=False) as bar:
        yield lambda done: bar.update(done - bar.n)


def _running_text(name: str, byte_level: bool) -> list[tuple[str, int]]:
    counter = WordCounter(byte_level)
    with _opened(name) as file, _progress(os.fstat(file.fileno()).st_size or None, "B") as show:
        for block in read_blocks(file, byte_level):
            counter.add(block)
            if file.seekable():
                show(file.tell())
        return counter.corpus()


def _word_list(name: str, byte_level: bool) -> list[tuple[str, int]]:
    with _opened(name) as file:
        text = "".join(read_blocks(file))
        corpus, notices = read_word_list(text if byte_level else unicodedata.normalize("NFC", text))
    for notice in notices:
        print(f"{name}: {explain(notice)}", file=sys.stderr)
    if not byte_level:
        return corpus
    counts: dict[str, int] = {}
    for entry, count in corpus:
        for word in split_words(entry, byte_level):
            counts[word] = counts.get(word, 0) + count
    return list(counts.items())


def _learn(trainer: Trainer, limit: int | None, min_count: int) -> None:
    with _progress(limit, " merges") as show:
        done = -1
        while done < (done := len(trainer.merges)):
            show(done)
            goal = done + MERGES_IN_A_TICK
            trainer.learn(goal if limit is None else min(goal, limit), min_count)


def _report(trainer: Trainer, byte_level: bool) -> dict[str, Any]:
    vocabulary = len(BYTE_LETTERS if byte_level else trainer.alphabet)
    merges = [
        {
            "left": spell(merge.left),
            "right": spell(merge.right),
            "count": merge.count,
            "tokens": merge.tokens,
            "ends_word": merge.right.endswith(END),
        }
        for merge in trainer.merges
    ]
    return {
        "start": {"vocabulary": vocabulary, "tokens": trainer.starting_tokens},
        "merges": merges,
    }


def _write_whole(path: Path, text: str) -> None:
    """Write beside the target and rename, so that a failure leaves the old file as it was."""
    if path.exists() and not path.is_file():
        path.write_bytes(text.encode())
        return
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        draft.write_bytes(text.encode())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        draft.unlink(missing_ok=True)
