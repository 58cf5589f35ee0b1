"""Equal merges from the real tools, and equal pieces once they load our exports."""

import io
import json

import pytest
import tiktoken
from subword_nmt.apply_bpe import BPE
from subword_nmt.learn_bpe import learn_bpe
from support import bpe_docs, prose
from tiktoken.load import load_tiktoken_bpe
from tokenizers import Tokenizer, models, pre_tokenizers, trainers

from bpe_docs.engine.symbols import END, letters_of
from bpe_docs.engine.text import GPT2_PATTERN, cut_text
from bpe_docs.formats import read_model

MERGES = 600
TRAINING = (
    prose("index.md", "samples.md", "teachers.md") + "ภาษาไทยไม่เว้นวรรค 中文没有空格 aaaa aaa\n"
)
HELD_OUT = [line.strip() for line in prose("real-tokenizer.md").splitlines() if line] + [
    "🌏 ภาษา中文 x"
]


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.txt"
    path.write_bytes(TRAINING.encode())
    return path


def our_merges(corpus, *flags):
    report = json.loads(bpe_docs("train", corpus, "--text", "--json", *flags).stdout)
    return [[merge["left"], merge["right"]] for merge in report["merges"]]


def exported(corpus, format_name, *flags):
    path = corpus.with_name("model")
    options = ["--text", "--merges", MERGES, "--out", path, "--format", format_name, *flags]
    assert bpe_docs("train", corpus, *options).returncode == 0
    model = read_model(path.read_text("utf-8"))
    assert len(model.merges) == MERGES
    return path, model


def hugging_face(corpus, byte_level):
    tokenizer = Tokenizer(models.BPE())
    alphabet = pre_tokenizers.ByteLevel.alphabet() if byte_level else []
    bytewise = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.pre_tokenizer = bytewise if byte_level else pre_tokenizers.WhitespaceSplit()
    trainer = trainers.BpeTrainer(vocab_size=1500, initial_alphabet=alphabet, show_progress=False)
    tokenizer.train([str(corpus)], trainer)
    return tokenizer


def test_merges_equal_subword_nmts(corpus):
    codes = io.StringIO()
    learn_bpe(io.StringIO(TRAINING), codes, 10_000)
    theirs = [line.split(" ") for line in codes.getvalue().splitlines()[1:]]
    assert len(theirs) > MERGES
    assert our_merges(corpus, "--marker", "glued", "--tie", "greatest", "--min-count", 2) == theirs


@pytest.mark.parametrize("flag", ["--marker=none", "--bytes"])
def test_merges_equal_hugging_faces(corpus, flag):
    theirs = json.loads(hugging_face(corpus, flag == "--bytes").to_str())["model"]["merges"]
    assert len(theirs) > MERGES
    assert our_merges(corpus, flag, "--tie", "oldest", "--merges", len(theirs)) == theirs


@pytest.mark.parametrize("marker", ["separate", "glued"])
def test_subword_nmt_cuts_alike_with_our_codes(corpus, marker):
    path, model = exported(corpus, "subword-nmt", "--marker", marker)
    peer = BPE(io.StringIO(path.read_text("utf-8")), separator="")
    for line in HELD_OUT:
        assert [p.rstrip(END) for p in cut_text(model, line) if p != END] == peer.segment(
            line
        ).split()


@pytest.mark.parametrize(
    "flag", ["--marker=separate", "--marker=glued", "--marker=none", "--bytes"]
)
def test_hugging_face_cuts_alike_with_our_tokenizer(corpus, flag):
    path, model = exported(corpus, "huggingface", flag)
    assert [list(pair) for pair in model.merges[:50]] == [
        [piece.replace("</w>", END) for piece in pair]
        for pair in our_merges(corpus, flag, "--merges=50")
    ]
    peer, marker = Tokenizer.from_file(str(path)), "\U000f0000" if "separate" in flag else "</w>"
    for line in HELD_OUT:
        ours = [
            "[UNK]" if model.is_unseen(p) else p.replace(END, marker) for p in cut_text(model, line)
        ]
        assert ours == peer.encode(line).tokens
    if flag != "--marker=none":
        assert peer.decode(peer.encode("the new bridge").ids) == "the new bridge"


def test_tiktoken_cuts_alike_with_our_ranks(corpus, monkeypatch):
    monkeypatch.setenv("TIKTOKEN_CACHE_DIR", "")
    path, model = exported(corpus, "tiktoken", "--bytes")
    ranks = load_tiktoken_bpe(str(path))
    peer = tiktoken.Encoding("ours", pat_str=GPT2_PATTERN, mergeable_ranks=ranks, special_tokens={})
    for line in HELD_OUT:
        assert cut_text(model, line) == list(
            map(letters_of, peer.decode_tokens_bytes(peer.encode(line)))
        )


def test_encode_reads_a_merges_txt_like_gpt2s(corpus):
    peer = hugging_face(corpus, byte_level=True)
    peer.model.save(str(corpus.parent))
    result = bpe_docs("encode", corpus.with_name("merges.txt"), stdin="\n".join(HELD_OUT))
    assert result.stdout.splitlines() == [" ".join(peer.encode(line).tokens) for line in HELD_OUT]


@pytest.mark.parametrize("header", ["", "#version: 0.1\r\n"])
def test_a_first_merge_may_begin_with_a_hash(header):
    assert read_model(header + "# a\r\n#a b\r\n").cut("#ab") == ["#ab", END]
