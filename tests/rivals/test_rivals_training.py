"""The trained rivals learn what their data teaches."""

import json

import numpy as np
import pytest

import summ_core
from summ_core.cli import main


def cluster(seed, taught_by):
    """Random words. What is wanted is each document's last sentence, which is the shortest."""
    random = np.random.default_rng(seed)

    def sentence(words):
        return f"Item {' '.join(f'w{n}' for n in random.integers(400, size=words))}."

    texts = [[*(sentence(20) for _ in range(7)), sentence(6)] for _ in range(3)]
    lessons = {
        "references": [" ".join(text[-1] for text in texts)],
        "labels": [
            {"document": str(d), "text": own, "label": 2 if own == text[-1] else -1}
            for d, text in enumerate(texts)
            for own in text
        ],
    }
    documents = [{"id": d, "sentences": text} for d, text in enumerate(texts)]
    return {"id": seed, "query": "", "documents": documents, taught_by: lessons[taught_by]}


def train(folder, taught_by):
    data, out = folder / "clusters.jsonl", folder / "weights.json"
    data.write_text("\n".join(json.dumps(cluster(seed, taught_by)) for seed in range(4)))
    flags = ["--out", str(out), "--preset", "tuned", "--start", "nothing"]
    assert main(["train", str(data), *flags]) == 0
    return summ_core.load_weights(out)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    return train(tmp_path_factory.mktemp("training"), "references")


@pytest.fixture(scope="module")
def unseen():
    documents = cluster(99, "references")["documents"]
    return summ_core.analyse(
        summ_core.Document.from_sentences(str(d["id"]), d["sentences"]) for d in documents
    )


def best_three(analysis, method, weights):
    scores = analysis.summarize(method=method, trained=weights)._result.run.scores
    return sorted(np.argsort(-scores)[:3])


@pytest.mark.parametrize("method", ["svm", "hybhsum"])
def test_a_rival_learns_a_taste_that_the_shipped_weights_lack(unseen, trained, method):
    assert best_three(unseen, method, trained) == [7, 15, 23]
    assert best_three(unseen, method, None) != [7, 15, 23]


def test_hiersum_learns_that_a_word_of_every_set_is_background(unseen, trained):
    background = trained._tables["hiersum.background"]
    assert max(background, key=background.get) == "item"
    ours, shipped = (
        unseen.summarize(method="hiersum", trained=w)._result.run for w in (trained, None)
    )
    assert not np.allclose(ours.scores, shipped.scores)


def test_labels_alone_teach_the_svm_but_not_hybhsum(tmp_path, unseen, capsys):
    weights = train(tmp_path, "labels")
    assert "cannot teach hybhsum" in capsys.readouterr().err
    assert best_three(unseen, "svm", weights) == [7, 15, 23]
    assert best_three(unseen, "hybhsum", weights) == best_three(unseen, "hybhsum", None)
