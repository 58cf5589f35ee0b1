"""CPU time and peak memory of `bpe-docs train` beside Hugging Face and subword-nmt.

Usage: python scripts/benchmark_training.py TEXT_FILE...
Every figure is the median over whole processes, start-up included, run in turn. Linux only.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

MERGES = 8000
HUGGING_FACE = """
import sys
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
tokenizer = Tokenizer(models.BPE())
tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
trainer = trainers.BpeTrainer(vocab_size=int(sys.argv[2]), show_progress=False)
tokenizer.train([sys.argv[1]], trainer)
"""
SETTINGS = {
    "RAYON_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONUNBUFFERED": "",
    "PYTHONDONTWRITEBYTECODE": "",
}
# A child's peak memory starts from its parent's, so a bare Python stands between us and it.
MEASURE = """
import os, sys
quiet = [(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_WRONLY, 0) for stream in (1, 2)]
child = os.posix_spawn(sys.executable, sys.argv[1:], os.environ, file_actions=quiet)
_, status, usage = os.wait4(child, 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
sys.exit(status != 0)
"""


def cost(arguments: list[str]) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    command = [sys.executable, "-S", "-c", MEASURE, sys.executable, *arguments]
    seconds, megabytes = subprocess.check_output(command, env=os.environ | SETTINGS).split()
    return float(seconds), float(megabytes)


def costs(commands: dict[str, list[str]], runs: int) -> dict[str, tuple[float, float]]:
    rounds = [{name: cost(command) for name, command in commands.items()} for _ in range(runs)]
    return {
        name: (median(r[name][0] for r in rounds), median(r[name][1] for r in rounds))
        for name in commands
    }


def ours(path: Path, *flags: str) -> list[str]:
    return ["-m", "bpe_docs", "train", str(path), "--text", f"--merges={MERGES}", *flags]


def against_peers(path: Path, runs: int) -> None:
    alphabet = {letter for letter in set(path.read_text("utf-8")) if not letter.isspace()}
    commands = {
        "Hugging Face": ["-c", HUGGING_FACE, str(path), str(len(alphabet) + MERGES)],
        "subword-nmt": ["-m", "subword_nmt.learn_bpe", "-i", str(path), "-s", str(MERGES)],
        "ours": ours(path),
        "ours as Hugging Face": ours(path, "--marker=none", "--tie=oldest"),
        "ours as subword-nmt": ours(path, "--marker=glued", "--tie=greatest"),
    }
    results = costs(commands, runs)
    print(f"\n{path.name}, {path.stat().st_size / 1e6:.1f} MB, {MERGES} merges")
    their_seconds, their_megabytes = results["Hugging Face"]
    for name, (seconds, megabytes) in results.items():
        print(
            f"  {name:21} {seconds:6.2f} s {megabytes:4.0f} MB   of Hugging Face's: "
            f"time {seconds / their_seconds:5.2f}, memory {megabytes / their_megabytes:4.2f}   "
            f"{results['subword-nmt'][0] / seconds:4.1f} times subword-nmt's speed"
        )


def scaling(name: str, text: str, runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        tenth, whole = Path(folder, "tenth"), Path(folder, "whole")
        tenth.write_text(text[: len(text) // 10], "utf-8")
        whole.write_text(text, "utf-8")
        small, large = costs({"tenth": ours(tenth), "whole": ours(whole)}, runs).values()
    print(f"  {name:32} time {large[0] / small[0]:4.1f}, memory {large[1] / small[1]:4.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    for path in args.files:
        against_peers(path, args.runs)
    print("\nTen times the text costs")
    largest = max(args.files, key=lambda path: path.stat().st_size)
    scaling(largest.name, largest.read_text("utf-8"), args.runs)
    letters = random.Random(0).choices("abcdefghijklmnopqrstuvwxyz", k=1_000_000)
    scaling("one word of a million letters", "".join(letters), args.runs)
    scaling("one letter, a million times", "a" * 1_000_000, args.runs)


if __name__ == "__main__":
    main()
