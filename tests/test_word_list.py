"""A word list is read as people write it, or refused with its cause."""

import random

import pytest
from corpora import REFUSED, ROWS, SAME_AS_PAPER
from support import PAPER

from bpe_docs.corpus.box import LONGEST_WORD, MAX_BYTES, read_box
from bpe_docs.corpus.prose import looks_like_prose, prose_to_word_list
from bpe_docs.corpus.word_list import read_word_list
from bpe_docs.engine.problem import Problem
from bpe_docs.questions.sets import stored_origin


@pytest.mark.parametrize("text", SAME_AS_PAPER)
def test_a_list_as_people_save_it_reads_like_the_clean_one(text):
    corpus, notices = read_word_list(text)
    assert corpus == PAPER
    assert [notice.code for notice in notices] == ["skipped_line"] * SAME_AS_PAPER[text]


@pytest.mark.parametrize("text", REFUSED, ids=lambda text: ascii(text[:30]))
def test_a_bad_line_is_refused_with_its_number_and_cause(text):
    with pytest.raises(Problem) as refusal:
        read_word_list(text)
    assert (refusal.value.code, refusal.value.details["line"]) == REFUSED[text]


def test_punctuation_and_numbers_can_be_words():
    text = "the 9\n, 5\nsaid: 2\n2024 3\n# 1\nor 1"
    assert [word for word, _ in read_word_list(text)[0]] == ["the", ",", "said:", "2024", "#", "or"]


def test_a_phrase_counts_for_each_of_its_words_with_one_notice():
    corpus, notices = read_word_list("học sinh,5\nsinh viên,1")
    assert corpus == [("học", 5), ("sinh", 6), ("viên", 1)]
    assert [notice.code for notice in notices] == ["split_phrase"]


@pytest.mark.parametrize(
    ("text", "means", "notice"),
    [
        ("cat;2 200\ncar;1 300\ncap;20", "cat 2200 car 1300 cap 20", None),
        ("cat,2\xa0200\ncar,1\xa0300\ncap,20", "cat 2200 car 1300 cap 20", None),
        ("cat,1.25E+02", "cat 125", None),
        ('{"\\ud83c\\udf0f": 2, "it\'s": 1}', "🌏 2 it's 1", None),
        ("c a t </w> 5\nc a r </w> 3", "cat 5 car 3", None),
        ("c a t</w> 5\na</w> 3", "cat 5 a 3", None),
        ("c a t 5\n- s 3", "cat 5 -s 3", None),
        ("5 c a t _\n3 c a r _", "cat 5 car 3", None),
        ("{'l o w </w>': 5, 'n e w </w>': 6}", "low 5 new 6", None),
        ('("h" "u" "g", 10), ("p" "u" "g", 5)', "hug 10 pug 5", None),
        ("đi 2\nhọc, 5\nvề. 1", "đi 2 học, 5 về. 1", None),
        ("đi\t2\nhọc,\t5", "đi 2 học, 5", None),
        ("2 đi\n5 học,\n1 về", "đi 2 học, 5 về 1", None),
        ("đi 2\nhọc - 5\nvề 1", "đi 2 học 5 về 1", None),
        ("đi 2\nhọc – 5\nvề 1", "đi 2 học 5 về 1", None),
        ("đi – 2\nhọc - 5\nvề → 1", "đi 2 học 5 về 1", None),
        ("New York,5\ncat,2", "New 5 York 5 cat 2", "split_phrase"),
        ("word,count\n2024,3\n7,12", "2024 3 7 12", "skipped_line"),
        ("Bắc – Nam,5", "Bắc 5 – 5 Nam 5", "split_phrase"),
        ("count word\n3 2024\n12 7", "2024 3 7 12", "skipped_line"),
    ],
)
def test_what_a_list_means_and_what_is_said_about_it(text, means, notice):
    corpus, notices = read_word_list(text)
    assert " ".join(f"{word} {count}" for word, count in corpus) == means
    assert [notice.code for notice in notices] == ([notice] if notice else [])


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (" \n", "empty"),
        ("a" * (LONGEST_WORD + 1) + " 1", "long_word"),
        ("ệ 1\n" * (MAX_BYTES // 5), "too_large"),
    ],
    ids=["empty", "long word", "too large"],
)
def test_the_box_has_limits(text, code):
    with pytest.raises(Problem) as refusal:
        read_box(text)
    assert refusal.value.code == code


