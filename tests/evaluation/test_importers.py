import argparse
import json

import pytest
from made_files import xlsx

from summ_core.cli import import_corpus
from summ_core.reading.clusters import read_clusters
from summ_core.support.errors import InputError, SettingsError

STRICT = "http://purl.oclc.org/ooxml/spreadsheetml/main"
TRANSITIONAL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
QUESTIONS = range(1, 9)
ANSWERS = "Task2_TestSet_Answers.xlsx"
EXTRACTS = "Task2_TestSet_MultiExtractiveSummaries.txt"
MEETINGS = "QMSum/data/Committee/jsonl/test.jsonl"
STORIES = "SQuALITY/data/v1-3/txt/test.jsonl"

MEETING = {
    "meeting_transcripts": [
        {"speaker": "Chair", "content": "Order ,  please ."},
        {"speaker": "Clerk", "content": " "},
        {"speaker": "Member", "content": "The ferry is late."},
    ],
    "general_query_list": [{"query": "Sum it up.", "answer": "A ferry."}],
    "specific_query_list": [
        {"query": "What is late? ", "answer": "The  ferry.", "relevant_text_span": [["1", "2"]]}
    ],
}
STORY = {
    "metadata": {"passage_id": "77"},
    "document": "\n The robot\nwoke.\n \n It hummed.",
    "questions": [
        {
            "question_number": number,
            "question_text": text,
            "responses": [{"response_text": "A\nbot."}],
        }
        for number, text in ((1, "What happens?"), (2, "Who woke?"))
    ],
}
FILES = {
    "Task2_MAS_TestSet_shortQuestions.txt": "".join(f"{q}||Question {q}?\n" for q in QUESTIONS),
    EXTRACTS: "".join(f"{q}||Extract  {q}.\r\n" for q in QUESTIONS),
    "Task2_TestSet_MultiAbstrativeSummaries.txt": "".join(f"{q}||Gist {q}.\n" for q in QUESTIONS),
    MEETINGS: json.dumps(MEETING),
    STORIES: json.dumps(STORY),
    "duc2007_topics.sgml": "<topic>\n<num> D0701A </num>\n<title> Dams & dikes </title>\n"
    "<narr>\nWho builds\nthem?\n</narr>\n<docs>\nNYT1.01\nAPW1.02\n</docs>\n</topic>",
    "main/D0701A/NYT1.01": "<DOC><HEADLINE>\nDam opens\n</HEADLINE><TEXT>\n<P>\nMud &AMP; stone\n"
    "  hold.\n</P>\n<P>Fish wait.</P></TEXT></DOC>",
    "main/D0701A/APW1.02": "<DOC><TEXT>\n\tA dike\nleaks.\n\tCrews came.\n</TEXT></DOC>",
    "mainEval/ROUGE/models/D0701.M.250.A.I": "Crews build\ndams.\n",
    "mainEval/ROUGE/models/D0701.M.250.A.J": "Dikes leak.",
    "mainEval/ROUGE/models/D0702.M.250.A.I": "Another topic.",
    "mainEval/ROUGE/peers/D0701.M.250.A.7": "A system's summary.",
    "UpdateSumm08_test_topics.xml": '<topics><topic id="D0801A"><title>Why bees?</title>'
    '<narrative>Count hives.</narrative><docsetA id="D0801A-A"><doc id="AFP_1"/></docsetA>'
    '<docsetB id = "D0801A-B"><doc id = "AFP_2" /></docsetB></topic></topics>',
    "D0801A/D0801A-A/AFP_1": '<DOC id="AFP_1"><DATELINE>Lyon</DATELINE><TEXT>Bees A.</TEXT></DOC>',
    "D0801A/D0801A-B/AFP_2": '<DOC id="AFP_2"><TEXT><P>Bees B.</P></TEXT></DOC>',
    "eval/ROUGE/models/D0801-A.M.100.A.C": "Hives A.",
    "eval/ROUGE/models/D0801-B.M.100.A.C": "Hives B.",
}


def write_answers(path, namespace=STRICT):
    """Two answers a question: its own, and one that all questions share."""
    rows = [["question", "id", "answer"]]
    for q in QUESTIONS:
        rows += [[str(q), f"{q}_own", f"Answer {q}.\nMore  on it."]]
        rows += [[str(q), f"{q}_shared", "Ask a nurse."]]
    path.write_bytes(xlsx(rows, namespace=namespace))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())


def run(*arguments):
    parser = argparse.ArgumentParser()
    import_corpus.configure(parser)
    return import_corpus.run(parser.parse_args(list(map(str, arguments))))


@pytest.fixture
def source(tmp_path):
    for name, text in FILES.items():
        write(tmp_path / "source" / name, text)
    write_answers(tmp_path / "source" / ANSWERS)
    return tmp_path / "source"


@pytest.fixture
def imported(source, capsys):
    def rows(corpus, *options):
        assert run(corpus, source, *options) == 0
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return rows


def texts(row):
    return [document["text"] for document in row["documents"]]


@pytest.mark.parametrize("namespace", [STRICT, TRANSITIONAL])
def test_mediqa(source, imported, namespace):
    write_answers(source / ANSWERS, namespace)
    rows = imported("mediqa")
    assert [row["id"] for row in rows] == [f"test-{q}" for q in QUESTIONS]
    assert rows[1]["query"] == "Question 2?"
    assert [document["id"] for document in rows[1]["documents"]] == ["2_own", "2_shared"]
    assert texts(rows[1]) == ["Answer 2.\n\nMore on it.", "Ask a nurse."]
    assert rows[1]["references"] == ["Extract 2.", "Gist 2."]


