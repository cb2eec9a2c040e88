"""In the app, words stand by while the encoder is fetched or the sentences are encoded."""

from dataclasses import replace
from threading import Event

import pytest
from made_files import STORY

import summ_core
from summ_core.meaning.files import FetchError
from summ_core.meaning.model import default_encoder
from summ_core.project.address import from_address
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, restore, to_bytes
from summ_core.project.waiting import encoding, reranking
from summ_core.summarizing.features.catalogue import Family, sentence_feature
from summ_core.summarizing.workspace import workspace_of


class Held:
    """The real encoder, which waits to be let go."""

    def __init__(self):
        self.go, self.seen = Event(), []

    def encode(self, texts):
        self.go.wait()
        self.seen += texts
        return default_encoder().encode(texts)


@pytest.fixture(autouse=True)
def no_fetch_remembered(monkeypatch):
    monkeypatch.setattr(encoding, "_WORTH_WAITING", 0.01)
    monkeypatch.setattr(reranking, "_WORTH_WAITING", 600)
    encoding.fetching.cache_clear()
    yield
    encoding.fetching.cache_clear()


def shown(watcher, project):
    watcher.prepare(project)
    return ProjectResults(project, watcher.work).summaries[0]


def test_words_stand_by_until_the_sentences_are_encoded(flood):
    project, encoder = from_address({}), Held()
    watcher = encoding.Encoding(workspace_of(project.documents, encoder))
    meanwhile = shown(watcher, project)
    assert meanwhile.text == flood.summarize(project.query, match="words").text
    assert any("by words for now" in note for note in meanwhile.notes)
    encoder.go.set()
    watcher.job.wait()
    after = shown(watcher, project)
    at_once = summ_core.analyse(project.documents, encoder).summarize(project.query)
    assert (after.text, after.notes) == (
        at_once.text,
        at_once.notes,
    ) and after.text != meanwhile.text
    assert watcher.job.done == watcher.job.total > 200


@pytest.mark.usefixtures("declarations_undone")
def test_a_set_that_no_cache_holds_is_encoded_once():
    project, encoder = from_address({}), Held()
    watcher = encoding.Encoding(workspace_of(project.documents, encoder))
    shown(watcher, project)
    encoder.go.set()
    watcher.job.wait()
    shown(watcher, project)
    assert encoder.seen.count(watcher.work.corpus.texts[3]) == 1

    @sentence_feature("Names a sum of money.", Family.ADDED)
    def money(corpus):
        return ["million" in text for text in corpus.texts]

    assert "money" in shown(watcher, project).run.tuning.weights
    assert encoder.seen.count(watcher.work.corpus.texts[3]) == 1


@pytest.mark.own_cache
def test_the_encoder_stands_by_while_other_questions_are_ahead_at_the_reranker():
    documents = tuple(summ_core.from_texts([" ".join(STORY)]))
    project, work = Project(documents, "Who fears the summer?"), workspace_of(documents)
    watcher, analysis = encoding.Encoding(work), summ_core.analyse(documents)
    without = analysis.summarize(project.query, rerank=False)
    with reranking._TURN:
        shown(watcher, replace(project, query="Is the ferry rusty?"))
        overtaken = watcher.reranking.job
        meanwhile = shown(watcher, project)
    assert meanwhile.sentences == tuple(without.sentences)
    assert any("without the reranker for now" in note for note in meanwhile.notes)
    for job in (overtaken, watcher.reranking.job):
        job.wait()
    assert overtaken.done == 0 < watcher.reranking.job.done
    with reranking._TURN:  # a question that has been read needs no turn, in any tab
        after = [shown(each, project) for each in (watcher, encoding.Encoding(work.scratch()))]
    at_once = analysis.summarize(project.query)
    assert {(each.sentences, each.notes) for each in after} == {(at_once.sentences, at_once.notes)}
    assert at_once.sentences != without.sentences


def test_a_match_by_words_encodes_nothing():
    project = from_address({"match": ["words"]})
    watcher = encoding.Encoding(workspace_of(project.documents, Held()))
    assert not any("encod" in note for note in shown(watcher, project).notes)
    assert watcher.job is None


def test_after_a_failed_fetch_words_stand_by_and_it_can_be_tried_again(
    flood, monkeypatch, tmp_path
):
    project = replace(from_address({}), values={"match": "meaning"})
    saved = to_bytes(ProjectResults(project, flood._work))
    watcher = encoding.Encoding(workspace_of(project.documents))

    def offline():
        raise FetchError("There is no network.")

    with monkeypatch.context() as patch:
        patch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
        patch.setattr(encoding, "fetch_models", offline)
        encoding.fetching().wait()
        assert encoding.fetching().error == "There is no network."
        assert shown(watcher, project).stated_settings["match"] == "words"
        opened = from_bytes("p", saved)
        assert opened.project == project
        cause = restore(opened.results, opened.saved)
        assert "here they are matched by words" in cause and "encoder" in cause
    encoding.fetch_again()
    shown(watcher, project)
    if watcher.job:
        watcher.job.wait()
    assert shown(watcher, project).stated_settings["match"] == "meaning"