def test_a_mark_that_is_the_word_is_no_bullet():
    assert read_word_list("* 5\n- 3\n– 2")[0] == [("*", 5), ("-", 3), ("–", 2)]
    assert read_word_list("* 5")[0] == [("*", 5)]


@pytest.mark.parametrize("seed", range(40))
def test_a_bullet_on_one_row_is_refused_however_short_the_words_are(seed):
    rng = random.Random(seed)
    words = rng.sample(rng.choice(["abcdế", ["cat", "a", "học", "b", "zoo"]]), rng.randint(2, 5))
    shape = rng.choice(["{} {}", "{},{}", "{}\t{}", "{}: {}"])
    rows = [shape.format(word, rng.randint(4, 900)) for word in words]
    at = rng.randrange(len(rows))
    rows[at] = rng.choice(["- ", "* ", "• ", "– "]) + rows[at]
    with pytest.raises(Problem) as refusal:
        read_word_list("\n".join(rows))
    assert (refusal.value.code, refusal.value.details["line"]) == ("maybe_mark", at + 1)


def read_stored_list(text):
    return list(stored_origin("", (), text).counts)


# What surrounds a list, and the word that the last release made of it.
AROUND = {
    "{rows}\n{total}": "Total",
    "{total}\n{rows}": "Total",
    "Class 10\n\n{rows}": "Class",
}


@pytest.mark.parametrize("seed", range(60))
def test_what_surrounds_a_list_is_never_trained_on_but_a_stored_set_keeps_it(seed):
    rng = random.Random(seed)
    words = rng.sample(["cat", "car", "học", "sinh", "low", "zoo", "ế"], rng.randint(2, 7))
    corpus = [(word, rng.randint(4, 900)) for word in words]
    shape = rng.choice([row for row in ROWS if row[0] not in "-• "])
    rows = "\n".join(shape.format(*entry) for entry in corpus)
    assert read_word_list(rows) == (corpus, [])

    layout, extra = rng.choice(list(AROUND.items()))
    text = layout.format(rows=rows, total=shape.format("Total", sum(dict(corpus).values())))
    with pytest.raises(Problem):
        read_word_list(text)
    if extra == "Total" or shape == "{}\xa0{}":
        assert {word for word, _ in read_stored_list(text)} == {*words, extra}


@pytest.mark.parametrize(
    "text, words",
    [
        ("cat 5\nwell, 2\ncar 3", [("cat", 5), ("well", 2), ("car", 3)]),
        ("cat 5\n- car 3\nzoo 2", [("cat", 5), ("-", 3), ("car", 3), ("zoo", 2)]),
        ("b 5\n- a 3", [("b", 5), ("-a", 3)]),
        ("1. cat\n2. car", [("cat", 1), ("car", 2)]),
        ("0,1\ncat,5", [("0", 1), ("cat", 5)]),
        ("Class 10\ncat\t5", [("Class", 10), ("cat", 5)]),
        ("2024 3\n7 12", [("2024", 3), ("7", 12)]),
    ],
)
def test_a_stored_list_reads_as_the_release_read_it(text, words):
    assert read_stored_list(text) == words


@pytest.mark.parametrize(
    "text", ["a 1\nb 1\nc 2", "the 9\ntotal 3", "Lan 10\nHoa 5", "low 1\nlower 2\nnew 3"]
)
def test_an_ordinary_list_raises_no_doubt(text):
    assert read_word_list(text)[1] == []


@pytest.mark.parametrize(
    "prose",
    ["猫が好きです。犬も好きです。猫が好きです。", "ฉันชอบแมว และฉันก็ชอบสุนัขด้วย", "あ" * 150],
)
def test_a_paragraph_without_spaces_can_be_counted(prose):
    assert looks_like_prose(prose)
    corpus, _ = read_box(prose_to_word_list(prose))
    assert sum(len(word) * count for word, count in corpus) == len(
        prose.replace("。", "").replace(" ", "")
    )


@pytest.mark.parametrize("prose", ["Total of a total, a total", "2024 7 7 1999", "a b total total"])
def test_counted_prose_is_always_a_list_that_reads(prose):
    corpus, _ = read_box(prose_to_word_list(prose))
    assert sum(count for _, count in corpus) == len(prose.split())
