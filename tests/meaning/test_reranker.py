"""The reranker, its adapter, and the app without them. The texts are model-written."""

import json
import pickle
import sys
from unittest.mock import Mock

import huggingface_hub
import numpy as np
import onnx
import pytest
from safetensors import safe_open
from safetensors.numpy import load_file

import summ_core
from summ_core.cli import main
from summ_core.evaluation.training import adapting
from summ_core.meaning import bert, model
from summ_core.meaning.reranker import OnnxReranker
from summ_core.meaning.runtime import WordPieces
from summ_core.reading.clusters import Cluster, Fact, Stretch
from summ_core.summarizing.features.meaning import SHORTLIST
from summ_core.summarizing.supervision.examples import examples_of

TOKENIZER = model.RERANKER.folder / "tokenizer.json"


class Liking:
    """Likes one word, on a scale of its own."""

    def __init__(self, word, scale=1.0):
        self.word, self.scale, self.pairs = word, scale, []

    def predict(self, pairs):
        self.pairs += pairs
        return [self.scale * (self.word in sentence) for _, sentence in pairs]


def test_the_graph_gives_the_published_models_scores_before_and_after_quantising(tmp_path):
    """The pairs and their scores are those on the model's card."""
    weights = load_file(model.RERANKER.folder / model.WEIGHTS)
    onnx.save(bert.graph_of(weights), tmp_path / "whole.onnx")
    bert.write_graph(weights, tmp_path / "small.onnx")
    passages = (
        "Berlin had a population of 3,520,031 registered inhabitants in an area of 891.82 square "
        "kilometers.",
        "Berlin is well known for its museums.",
    )
    pairs = [("How many people live in Berlin?", passage) for passage in passages]
    for name, error in (("whole.onnx", 1e-3), ("small.onnx", 0.3)):
        scores = OnnxReranker(tmp_path / name, TOKENIZER, "").predict(pairs)
        assert scores == pytest.approx([8.607, -4.320], abs=error)


def test_an_adapter_adds_its_product_to_the_weights_that_it_names():
    weights = {"a.weight": np.eye(2), "b.weight": np.eye(2)}
    merged = bert.with_adapter(weights, {"a.up": np.array([[1], [2]]), "a.down": np.ones((1, 2))})
    assert merged["a.weight"].tolist() == [[2, 1], [2, 3]]
    assert merged["b.weight"].tolist() == weights["a.weight"].tolist() == [[1, 0], [0, 1]]


def test_the_shipped_adapter_is_small_credits_its_data_and_prefers_a_result_to_an_echo():
    assert model.ADAPTER.stat().st_size < 2_000_000
    with safe_open(model.ADAPTER, "numpy") as file:
        assert all(name in file.metadata()["description"] for name in ("Qasper", "Wikinews"))
    asked = "How did the new drug compare with placebo on blood pressure?"
    echo = "We compared the new drug with placebo for its effect on blood pressure."
    result = "Systolic pressure fell by 12 mmHg on the drug and by 2 mmHg on placebo (p < 0.01)."
    first, second = model.default_reranker().predict([(asked, echo), (asked, result)])
    assert second > first


@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_a_users_reranker_is_a_feature_like_any_other_whatever_its_scale(flood, method):
    def summary(scale, **settings):
        analysis = summ_core.analyse(flood.documents, reranker=Liking("Mayor", scale))
        return analysis.summarize("Who was blamed?", method, words=40, **settings)

    liked = summary(1)
    assert "Mayor" in liked.text and liked.text == summary(0.001).text
    first = next(sentence for sentence in liked.sentences if "Mayor" in sentence.text)
    parts = summ_core.explain(liked, first).parts
    assert max(parts.keys() - {"topic"}, key=parts.get) == "answers_the_question"
    assert summary(1, weights={f"{method}.answers_the_question": -5}).text.count("Mayor") == 0


def test_it_reads_a_shortlist_once_for_a_question_and_never_for_a_control(flood, question):
    reranker = Liking("levee")
    analysis = summ_core.analyse(flood.documents, reranker=reranker)
    moves = [{}, {"words": 60}, {"topics": 3}, {"themes": 2}, {"th_sem": 0.2}, {"seed": 3}]
    moves += [{"weights": {"sslda.length": 3, "hmm.meaning_cosine": -2}}]
    for method in ("sslda", "hmm"):
        for move in moves:
            summary = analysis.summarize(question, method, **move)
        summ_core.what_would_flip(summary, summary.sentences[0])
    analysis.summarize("")
    assert 0 < len(reranker.pairs) == len(set(reranker.pairs)) <= SHORTLIST
    assert {query for query, _ in reranker.pairs} == {question}
    assert pickle.loads(pickle.dumps(analysis)).summarize(question) == analysis.summarize(question)


