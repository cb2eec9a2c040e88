import json
from dataclasses import replace

import pytest

import summ_core
from summ_core.app.train.labels import labels_jsonl
from summ_core.cli import main
from summ_core.evaluation.training.nudging import unnudged
from summ_core.explaining.whole import differences
from summ_core.pipeline.quotation import place_of
from summ_core.project.choices import Project
from summ_core.project.contents import with_documents
from summ_core.project.controls import edited
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.project.teaching import by_hand
from summ_core.reading.samples import sample
from summ_core.summarizing.weights import parse_weights, to_json


@pytest.fixture
def labelled(flood, question):
    """Two of the summary's sentences are unwanted, and two near misses are wanted."""
    summary = flood.summarize(question)
    others = sorted(
        set(summary.candidates) - set(summary.sentences), key=lambda s: (-s.score, s.text)
    )
    labels = {place_of(s): -2 for s in summary.sentences[-2:]} | {
        place_of(s): 2 for s in others[4:6]
    }
    return ProjectResults(Project(flood.documents, question, labels=labels), flood._work)


def test_a_few_labels_lower_the_loss_and_nudge_without_wrecking(labelled, flood, question):
    nudge = by_hand.learn(labelled)
    assert nudge.losses[-1] < nudge.losses[0]
    assert 0.02 < max(abs(nudge.after[name] - nudge.before[name]) for name in nudge.after) < 0.5

    before, after = flood.summarize(question), flood.summarize(question, trained=nudge.weights)
    assert after.settings["weights"] == nudge.after
    assert after.text != before.text
    gains = {
        place_of(a): a.score - b.score
        for a, b in zip(after.candidates, before.candidates, strict=True)
    }
    assert sum(label * gains[place] for place, label in labelled.project.labels.items()) > 0

    transit = summ_core.analyse(sample("transit").documents)
    for query in sample("transit").references:
        was, now = (transit.summarize(query, trained=w).sentences for w in (None, nudge.weights))
        assert len(differences(was, now)[1]) <= len(was) / 2


def test_a_label_on_a_lone_sentence_moves_nothing():
    lone = summ_core.analyse([summ_core.Document("a", "The river rose two metres on Monday.")])
    labels = {place_of(lone.summarize("How high?").sentences[0]): 2}
    nudge = by_hand.learn(
        ProjectResults(Project(lone.documents, "How high?", labels=labels), lone._work)
    )
    assert nudge.after == pytest.approx(nudge.before, abs=1e-3)


def test_a_new_length_or_question_is_not_put_down_to_learning(labelled, flood):
    weights = by_hand.learn(labelled).weights
    later = replace(labelled.project, trained=weights, query="Who paid?", values={"words": 60})
    before, after = (flood.summarize("Who paid?", words=60, trained=w) for w in (None, weights))
    assert by_hand.effect(labelled.of(later)) == differences(before.sentences, after.sentences)


@pytest.mark.parametrize("values", [{}, {"preset": "paper", "topics": 8}])
def test_learning_again_changes_nothing_and_can_be_undone_after_reopening(labelled, values):
    labelled = labelled.of(replace(labelled.project, values=values))
    first = by_hand.learn(labelled).weights
    taught = labelled.of(replace(labelled.project, trained=first))
    reopened = from_bytes("p", to_bytes(taught)).results
    assert reopened.project.labels == labelled.project.labels
    assert to_json(by_hand.learn(reopened).weights) == to_json(first)
    assert unnudged(reopened.project.trained) is None


def test_the_downloaded_labels_teach_the_command_the_same(labelled, tmp_path):
    labels, out = tmp_path / "labels.jsonl", tmp_path / "w.json"
    labels.write_text(labels_jsonl(labelled), encoding="utf-8")

    def trained(*flags):
        assert main(["train", str(labels), "--out", str(out), "--preset", "tuned", *flags]) == 0
        table = json.loads(out.read_text("utf-8"))["tables"]["sslda.tied.added.meaning.reranked"]
        return {name: column[0] for name, column in table.items()}

    once = trained("--start", "shipped")
    assert once == pytest.approx(by_hand.learn(labelled).after, abs=0.011)
    assert trained("--start", str(out.rename(tmp_path / "first.json"))) != once
    assert trained() == once


def test_labels_of_zero_and_overriding_sliders_are_explained(labelled):
    labelled = labelled.of(edited(labelled.project, "weights", 1.0, "sslda.length"))
    assert "Length" in by_hand.remarks(by_hand.learn(labelled), labelled)[-1]
    zeros = dict.fromkeys(labelled.project.labels, 0)
    labelled = labelled.of(replace(labelled.project, labels=zeros))
    with pytest.raises(summ_core.InputError, match="teach nothing"):
        by_hand.learn(labelled)


def test_labels_go_with_their_document(labelled):
    project = labelled.project
    name = next(iter(project.labels))[0]
    staying = {place for place in project.labels if place[0] != name}
    project = with_documents(project, tuple(d for d in project.documents if d.name != name))
    assert set(project.labels) == staying


@pytest.mark.parametrize("label", [["nowhere.txt", 0, 1], ["01-levee-breaks.txt", 99, 3], [1]])
def test_a_damaged_label_is_named(labelled, label):
    stored = json.loads(to_bytes(labelled)) | {"labels": [label]}
    with pytest.raises(summ_core.InputError, match="damaged"):
        from_bytes("p", json.dumps(stored).encode())


def test_a_damaged_record_of_a_nudge_is_refused(labelled):
    stored = json.loads(to_json(by_hand.learn(labelled).weights))
    stored["training"]["before_nudging"] = {"tables": {"sslda.tied.added": "x"}}
    with pytest.raises(summ_core.InputError, match="damaged"):
        parse_weights("w", json.dumps(stored).encode())
