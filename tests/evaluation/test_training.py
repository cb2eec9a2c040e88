import json
from pathlib import Path

import numpy as np
import pytest
from conftest import TESTS
from scipy.optimize import approx_fprime

import summ_core
from summ_core.cli import main
from summ_core.reading.clusters import Label
from summ_core.reading.samples import sample
from summ_core.sslda.eta import ranked_layout
from summ_core.sslda.training import Labelled, divergence_loss
from summ_core.summarizing.supervision.choice import choice_loss
from summ_core.summarizing.supervision.labels import labels_as_given, labels_from_references
from summ_core.summarizing.weights import shipped, to_json

FIXTURE = TESTS / "fixtures" / "weights-v1.json"


def check_gradient(loss, weights):
    numeric = approx_fprime(
        weights.ravel(), lambda flat: loss(flat.reshape(weights.shape))[0], 1e-7
    )
    assert np.abs(numeric).max() > 0.01
    assert loss(weights)[1].ravel() == pytest.approx(numeric, abs=1e-5)


@pytest.mark.parametrize("rows", [3, 5], ids=["interpolated", "ranked"])
def test_the_gradient_of_eq_11_matches_finite_differences(rows):
    random = np.random.default_rng(rows)
    log_query = np.log(random.dirichlet(np.ones(5)))
    cluster = Labelled(
        values=random.integers(-2, 3, size=30),
        features=random.random((30, 4)),
        word_logits=random.normal(size=(30, 5)),
        log_query=log_query,
        layout=ranked_layout(log_query, rows),
    )
    check_gradient(lambda weights: divergence_loss(weights, cluster), random.normal(size=(rows, 4)))


def test_eq_11_worked_on_paper():
    """φ_Q = (½, ½). The +2 sentence matches it; the −1 sentence has φ = (¾, ¼)."""
    logits = np.log([[0.5, 0.5], [0.75, 0.25]])
    cluster = Labelled(np.array([2, -1]), np.zeros((2, 1)), logits, logits[0], np.ones((2, 1)))
    expected = -(0.75 * np.log(1.5) + 0.25 * np.log(0.5))
    assert divergence_loss(np.zeros((1, 1)), cluster)[0] == pytest.approx(expected)


def test_the_gradient_of_the_salience_loss_matches_finite_differences():
    random = np.random.default_rng(0)
    features, values = random.random((20, 4)), random.integers(-2, 3, size=20)
    check_gradient(
        lambda weights: choice_loss(weights, features, values), random.normal(size=(1, 4))
    )


def test_a_sentence_copied_into_the_reference_is_labelled_plus_two(flood):
    corpus = flood._work.corpus
    row = int(corpus.lengths.argmax())
    labels = labels_from_references(corpus, [corpus.texts[row]], np.ones(len(corpus)))
    assert labels.values[labels.rows == row].tolist() == [2]
    assert set(labels.values) == {-2, -1, 0, 1, 2}


def test_a_label_covers_the_sentences_that_its_text_overlaps():
    corpus = summ_core.analyse(
        summ_core.from_texts("Rain fell. Dams broke. Towns fled.")
    )._work.corpus
    labels = labels_as_given(corpus, [Label("text 1", "broke.\n Towns", 2)])
    assert (labels.rows.tolist(), labels.values.tolist()) == ([1, 2], [2, 2])
    with pytest.raises(summ_core.InputError, match="not in"):
        labels_as_given(corpus, [Label("text 1", "Snow fell.", 1)])


def cluster(**extra):
    documents = [{"id": d.name, "text": d.text} for d in sample("flood").documents[:4]]
    return json.dumps({"id": "c", "query": "flood", "documents": documents, **extra}) + "\n"


def test_training_learns_the_users_taste_and_records_its_data(flood, tmp_path, capsys):
    sentences = summ_core.analyse(sample("flood").documents[:4]).summarize().candidates
    labels = [
        {"document": s.document, "text": s.text, "label": 2 if len(s.text.split()) < 10 else -2}
        for s in sentences
    ]
    data, out = tmp_path / "short.jsonl", tmp_path / "weights.json"
    data.write_text(cluster(labels=labels) + cluster() + "oops\n")
    assert main(["train", str(data), "--out", str(out), "--start", "nothing"]) == 0
    warnings = capsys.readouterr().err
    assert "worse than the shipped" in warnings
    assert "line 2 is left out" in warnings and "line 3" in warnings

    stored = json.loads(out.read_text(encoding="utf-8"))
    assert stored["version"] == 1
    assert stored["training"]["data"][0]["clusters"] == 1
    eta = np.array(list(stored["tables"]["sslda.ranked.paper"].values()))
    assert eta.sum(axis=0) == pytest.approx(1, abs=0.05)  # Eq. 11's constraint, after rounding
    trained = summ_core.load_weights(out)
    assert "short.jsonl" in trained.description
    for method in ("sslda", "hmm"):
        taught, plain = (flood.summarize("flood", method, trained=w) for w in (trained, None))
        assert len(taught.sentences) > len(plain.sentences)


def test_one_cluster_only_nudges_the_shipped_weights(flood, question, tmp_path):
    data, out = tmp_path / "flood.jsonl", tmp_path / "weights.json"
    data.write_text(cluster(references=next(iter(sample("flood").references.values()))))
    assert main(["train", str(data), "--preset", "tuned", "--out", str(out)]) == 0
    for method in ("sslda", "hmm"):
        before, after = (
            flood.summarize(question, method, trained=weights).settings["weights"]
            for weights in (None, summ_core.load_weights(out))
        )
        assert 0 < max(abs(after[name] - before[name]) for name in before) < 0.5


def test_training_from_references_is_repeatable(tmp_path):
    data = tmp_path / "flood.jsonl"
    data.write_text(cluster(references=next(iter(sample("flood").references.values()))))
    for name in "ab":
        flags = ["--preset", "paper", "--start", "nothing", "--out", str(tmp_path / name)]
        assert main(["train", str(data), *flags]) == 0
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_a_version_1_weights_file_opens(flood):
    trained = summ_core.load_weights(FIXTURE)
    assert flood.summarize("flood", trained=trained).settings["weights"]["length"] == -1.5
    eta = flood.summarize("flood", trained=trained, preset="paper", topics=3).settings["eta"]
    assert eta["length"] == [2, 1, 0]
    # It has no table for the HMM, which keeps the shipped one.
    taught, plain = (flood.summarize("flood", "hmm", trained=each) for each in (trained, None))
    assert (taught.sentences, taught.settings) == (plain.sentences, plain.settings)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "version 2"),
        ("summlens-weights", "other", "not a weights file"),
        ("-1.5", "NaN", "damaged"),
        ("[2, 0]", "[2]", "damaged"),
        ("}", "", "not valid JSON"),
    ],
)
def test_a_bad_weights_file_names_its_fault(tmp_path, old, new, cause):
    path = tmp_path / "weights.json"
    path.write_text(FIXTURE.read_text().replace(old, new))
    with pytest.raises(summ_core.InputError, match=cause):
        summ_core.load_weights(path)


def test_the_shipped_weights_pass_the_checks_of_a_users_file():
    path = Path(summ_core.__file__).parent / "summarizing" / "weights.json"
    assert to_json(summ_core.load_weights(path)) == to_json(shipped())


def test_the_shipped_weights_credit_their_data():
    assert all(name in shipped().description for name in ("MEDIQA", "QMSum", "SQuALITY", "Qasper"))