def test_mediqa_trains_on_the_validation_split(source, imported):
    for path in list(source.glob("*TestSet*")):
        path.rename(path.with_name(path.name.replace("TestSet", "VAlidationSet")))
    assert imported("mediqa", "--split", "train")[0]["id"] == "validation-1"


def test_mixed_mediqa_hides_each_questions_answers_among_five_others(imported):
    mixed = imported("mediqa-mixed")
    assert mixed == imported("mediqa-mixed")
    for plain, row in zip(imported("mediqa"), mixed, strict=True):
        assert set(texts(plain)) < set(texts(row))
        assert [document["id"] for document in row["documents"]] == [f"d0{n}" for n in range(7)]
        assert (row["query"], row["references"]) == (plain["query"], plain["references"])


def test_qmsum_drops_empty_turns_and_renumbers_the_relevant_ones(imported):
    (row,) = imported("qmsum")
    assert row["id"] == f"{row['meeting_id']}-s0"
    assert (row["query"], row["references"]) == ("What is late?", ["The ferry."])
    assert texts(row) == ["Order, please.\n\nThe ferry is late."]
    assert row["relevant_paragraphs"] == [1]


def test_squality_leaves_out_the_plot_question(imported):
    (row,) = imported("squality")
    assert (row["id"], row["query"], row["references"]) == ("77-q2", "Who woke?", ["A bot."])
    assert texts(row) == ["The robot woke.\n\nIt hummed."]


def test_duc(imported):
    assert imported("duc") == [
        {
            "id": "D0701A",
            "query": "Dams & dikes. Who builds them?",
            "documents": [
                {"id": "NYT1.01", "title": "Dam opens", "text": "Mud & stone hold.\n\nFish wait."},
                {"id": "APW1.02", "title": "", "text": "A dike leaks.\n\nCrews came."},
            ],
            "references": ["Crews build dams.", "Dikes leak."],
        }
    ]


@pytest.mark.parametrize(("options", "letter"), [((), "A"), (("--split", "B"), "B")])
def test_tac(imported, options, letter):
    (row,) = imported("tac", *options)
    assert (row["id"], row["query"]) == (f"D0801A-{letter}", "Why bees? Count hives.")
    assert (texts(row), row["references"]) == ([f"Bees {letter}."], [f"Hives {letter}."])


@pytest.mark.parametrize(
    ("corpus", "name", "text", "message"),
    [
        ("mediqa", ANSWERS, "no zip", "Answers.xlsx is damaged"),
        ("mediqa", ANSWERS, None, "holds no file like .*Answers.xlsx"),
        ("mediqa", EXTRACTS, "1||Fine.\n2 broken", "Summaries.txt, line 2: expected"),
        ("mediqa", EXTRACTS, "1||Fine.", "Summaries.txt has nothing for question 2"),
        ("qmsum", MEETINGS, "\n{", "test.jsonl, line 2: not valid JSON"),
        ("qmsum", MEETINGS, "{}", 'line 1: "meeting_transcripts" is missing'),
        ("qmsum", f"copy/{MEETINGS}", "{}", "Both .* look like"),
        ("squality", STORIES, "[1]", "test.jsonl, line 1: not laid out as published"),
        ("squality", STORIES, "", "test.jsonl is empty"),
        ("duc", "duc2007_topics.sgml", "<topic></topic>", "sgml: a <num> element is missing"),
        ("duc", "main/D0701A/NYT1.01", "<TEXT>Cut", "NYT1.01: a <TEXT> element is not closed"),
        ("duc", "main/D0701A/NYT1.01", None, "no file like D0701A/NYT1.01"),
        ("tac", "eval/ROUGE/models/D0801-A.M.100.A.C", None, "no file like ROUGE/models/D0801-A"),
    ],
)
def test_a_bad_file_is_named_and_nothing_is_written(source, tmp_path, corpus, name, text, message):
    if text is None:
        (source / name).unlink()
    else:
        write(source / name, text)
    with pytest.raises(InputError, match=message):
        run(corpus, source, "--out", tmp_path / "out.jsonl")
    assert list(tmp_path.iterdir()) == [source]


def test_wrong_arguments_are_explained(source):
    with pytest.raises(SettingsError, match="It has: test, train"):
        run("mediqa", source, "--split", "dev")
    with pytest.raises(InputError, match="absent is not a folder"):
        run("duc", source / "absent")
    for out in (source, source / "absent" / "out.jsonl"):
        with pytest.raises(InputError, match="cannot be written"):
            run("duc", source, "--out", out)


@pytest.mark.parametrize("name", ["out.jsonl", "out.jsonl.gz"])
def test_the_output_is_a_cluster_file(source, tmp_path, name):
    run("squality", source, "--out", tmp_path / name)
    assert [cluster.id for cluster in read_clusters(tmp_path / name)] == ["77-q2"]
    assert (tmp_path / name).read_bytes().startswith(b"\x1f\x8b") == name.endswith(".gz")


def test_a_full_disk_leaves_the_old_file(source, tmp_path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    out = tmp_path / "out.jsonl"
    out.write_text("old")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(InputError, match="No space left"):
        run("duc", source, "--out", out)
    assert out.read_text() == "old"
    assert set(tmp_path.iterdir()) == {source, out}
