"""Every word of a source is in a sentence or set aside with a reason, and can be taken back in."""

import io
import json
import re
import sys
from dataclasses import replace
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from made_files import (
    A,
    B,
    C,
    column,
    docx,
    pdf,
    report_of,
    sentences,
    sentences_in,
    word_paragraph,
)

import summ_core
from summ_core.cli import main
from summ_core.reading.layout.reasons import REASONS
from summ_core.text.corpus import build_corpus
from summ_core.text.prose import asides_in_force

SHAPES = [
    "The {} will stop running in March.",
    "Notes on {}",
    "more {} would help a lot",
    "(a) it fails to pay {};",
    "It ends if the {} does this:",
    "- {}",
    "2.1 The {} is late.[3] It sank.",
    "Figure 2: The {}.",
    "References",
    "Acknowledgements",
    "[1] T. Lind. On {}. 2004.",
    "Ana: the {} is late",
    "0:12 {} is late",
    "> {} was quoted",
    "From: {}",
    "x = {}(1)",
]
WRAPPINGS = {
    "a.txt": "\n".join,
    "b.txt": "\n\n".join,
    "a.md": "\n\n".join,
    "a.html": lambda texts: "<html><aside>" + "</aside><div><p>".join(map(escape, texts)),
    "b.html": lambda texts: "<table><tr>" + "".join(f"<td>{escape(text)}" for text in texts),
    "a.docx": lambda texts: docx("".join(map(word_paragraph, texts))),
    "a.pdf": lambda texts: pdf(column(texts)),
    "a.eml": lambda texts: "Subject: Ferry\n\n" + "\n".join(texts),
    "a.tex": "\n\n".join,
    "a.json": lambda texts: json.dumps([{"text": "\n".join(texts)}]),
    "a.srt": lambda texts: "".join(
        f"{n}\n00:00:{n:02},000 --> 00:00:{n:02},900\n{text}\n\n" for n, text in enumerate(texts)
    ),
}


@pytest.mark.parametrize("name", WRAPPINGS)
@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(shapes=st.lists(st.sampled_from(SHAPES), min_size=1, max_size=12))
def test_every_word_is_in_a_sentence_or_set_aside_with_a_reason(name, shapes):
    texts = [A, *(shape.format(f"word{letter}") for shape, letter in zip(shapes, "abcdefghijkl"))]  # noqa: B905
    (document,) = report_of(name, WRAPPINGS[name](texts)).documents
    (aside,) = asides_in_force([document])
    assert {reason for *_, reason in aside} <= set(REASONS)
    spans = sorted([*build_corpus([document]).spans.tolist(), *([*each[:2]] for each in aside)])
    pieces = " ".join(document.text[start:end] for start, end in spans)
    assert "".join(pieces.split()) == "".join(document.text.split())
    assert sorted(re.findall(r"word\w", pieces)) == re.findall(r"word\w", " ".join(texts))


@pytest.mark.parametrize(
    "answers",
    [
        ["More parking would help", "The staff are kind.", "Too expensive", "Open on Sundays too"],
        ["the bus was late", "more seats please", "tickets cost far too much these days", "ok"],
        ["The staff are kind.", "more seats on the early bus", "cheaper tickets for students"],
        [f"{A} {B} {C}", "I would like more seats on it", f"{C} {B} {A}"],
        ["Longer hours in the summer", A, "Lockers that actually lock", B, C],
        [text.upper().rstrip(".") for text in (A, B, C)],
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_an_answer_needs_no_full_stop(answers, gap):
    found = sentences_in("a.txt", gap.join(answers))
    assert found == [s for answer in answers for s in re.split(r"(?<=\.) ", answer)]


@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_clause_is_one_sentence_with_its_limbs(gap):
    limbs = ["Either party may end it if the other:", "(i) fails to pay; or", "(ii) is wound up."]
    text = gap.join(["4. Ending", f"4.1 {limbs[0]}", *limbs[1:], f"4.2.1. {A}", f"(A) {B}"])
    assert sentences_in("a.txt", text) == [" ".join(limbs), A, B]


@pytest.mark.parametrize("end", [";", ""])
def test_numbered_limbs_are_each_kept(end):
    limbs = ["The tenant shall:", f"pay the rent{end}", f"keep it clean{end}", "leave in May.", A]
    numbers = ["7.1", "7.1.1", "7.1.2", "7.1.3", "7.2(a)"]
    assert sentences_in("a.txt", "\n\n".join(map("{} {}".format, numbers, limbs))) == limbs


@pytest.mark.parametrize("opening", ["<div>", "<b>", "<span><font>", "<table><tr><td>", "<ul><li>"])
def test_no_depth_of_unclosed_tags_loses_a_paragraph(opening):
    texts = [f"The river rose by {n} feet at gauge number {n} today." for n in range(400)]
    assert sentences_in("a.html", "".join(f"{opening}<p>{text}</p>" for text in texts)) == texts


def test_a_title_is_no_sign_that_lines_in_capitals_have_full_stops():
    lines = [text.upper().rstrip(".") for text in (A, f"Dr. Lind says that {B}", C)]
    assert sentences_in("a.txt", "\n".join(lines)) == lines


def test_a_terminals_colours_leave_nothing_behind():
    assert sentences(summ_core.from_texts(f"\x1b[1;32m{A}\x1b[0m {B}")) == [A, B]


def test_markdown_too_deep_to_parse_is_refused_and_not_cut_short():
    assert sentences_in("a.md", f"{'>' * 60} {A}\n\n{B}") == [A, B]
    assert "nested too deeply" in report_of("a.md", f"{'>' * 5000} {A}\n\n{B}").problems[0]


NOTES = docx(word_paragraph(A), footnotes=word_paragraph(f"{B} {C}"))


def test_the_user_is_told_when_much_is_set_aside_and_can_take_it_back(tmp_path, capsys):
    (path := tmp_path / "a.docx").write_bytes(NOTES)
    assert main(["summarize", str(path), "--method", "lead"]) == 0
    before = capsys.readouterr()
    assert 'set aside as "footnote"' in before.err and B not in before.out
    assert main(["summarize", str(path), "--method", "lead", "--include", "footnote"]) == 0
    after = capsys.readouterr()
    assert "set aside" not in after.err and B in after.out
    (document,) = summ_core.read(path, include="all")
    assert (sentences([document]), sentences([replace(document, included=())])) == ([A, B, C], [A])
    assert main(["summarize", str(path), "--include", "gossip"]) == 2


def test_standard_input_is_read_in_the_encoding_that_is_named(monkeypatch, capsys):
    text = "Zoë said that the ferry will stop."
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode("cp850"))))
    assert main(["summarize", "-", "--method", "lead", "--encoding", "cp850"]) == 0
    assert f"{text} [standard input]" in capsys.readouterr().out
    assert main(["summarize", "-", "--encoding", "rot13"]) == 2
