"""What a notebook needs: HTML, tables, figures, pickles, and forgiving arguments."""

import json
import pickle

import numpy as np
import pandas as pd
import pytest
from conftest import ROOT
from project.test_project import ODD, Shown

import summ_core
from summ_core.pipeline.catalogue import METHODS


def test_the_shipped_notebook_runs_and_every_cell_can_be_shown(monkeypatch, declarations_undone):
    monkeypatch.chdir(ROOT / "docs")
    cells = json.loads((ROOT / "docs" / "tour.ipynb").read_text(encoding="utf-8"))["cells"]
    scope, shown = {}, []
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        *body, last = cell["source"]
        exec("".join(body), scope)
        shown.append(eval(last, scope))
    assert len(shown) > 6 and all(each is not None for each in shown)
    assert "levee" in shown[1]._repr_html_()


def test_users_text_stays_text_in_html_and_figures():
    analysis = summ_core.analyse(summ_core.from_texts({ODD: f"The levee cost {ODD} to mend."}))
    summary = analysis.summarize(f"levee {ODD}")
    for each in (analysis, summary, summ_core.explain(summary, summary.sentences[0])):
        shown = Shown(each._repr_html_())
        assert ODD in shown.text and "<b>bold" not in each._repr_html_()
    assert "<b>" not in analysis.figure().data[0].y[0]


def test_the_tables_agree_with_the_summary_and_the_segments(flood, question):
    summary = flood.summarize(question)
    assert summary.to_frame().text.tolist() == [sentence.text for sentence in summary.sentences]
    every = summary.to_frame(candidates=True)
    assert set(every[every.chosen].text) == set(summary.to_frame().text)

    sentences = flood.to_frame(themes=3, topics=5)
    assert sentences.theme.tolist() == np.concatenate(flood.segment(themes=3)).tolist()
    assert sentences.topic.tolist() == np.concatenate(flood.topics(topics=5)).tolist()
    topics = flood.to_frame("topics", topics=5)
    assert topics.sentences.to_dict() == sentences.topic.value_counts().to_dict()
    assert flood.to_frame("themes").share.sum() == pytest.approx(1)
    assert flood.to_frame("transitions", stories=2).sum(axis=1).to_numpy() == pytest.approx(1)


def test_the_figures_draw_every_sentence(flood):
    sentences = len(flood.to_frame())
    for name in ("segments", "topics", "themes"):
        assert sum(sum(trace.x) for trace in flood.figure(name).data) == sentences
    assert np.array_equal(flood.figure("transitions").data[0].z, flood.to_frame("transitions"))
    with pytest.raises(summ_core.SettingsError, match="segments"):
        flood.figure("pie")


@pytest.mark.parametrize("method", ["sslda", "hmm", "lead", lambda texts, query: map(len, texts)])
def test_a_summary_is_whole_after_a_pickle(flood, question, method):
    summary = flood.summarize(question, method, words=60, reject=flood.summarize().sentences[0])
    again = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(summary))))
    assert again == summary and again.candidates == summary.candidates
    explained = summ_core.explain(summary, summary.candidates[4])
    assert summ_core.explain(again, again.candidates[4]) == pickle.loads(pickle.dumps(explained))


def test_an_analysis_and_a_trace_can_be_pickled(flood):
    again = pickle.loads(pickle.dumps(flood))
    assert again.segment() == flood.segment()
    assert pickle.loads(pickle.dumps(flood.trace("It rained."))) == again.trace("It rained.")


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("more", [{"stories": 2}, {"preset": "paper", "topics": 6}], ids=str)
def test_a_summary_s_settings_repeat_it(flood, question, method, more):
    first = flood.summarize(question).sentences
    by_hand = {"keep": first[0], "reject": first[1:2], "without": flood.documents[4].name}
    summary = flood.summarize(question, method, words=80, **by_hand, **more)
    for settings in (summary.settings, json.loads(json.dumps(summary.settings))):
        assert flood.summarize(question, method, **settings) == summary


def test_a_changed_count_is_no_longer_automatic(flood):
    settings = flood.summarize().settings
    assert flood.summarize(**settings | {"topics": 3}).settings["topics"] == 3


def test_missing_values_mean_none(flood):
    assert flood.summarize(float("nan"), keep=None, weights=None) == flood.summarize()
    assert flood.summarize(pd.NA) == flood.summarize()
    with pytest.raises(summ_core.SettingsError, match="A query is text"):
        flood.summarize(["levee"])


def test_rouge_and_clusters_are_public(tmp_path):
    row = {
        "id": 1,
        "documents": [{"id": "a", "text": "The dam broke."}],
        "references": ["Dam broke"],
    }
    (tmp_path / "c.jsonl").write_text(json.dumps(row) + "\nnonsense\n", encoding="utf-8")
    with pytest.warns(UserWarning, match="line 2"):
        (cluster,) = summ_core.read_clusters(tmp_path / "c.jsonl")
    summary = summ_core.analyse(cluster.documents).summarize(cluster.query)
    score = summ_core.rouge(summary, cluster.references)["ROUGE-2"]
    assert (score.recall, score.precision) == (1, 0.5)
    assert summ_core.rouge("Плотина рухнула", "Плотина рухнула")["ROUGE-1"].f == 1
