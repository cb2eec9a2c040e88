import csv
import io
import json
import shutil
from copy import deepcopy
from dataclasses import replace
from html.parser import HTMLParser

import numpy as np
import pytest
from conftest import TESTS
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import summ_core
from summ_core import Document, InputError, SettingsError
from summ_core.app.save.reports import REPORTS
from summ_core.cli import main
from summ_core.pipeline.side import Side
from summ_core.project.address import from_address, to_address
from summ_core.project.choices import Project
from summ_core.project.contents import with_documents
from summ_core.project.controls import all_reset, by_hand, edited
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, open_project, to_bytes
from summ_core.reading.samples import SAMPLE_FOLDER
from summ_core.summarizing.settings.catalogue import WEIGHTS
from summ_core.summarizing.weights import shipped

FIXTURE = TESTS / "fixtures" / "project-v1.summlens"
ODD = "$5 and $7 <b>bold</b> ![x](y) *a* &amp; | `c`"


def results_of(project):
    return ProjectResults(project, summ_core.analyse(project.documents)._work)


@pytest.fixture
def worked():
    """A sample with a little of everything changed."""
    project = from_address({})
    first = results_of(project).sslda.sentences[0]
    values = {"words": 90, "topics": 12, "th_sem": 0.65, "switches": {"sticky": False}}
    sides = (Side("sslda"), Side("hmm", "paper", {"words": 70}))
    project = edited(replace(project, values=values), "weights", -1.25, "sslda.length")
    project = by_hand(project, "reject", (first.document, first.start))
    project = by_hand(project, "keep", ("02-night-of-rescues.txt", 100))
    return replace(by_hand(project, "without", "07-levee-warnings.txt"), sides=sides)


@pytest.fixture
def odd():
    documents = (
        Document(f"={ODD}.txt", f"=SUM(A1) costs {ODD} at the levee. The river rose all night."),
        Document("b.txt", "Farmers moved their cattle to higher fields."),
    )
    project = Project(documents, query=f"levee {ODD}")
    plain = results_of(project)
    names = plain.topics.renamed(plain.topics.of[0], f"+{ODD}")
    return results_of(replace(project, names=tuple(names)))


def test_a_saved_project_reopens_whole(worked):
    results = results_of(worked)
    worked = replace(
        worked.with_references(["A reference."]).labelled(("01-levee-breaks.txt", 0), 2),
        names=tuple(results.topics.renamed(2, "Ünïcode")),
        pinned=results.snapshots(),
        scope=1,
        trained=summ_core.load_weights(FIXTURE.with_name("weights-v1.json")),
    )
    results = results_of(worked)
    opened = from_bytes("p", to_bytes(results))
    assert opened.saved == results.snapshots() == opened.results.snapshots()
    assert "Ünïcode" in map(opened.results.topics.name, opened.results.topics.used)
    assert opened.project.trained.description == "Made up for the tests."
    assert replace(opened.project, trained=None) == replace(worked, trained=None)


def test_a_version_1_project_opens_and_reports_its_summaries_as_they_were(tmp_path):
    stored = json.loads(FIXTURE.read_text())
    results = open_project(FIXTURE).results
    assert results.project.values["keep"] == [("farms.txt", 0)]
    assert [document.text for document in results.project.documents] == [
        d["text"] for d in stored["documents"]
    ]
    assert results.project.labels == {("levee.txt", 48): 2, ("farms.txt", 87): -1}
    assert (results.project.documents[1].page_starts, len(results.project.pinned)) == ((0, 48), 2)
    assert results.project.own_references == stored["references"] != []
    assert "The breach" in [results.topics.name(topic) for topic in results.topics.used]
    assert main(["report", str(FIXTURE), "--out", str(tmp_path / "r.json")]) == 0
    reported = json.loads((tmp_path / "r.json").read_text(encoding="utf-8"))["summaries"]
    for then, now in zip(stored["summaries"], reported, strict=True):
        assert [s["text"] for s in then["sentences"]] == [s["text"] for s in now["sentences"]]


