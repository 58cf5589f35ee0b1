"""However a list is laid out, it gives the words that were written, or a message."""

import random

import pytest
from corpora import ROWS

from bpe_docs.corpus.prose import prose_to_word_list
from bpe_docs.corpus.word_list import read_word_list
from bpe_docs.engine.problem import Problem

WORDS = ["cat", "car", "học", "sinh", "low", "zoo", "ế", "it's", "đi", "well-known", "猫"]
SEPARATORS = [" ", "\t", ",", ";", ", ", ": ", " - ", " = ", " | ", " -> "]
TITLES = [
    "# Words",
    "## Từ",
    "Word list",
    "The corpus",
    "Danh sách từ",
    "Ngữ liệu mẫu",
    "My words:",
]


def entries(rng):
    return [(word, rng.randint(4, 900)) for word in rng.sample(WORDS, rng.randint(3, 7))]


def lines(rows, separator):
    return [separator.join(map(str, row)) for row in rows]


def under_a_title(rng, corpus):
    rows = rng.choice([corpus, [(count, word) for word, count in corpus]])
    return [rng.choice(TITLES), *[""] * rng.randint(0, 1), *lines(rows, rng.choice(SEPARATORS))]


def in_a_named_table(rng, corpus):
    names = rng.sample(["rank", "word", "count", "note"], 4)
    rows = [
        {"rank": rank, "word": word, "count": count, "note": rng.choice(["ok", "noun"])}
        for rank, (word, count) in enumerate(corpus, 1)
    ]
    return lines([names] + [[row[name] for name in names] for row in rows], rng.choice("\t,;"))


def in_an_unnamed_table(rng, corpus):
    return in_a_named_table(rng, corpus)[1:]


def with_one_row_unlike_the_rest(rng, corpus):
    if rng.random() < 0.3:
        corpus[:] = [("abcdếgh"[at], count) for at, (_, count) in enumerate(corpus)]
    rows = lines(corpus, rng.choice(SEPARATORS))
    at = rng.randrange(len(rows))
    rows[at] = rng.choice(ROWS).format(*corpus[at])
    return rows


def with_a_total(rng, corpus):
    total = (rng.choice(["Total", "Sum", "Tổng", "TỔNG"]), sum(dict(corpus).values()))
    return lines(rng.choice([[total, *corpus], [*corpus, total]]), rng.choice(SEPARATORS))


def under_a_numbered_title(rng, corpus):
    title = (rng.choice(["Class", "Lesson", "Bài", "Tuần"]), rng.randint(1, 12))
    return lines([title, *corpus], rng.choice(SEPARATORS))


def on_one_line(rng, corpus):
    return [rng.choice([",", ", ", ";", "; ", " "]).join(lines(corpus, " "))]


def with_two_words_in_quotes(rng, corpus):
    (first, count), (second, _) = corpus[:2]
    corpus[1] = (second, count)
    opening, closing = rng.choice(['""', "“”"])
    rows = [(f"{opening}{first} {second}{closing}", count), *corpus[2:]]
    return lines(rows, rng.choice(SEPARATORS))


def generated(layout):
    for seed in range(200):
        rng = random.Random(seed)
        corpus = entries(rng)
        yield "\n".join(layout(rng, corpus)), corpus


@pytest.mark.parametrize("layout", [under_a_title, in_a_named_table])
def test_a_layout_with_one_reading_is_read(layout):
    for text, corpus in generated(layout):
        assert read_word_list(text)[0] == corpus, text


@pytest.mark.parametrize(
    "layout",
    [
        in_an_unnamed_table,
        with_one_row_unlike_the_rest,
        with_a_total,
        under_a_numbered_title,
        on_one_line,
        with_two_words_in_quotes,
    ],
)
def test_a_doubtful_layout_is_read_rightly_or_refused_with_a_line(layout):
    for text, corpus in generated(layout):
        try:
            assert read_word_list(text)[0] == corpus, text
        except Problem as refusal:
            assert 1 <= refusal.details["line"] <= len(text.split("\n")), text


def test_counted_prose_reads_back_even_if_its_words_look_like_totals_or_titles():
    for seed in range(500):
        rng = random.Random(seed)
        suspects = rng.sample(["Total", "Sum", "all", "Bài", "Class", "2024", "1", "Cat"], 3)
        words = [*suspects, "cat", "học", *rng.choices(suspects, k=rng.randint(0, 9))]
        rng.shuffle(words)
        corpus, _ = read_word_list(prose_to_word_list(" ".join(words)))
        assert dict(corpus) == {word: words.count(word) for word in words}, words


@pytest.mark.parametrize("name", ["total", "sum", "tổng", "Total"])
@pytest.mark.parametrize("separator", SEPARATORS)
def test_a_total_below_a_single_entry_is_refused(name, separator):
    with pytest.raises(Problem) as refusal:
        read_word_list("\n".join(lines([("cat", 5), (name, 5)], separator)))
    assert refusal.value.details["line"] == 2


def test_two_counted_words_read_back_if_the_second_is_total():
    corpus, _ = read_word_list(prose_to_word_list("in total, in total"))
    assert dict(corpus) == {"in": 2, "total": 2}