def test_a_wrong_reranker_is_told_what_is_expected(flood):
    with pytest.raises(summ_core.SettingsError, match="predict"):
        summ_core.analyse(flood.documents, reranker="a name")
    with pytest.raises(summ_core.SettingsError, match="one finite number"):
        summ_core.analyse(flood.documents, reranker=Liking("a", np.nan)).summarize("Why?  levee")


def test_a_reranker_that_is_not_used_says_so(flood):
    analysis = summ_core.analyse(flood.documents, reranker=Liking("levee"))
    assert "reranker was not used" in " ".join(analysis.summarize("levee", match="words").notes)


def test_without_it_the_encoder_ranks_and_a_note_says_so(flood, question, monkeypatch):
    analysis = summ_core.analyse(flood.documents)
    with monkeypatch.context() as patch:
        patch.setitem(model.RERANKER.sha256, model.WEIGHTS, "of a file that is not there")
        without = analysis.summarize(question)
    assert without.sentences == flood.summarize(question, rerank=False).sentences
    assert "without the reranker" in " ".join(without.notes)
    assert "answers_the_question" not in without.settings["weights"]
    assert analysis.summarize(question) == flood.summarize(question) != without


def test_a_damaged_graph_is_built_again(tmp_path, monkeypatch):
    pairs = [("Why did it sink?", "A hatch had been left open.")]
    right = model.default_reranker().predict(pairs)
    monkeypatch.setattr(huggingface_hub, "cached_assets_path", lambda *_: tmp_path)
    (tmp_path / f"{model.default_reranker().cache_key}.onnx").write_text("half a graph")
    model._reranker.cache_clear()
    assert model.default_reranker().predict(pairs) == right


def examples(count):
    def cluster(number):
        text = f"The ferry sank in storm {number}. Nobody saw it go down. Lunch was at noon."
        facts = (Fact("", (Stretch("a", 0, 20),)),)
        return Cluster(number, f"Why {number} sank?", (summ_core.Document("a", text),), facts=facts)

    return examples_of(map(cluster, range(count)), print)


def test_the_weights_are_learned_on_what_the_adapter_was_not(tmp_path, monkeypatch):
    every = examples(40)
    teaching = [*filter(adapting.can_teach, every)]
    assert 25 < len(teaching) < 40
    path = tmp_path / "adapter.safetensors"
    path.write_bytes(adapting.to_bytes({"a.up": np.ones(1)}, teaching, ""))
    monkeypatch.setattr(adapting, "ADAPTER", path)
    rest = adapting.new_to_the_adapter(every)
    assert {e.query for e in rest} == {e.query for e in every} - {e.query for e in teaching}
    assert sum(example.importance for example in rest) == pytest.approx(1)


def test_a_contest_has_the_wanted_sentence_first():
    tokens = WordPieces(TOKENIZER)
    (contest,) = adapting.contests_from(examples(1), 1, tokens, seed=0)
    sank = tokens.joined(tokens.ids("Why 0 sank?"), tokens.ids("The ferry sank in storm 0."))
    assert (contest.wanted, contest.inputs[0], len(contest.inputs)) == (1, sank, 3)


def test_adapting_says_that_it_needs_pytorch(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("summ_core.cli.adapt.find_spec", lambda name: None)
    assert main(["adapt", "a.jsonl", "--out", str(tmp_path / "a.safetensors")]) == 2
    assert "PyTorch" in capsys.readouterr().err


def test_adapting_trains_on_the_clusters_and_writes_what_came_of_it(tmp_path, monkeypatch):
    """PyTorch is not among the tests' requirements, so the training itself is stood in for."""
    low_rank = Mock(**{"trained_adapter.return_value": {"a.up": np.ones(1)}})
    monkeypatch.setattr("summ_core.cli.adapt.find_spec", lambda name: True)
    monkeypatch.setitem(sys.modules, "summ_core.evaluation.training.low_rank", low_rank)
    every, clusters, out = examples(10), tmp_path / "a.jsonl", tmp_path / "a.safetensors"
    rows = (
        {
            "id": str(number),
            "query": each.query.text,
            "documents": [{"id": "a", "text": each.work.corpus.documents[0].text}],
            "facts": [{"places": [["a", 0, 20]]}],
        }
        for number, each in enumerate(every)
    )
    clusters.write_text("\n".join(map(json.dumps, rows)))
    assert main(["adapt", str(clusters), "--steps", "3", "--out", str(out)]) == 0
    weights, contests, *_ = low_rank.trained_adapter.call_args.args
    assert "classifier.weight" in weights and len(contests) == 3
    monkeypatch.setattr(adapting, "ADAPTER", out)
    held_back = [each.query for each in every if not adapting.can_teach(each)]
    assert [each.query for each in adapting.new_to_the_adapter(every)] == held_back != []