def test_a_version_1_project_keeps_its_choices_where_sentences_are_now_cut_otherwise():
    text = "The pier fell.[a] The boat sank. (It was old.) Nobody came. The board met."
    stored = json.loads(FIXTURE.read_text())
    stored["documents"].append({"name": "z.txt", "text": text})
    stored["settings"]["keep"] = [["z.txt", text.index("[a]")]]
    stored["settings"]["reject"] = [["z.txt", text.index("(It")]]
    results = from_bytes("a.summlens", json.dumps(stored).encode()).results
    kept, rejected = (
        [
            results.corpus.texts[results.corpus.row_at(*place)]
            for place in results.project.values[key]
        ]
        for key in ("keep", "reject")
    )
    assert (kept, rejected) == (["The boat sank."], ["(It was old.)", "Nobody came."])


def test_a_report_quotes_what_was_saved_even_if_a_rerun_would_differ(tmp_path, capsys):
    stored = json.loads(FIXTURE.read_text())
    del stored["summaries"][0]["sentences"][1:]
    (tmp_path / "p").write_text(json.dumps(stored))
    assert main(["report", str(tmp_path / "p"), "--out", str(tmp_path / "r.json")]) == 0
    assert "as saved" in capsys.readouterr().err
    assert len(json.loads((tmp_path / "r.json").read_bytes())["summaries"][0]["sentences"]) == 1


def test_a_project_from_the_command_needs_no_sources(tmp_path, capsys):
    sources = shutil.copytree(SAMPLE_FOLDER / "transit", tmp_path / "sources")
    saved = str(tmp_path / "work.summlens")
    main(
        ["summarize", str(sources), "--query", "wages", "--words", "60", "--json", "--save", saved]
    )
    sentence = json.loads(capsys.readouterr().out)["summaries"][0]["sentences"][0]["text"]
    shutil.rmtree(sources)
    for ending in REPORTS:
        out = tmp_path / f"report{ending}"
        assert main(["report", saved, "--out", str(out)]) == 0
        assert max(sentence.split(), key=len).strip(".,") in out.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:200], "not valid JSON"),
        (lambda data: b"[]", "not a SummLens project"),
        (lambda data: data.replace(b'"version": 1', b'"version": 9', 1), "version 9"),
        (lambda data: data.replace(b'"names"', b'"nomes"'), "'names' is missing"),
        (lambda data: data.replace(b"cattle", b"castle", 1), "differs from its source"),
    ],
)
def test_a_damaged_or_newer_project_names_its_fault(damage, cause):
    with pytest.raises(InputError, match=cause):
        from_bytes("p.summlens", damage(FIXTURE.read_bytes()))


@given(st.data())
def test_any_wrong_field_is_refused_or_harmless(data):
    stored = json.loads(FIXTURE.read_text())
    parent, key = stored, data.draw(st.sampled_from(sorted(stored)))
    while isinstance(parent[key], dict | list) and parent[key] and data.draw(st.integers(0, 4)):
        parent = parent[key]
        key = data.draw(
            st.sampled_from(sorted(parent) if isinstance(parent, dict) else range(len(parent)))
        )
    parent[key] = data.draw(st.sampled_from([None, -1, 1.5, "x", [], {}, [None], 10**9]))
    try:
        opened = from_bytes("p", json.dumps(stored).encode())
        results = opened.results
    except InputError as error:
        assert str(error).startswith("p ")
    else:
        results.restore(opened.saved)
        assert all(report(results) for report in REPORTS.values())


def test_a_failed_save_leaves_the_old_file(tmp_path, monkeypatch, capsys):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    (folder := tmp_path / "saved").mkdir()
    target = folder / "work.summlens"
    target.write_text("old")
    monkeypatch.setattr("os.fsync", disk_full)
    assert main(["summarize", str(SAMPLE_FOLDER / "flood"), "--save", str(target)]) == 1
    assert "No space left" in capsys.readouterr().err
    assert [(file, file.read_text()) for file in folder.iterdir()] == [(target, "old")]


