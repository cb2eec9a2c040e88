"""A sentence that a file holds in pieces is quoted whole, and once.

The files are model-written, in the shapes that these programs export.
"""

import json

import pytest
from made_files import A, B, C, asides, report_of, sentences, sentences_in

from summ_core.reading.document import place_at

REFUSAL = [("The council will ", ""), ("not", "bold"), (" pay for the new pier.", "")]
WHOLE = "The council will not pay for the new pier."


def telegram(paragraphs):
    def message(runs):
        entities = [{"type": style or "plain", "text": text} for text, style in runs]
        mixed = [each["text"] if each["type"] == "plain" else each for each in entities]
        is_plain = mixed == [runs[0][0]]
        return {"from": "Ana", "text": mixed[0] if is_plain else mixed, "text_entities": entities}

    return {"name": "Ferry", "type": "private_group", "messages": [*map(message, paragraphs)]}


def node(kind, *content):
    return {"type": kind, "content": list(content)}


def paragraph(runs):
    marked = ({"text": t, **({"marks": [{"type": s}]} if s else {})} for t, s in runs)
    return node("paragraph", *({"type": "text", **run} for run in marked))


def tiptap(paragraphs):
    return node("doc", *map(paragraph, paragraphs))


def jira(paragraphs):
    return {"issues": [{"key": "F-1", "fields": {"description": tiptap(paragraphs)}}]}


def notion(paragraphs):
    def run(text, style):
        styles = {name: name == style for name in ("bold", "strikethrough")}
        return {"text": {"content": text}, "annotations": styles, "plain_text": text}

    blocks = [{"paragraph": {"rich_text": [run(*each) for each in runs]}} for runs in paragraphs]
    return {"object": "list", "results": blocks}


def google_docs(paragraphs):
    def elements(runs):
        ended = [*runs[:-1], (f"{runs[-1][0]}\n", runs[-1][1])]
        return [{"textRun": {"content": t, "textStyle": {s: True} if s else {}}} for t, s in ended]

    content = [{"paragraph": {"elements": elements(runs)}} for runs in paragraphs]
    return {"title": "Ferry", "body": {"content": content}}


EXPORTS = [telegram, tiptap, jira, notion, google_docs]


@pytest.mark.parametrize("export", EXPORTS)
@pytest.mark.parametrize(
    "runs",
    [
        REFUSAL,
        [(text.replace(" ", "\xa0"), style) for text, style in REFUSAL],
        [("The council will ", ""), ("not pay for the new pier.", "bold")],
        [("The council", "bold"), (" will not pay for the new pier.", "")],
        [("The council will not pay for the new ", ""), ("pier", "bold"), (".", "")],
    ],
)
def test_a_change_of_style_does_not_cut_a_sentence(export, runs):
    data = json.dumps(export([[(A, "")], runs, [(B, "")]]))
    assert sentences_in("a.json", data) == [A, WHOLE, B]


@pytest.mark.parametrize("export", EXPORTS)
def test_a_struck_piece_is_set_aside(export):
    runs = [("A fare <b is paid on ", ""), ("Monday", "strikethrough"), (" Tuesday.", "")]
    documents = report_of("a.json", json.dumps(export([[(A, "")], runs]))).documents
    assert sentences(documents) == [A, "A fare <b is paid on Tuesday."]
    assert asides(documents[-1]) == {"Monday": "hidden"}


def test_a_script_without_spaces_keeps_its_styled_word():
    runs = [("市议会", ""), ("不", "bold"), ("会为新码头付钱。", "")]
    data = json.dumps(telegram([[("渡轮将在三月停运。", "")], runs]))
    assert sentences_in("a.json", data) == ["渡轮将在三月停运。", "市议会不会为新码头付钱。"]


def test_the_items_of_a_list_beside_styled_text_stay_apart():
    items = ["The bus was always late", "Tickets cost far too much"]
    listed = node("bulletList", *(node("listItem", paragraph([(i, "")])) for i in items))
    description = node("doc", paragraph(REFUSAL), paragraph([*REFUSAL[:2], (" vote.", "")]), listed)
    read = sentences_in("a.json", json.dumps([{"description": description}]))
    assert read == [WHOLE, "The council will not vote.", *items]


