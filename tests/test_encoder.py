"""The encoder, its files and its cache."""

import os
import shutil
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import huggingface_hub
import numpy as np
import pytest
from conftest import ROOT

from summ_core.cli import main
from summ_core.errors import SettingsError
from summ_core.meaning import cache, model
from summ_core.meaning.vectors import count_unencoded, vectors_of

TEXTS = ["The river flooded the town.", "High water swamped the village.", "Bread needs yeast."]


class Counting:
    def __init__(self, cache_key="counting"):
        self.cache_key, self.seen = cache_key, []

    def encode(self, texts):
        self.seen += texts
        return [[len(text), text.count("e"), 1] for text in texts]


@pytest.fixture
def hub(tmp_path, monkeypatch):
    """An empty Hugging Face cache, and a stand-in for the hub that lists what it is asked for."""
    whole, asked = model.model_folder(), []
    monkeypatch.delenv(model.FOLDER_VARIABLE, raising=False)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))

    def download(repository, name, revision, **_):
        assert revision == model.REVISION
        asked.append(name)
        (model.model_folder() / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(whole / name, model.model_folder() / name)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(type(huggingface_hub.get_session()), "head", lambda *_, **__: None)
    return asked


def test_a_paraphrase_is_nearer_than_another_subject():
    flood, reworded, bread = vectors_of(model.default_encoder(), TEXTS)
    assert flood @ reworded > flood @ bread + 0.2
    assert flood @ flood == pytest.approx(1, abs=1e-3)


def test_a_vector_depends_on_its_sentence_alone():
    encoder = model.default_encoder()
    together = encoder.encode([*TEXTS, "word " * 500, ""])
    assert np.array_equal(together[0], encoder.encode(TEXTS[:1])[0])


def test_only_new_sentences_are_encoded_even_by_a_later_process():
    encoder = Counting()
    first = vectors_of(encoder, [*TEXTS[:2], TEXTS[0].replace(" ", "\n")])
    cache._cache_at.cache_clear()
    assert count_unencoded(encoder, TEXTS * 2) == 1
    assert np.array_equal(vectors_of(encoder, TEXTS)[:2], first[:2])
    assert encoder.seen == TEXTS
    assert count_unencoded(Counting("another"), TEXTS) == 3


def test_progress_counts_the_new_sentences():
    reports, texts = [], [f"Sentence {number}." for number in range(600)]
    vectors_of(Counting(), texts[:50])
    vectors_of(Counting(), texts, lambda *report: reports.append(report))
    assert reports == [(256, 550), (512, 550), (550, 550)]


def test_threads_share_the_cache():
    sets = [[f"Sentence {n}." for n in range(start, start + 300)] for start in range(0, 800, 100)]
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda texts: vectors_of(Counting(), texts), sets))
    for texts, result in zip(sets, results, strict=True):
        assert np.array_equal(result, vectors_of(Counting("alone"), texts))


def test_the_oldest_vectors_make_way(tmp_path):
    small, keys = cache.VectorCache(tmp_path / "small", capacity=2), [b"a", b"b", b"c"]
    for key in keys:
        small.put({key: key})
    assert sorted(small.get(keys)) == [b"b", b"c"]


def test_a_damaged_cache_costs_only_time(tmp_path):
    (tmp_path / "vectors-2.sqlite").write_text("no database " * 100)
    assert vectors_of(Counting(), TEXTS).shape == (3, 3)


def test_a_classroom_writes_no_vectors(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_off_disk", type(cache._off_disk)())
    cache.keep_vectors_off_disk()
    vectors_of(Counting(), TEXTS)
    assert count_unencoded(Counting(), TEXTS) == 0
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("rows", [[1, 2, 3], [[1, 2]], [[np.nan]] * 3])
def test_a_wrong_encoder_is_told_what_is_expected(rows):
    encoder = Counting()
    encoder.encode = lambda texts: rows
    with pytest.raises(SettingsError, match="one row of finite numbers"):
        vectors_of(encoder, TEXTS)


def test_the_model_is_fetched_once_and_only_when_asked(hub, capsys):
    assert "summlens model get" in model.encoder_problem()
    assert hub == []
    assert main(["model", "get"]) == main(["model", "get"]) == 0
    assert len(hub) == 2
    assert capsys.readouterr().err.count("Fetching") == 1
    assert model.encoder_problem() == ""


def test_a_damaged_file_is_noticed_and_fetched_again(hub):
    model.fetch_model()
    (model.model_folder() / "tokenizer.json").write_text("{")
    assert "damaged" in model.encoder_problem()
    model.fetch_model()
    assert hub[2:] == ["tokenizer.json"]
    assert model.encoder_problem() == ""


def test_a_download_that_arrives_damaged_is_an_error(hub, monkeypatch):
    monkeypatch.setitem(model._SHA256, "tokenizer.json", "another")
    with pytest.raises(model.FetchError, match="checksum"):
        model.fetch_model()


def test_a_hub_that_never_answers_is_given_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        address = f"http://127.0.0.1:{silent.getsockname()[1]}"
        env = {**os.environ, "HF_HUB_CACHE": str(tmp_path), "HF_ENDPOINT": address}
        env |= {model.FOLDER_VARIABLE: "", "NO_PROXY": "127.0.0.1"}
        command = [sys.executable, "-m", "summ_core.cli", "model", "get"]
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60)
    assert done.returncode == 1
    assert b"could not be fetched" in done.stderr
    assert b"Traceback" not in done.stderr


def test_a_user_can_name_a_folder(tmp_path, monkeypatch):
    expected, own = model.default_encoder().encode(TEXTS), tmp_path / "own"
    shutil.copytree(model.model_folder(), own)
    monkeypatch.setenv(model.FOLDER_VARIABLE, str(own))
    assert np.array_equal(model.default_encoder().encode(TEXTS), expected)
    (own / "onnx/model_quantized.onnx").write_text("half a download")
    assert "does not run" in model.encoder_problem()
    (own / "tokenizer.json").unlink()
    assert str(own) in model.encoder_problem()
    assert not model.needs_fetching()