class Shown(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.text, self.attributes, self.tags = "", set(), set()
        self.feed(html)

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes.update(name for name, _ in attributes)


@pytest.mark.parametrize("ending", [".html", ".md"])
def test_users_text_shows_as_typed_in_a_report(odd, ending):
    report = REPORTS[ending](odd)
    shown = Shown(report if ending == ".html" else MarkdownIt().enable("table").render(report))
    for typed in (f"levee {ODD}", f"={ODD}.txt", f"+{ODD}", f"=SUM(A1) costs {ODD}"):
        assert typed in shown.text
    assert not shown.tags & {"img", "script", "link", "a", "code"}
    assert not shown.attributes & {"src", "href"}


def test_the_csv_has_every_sentence_and_no_formula(odd):
    rows = list(csv.DictReader(io.StringIO(REPORTS[".csv"](odd).removeprefix("\ufeff"))))
    assert len(rows) == len(odd.corpus)
    assert rows[0]["text"].startswith("'=SUM") and rows[0]["document"].startswith("'=")
    assert rows[0]["topic_name"] == f"'+{ODD}"
    assert float(rows[0]["query_cosine"]) == 1 and "has_a_number" in rows[0]
    assert [float(row["hmm_score"]) for row in rows] == pytest.approx(odd.hmm.run.scores, abs=1e-6)


def test_a_link_reproduces_the_project(worked):
    worked = edited(worked, "eta", [2.0, -1.5], "length")
    assert from_address(to_address(worked)) == worked
    assert to_address(with_documents(worked, worked.documents[1:])) == {}


def test_a_weight_that_the_other_preset_lacks_waits_for_the_way_back(worked):
    before = edited(worked, "weights", 2.0, "sslda.centrality")
    in_paper = edited(before, "preset", "paper")
    assert "sslda.centrality" not in in_paper.settings()[WEIGHTS]
    assert edited(in_paper, "preset", None).settings() == before.settings()


@pytest.mark.parametrize(
    "edit",
    [
        ("words", 0),
        ("th_sem", 1.5),
        ("preset", "best"),
        ("weights", 1e9, "sslda.length"),
        ("switches", True, "luck"),
        ("reject", []),
    ],
)
def test_a_wrong_edit_is_refused_and_changes_nothing(worked, edit):
    before = deepcopy(worked.values)
    with pytest.raises(SettingsError):
        edited(worked, *edit)
    assert worked.values == before


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        (lambda project: project, [True, True]),
        (lambda project: edited(project, "weights", 3, "sslda.length"), [False, True]),
        (lambda project: edited(project, "weights", 3, "hmm.mass"), [True, False]),
        (lambda project: edited(project, "th_sem", 0.4), [False, True]),
        (lambda project: edited(project, "themes", 3), [True, False]),
        (lambda project: edited(project, "words", 60), [False, False]),
        (lambda project: by_hand(project, "without", "01-levee-breaks.txt"), [False, False]),
        (lambda project: replace(project, query="farms"), [False, False]),
        (lambda project: replace(project, trained=shipped()), [False, False]),
    ],
)
def test_only_a_summary_that_a_change_can_affect_is_made_again(worked, change, kept):
    earlier = results_of(worked)
    runs = [summary.run for summary in earlier.summaries]
    worked = change(worked)
    later = earlier.of(worked)
    assert [s.run is run for s, run in zip(later.summaries, runs, strict=True)] == kept
    assert later.snapshots() == results_of(worked).snapshots()


def test_resetting_every_control_keeps_what_was_chosen_by_hand(worked):
    assert set(all_reset(worked).values) == {"keep", "reject", "without"}


def test_a_name_follows_its_typical_sentence_to_another_k(worked):
    topics = results_of(worked).topics
    names, anchor = topics.renamed(3, "Levee"), topics.typical(3, 1)[0]
    worked = edited(replace(worked, names=tuple(names)), "topics", 30)
    refitted = results_of(worked).topics
    assert refitted.name(refitted.of[anchor]) == "Levee"
    assert refitted.renamed(refitted.of[anchor], " ") == []


def test_relevance_ranks_words_by_frequency_or_by_exclusiveness(worked):
    topics = results_of(worked).topics
    frequent, exclusive = (topics.words(0, 10, relevance) for relevance in (1, 0))
    assert np.diff([word.here for word in frequent]).max() < 1e-4
    assert np.diff([word.here / word.overall for word in exclusive]).max() < 1e-4
    assert frequent != exclusive