@pytest.mark.parametrize("padded", ["{}", " {}", "{} "])
def test_a_list_of_answers_is_not_joined(padded):
    answers = ["the bus was always late", "more seats please", "tickets cost far too much"]
    data = json.dumps([{"id": 1, "answers": [*map(padded.format, answers)]}])
    assert sentences_in("a.json", data) == answers


def test_one_stray_space_does_not_join_two_comments():
    lists = [["more seats please ", "late again today"], *[["too dear for us", "no ramp"]] * 2]
    data = json.dumps([{"comments": [{"text": text} for text in texts]} for texts in lists])
    assert sentences_in("a.json", data)[:2] == ["more seats please", "late again today"]


def test_a_heading_among_paragraphs_stays_apart():
    data = json.dumps([{"text": [A, {"type": "heading", "text": "Money"}, B]}])
    assert sentences_in("a.json", data) == [A, B]


def test_the_types_of_many_pieces_are_not_prose():
    data = json.dumps(jira([[(text, "")] for text in (A, B, C, WHOLE)]))
    assert sentences_in("a.json", data) == [A, B, C, WHOLE]


def test_a_list_of_tokens_is_a_sentence():
    data = json.dumps([{"tokens": text.split()} for text in (A, B)])
    assert sentences_in("a.json", data) == [A, B]


def test_a_row_gives_a_text_once_and_loses_none_that_differs():
    fell, rose = "The level moved by -5 cm.", "The level moved by 5 cm."
    rows = [(A, A), (B, B), (WHOLE, WHOLE.replace("not", "*not*")), (fell, rose)]
    report = report_of("a.csv", "message,copy\n" + "".join(f"{a},{b}\n" for a, b in rows))
    assert sentences(report.documents) == [A, B, WHOLE, fell, rose]
    assert not report.column_problems


CUES = ["The council will not", "pay for the new pier. Islanders said", B.split(" said ")[1]]
TIMED = {
    "youtube.json": [{"text": t, "start": 60.5 + 3 * n, "duration": 4} for n, t in enumerate(CUES)],
    "whisperx.json": {
        "segments": [
            {"start": 60.5 + 3 * n, "end": 63 + 3 * n, "text": f" {text}", "speaker": "Ana"}
            | {"words": [{"word": word} for word in text.split()]}
            for n, text in enumerate(CUES)
        ]
    },
}


@pytest.mark.parametrize(
    ("name", "data", "place"),
    [
        ("youtube.json", json.dumps(TIMED["youtube.json"]), "1:03"),
        ("whisperx.json", json.dumps(TIMED["whisperx.json"]), "Ana, 1:03"),
        (
            "whisper.tsv",
            "start\tend\ttext\n"
            + "".join(f"{3000 * n}\t{3000 * n + 3000}\t{t}\n" for n, t in enumerate(CUES)),
            "row 2",
        ),
    ],
)
def test_timed_rows_are_one_transcript(name, data, place):
    (document,) = report_of(name, data).documents
    assert sentences([document]) == [WHOLE, B]
    assert place_at(document, document.text.index("Islanders")) == place


@pytest.mark.parametrize(("column", "step"), [("event", 5), ("text", 500)])
def test_a_timeline_and_scattered_excerpts_keep_their_rows(column, step):
    texts = ["worked on the ferry", "taught at the school", "ran the harbour shop"]
    rows = "".join(f"{step * n},{step * n + 5},{text}\n" for n, text in enumerate(texts))
    assert sentences_in("a.csv", f"start,end,{column}\n{rows}") == texts


def test_the_cues_of_two_talks_do_not_run_together():
    rows = [{**cue, "title": title} for title in ("One", "Two") for cue in TIMED["youtube.json"]]
    assert {d.title for d in report_of("a.json", json.dumps(rows)).documents} == {"One", "Two"}
    (talk,) = report_of("a.json", json.dumps(rows[:3])).documents
    assert talk.title == "One"
