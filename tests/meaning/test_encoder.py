"""The encoder, its files and its cache."""

import hashlib
import os
import shutil
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import huggingface_hub
import numpy as np
import pytest
from conftest import ROOT

from summ_core.cli import main
from summ_core.meaning import cache, files, model
from summ_core.meaning.vectors import count_unencoded, vectors_of
from summ_core.support.errors import SettingsError

pytestmark = pytest.mark.own_cache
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
    whole, asked = {each.repository: each.folder for each in (model.ENCODER, model.RERANKER)}, []
    monkeypatch.delenv(model.FOLDER_VARIABLE, raising=False)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))

    def download(repository, name, revision, **_):
        (wanted,) = (m for m in (model.ENCODER, model.RERANKER) if m.repository == repository)
        assert revision == wanted.revision
        asked.append(name)
        (wanted.folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(whole[repository] / name, wanted.folder / name)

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
    small, keys = cache.Cache(tmp_path / "small", capacity=2), [b"a", b"b", b"c"]
    for key in keys:
        small.put({key: key})
    assert sorted(small.get(keys)) == [b"b", b"c"]


@pytest.mark.parametrize("part", ["header", "table", "entry"])
def test_a_damaged_cache_is_rebuilt(tmp_path, part):
    right, path = vectors_of(Counting(), TEXTS), tmp_path / "vectors-2.sqlite"
    cache._cache_at.cache_clear()
    data = bytearray(path.read_bytes())
    at = {"header": 0, "table": 16384, "entry": data.find(right[0].astype("<f2").tobytes())}[part]
    data[at : at + 4] = b"ruin"
    path.write_bytes(data)
    assert np.array_equal(vectors_of(Counting(), TEXTS), right)
    cache._cache_at.cache_clear()
    assert count_unencoded(Counting(), TEXTS) == 0


@pytest.mark.parametrize("exists", [False, True])
def test_no_other_account_can_read_the_cache(tmp_path, exists):
    path = tmp_path / "vectors-2.sqlite"
    if exists:
        path.touch(0o644)
    vectors_of(Counting(), TEXTS)
    assert path.stat().st_mode & 0o077 == 0


def test_the_end_of_a_long_sentence_counts():
    opening = "The committee, " + "having heard the evidence of one more witness, " * 70
    endings = [opening + "closed the school.", opening + "bought a ferry."]
    first, second = vectors_of(model.default_encoder(), endings)
    assert not np.array_equal(first, second)
    school, ferry = model.default_reranker().predict([("Which school closed?", e) for e in endings])
    assert school > ferry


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
    assert len(hub) == 4
    assert capsys.readouterr().err.count("Fetching") == 1
    assert model.encoder_problem() == ""


def test_a_damaged_file_is_noticed_and_fetched_again(hub):
    model.fetch_models()
    (model.ENCODER.folder / "tokenizer.json").write_text("{")
    assert "damaged" in model.encoder_problem()
    model.fetch_models()
    assert hub[4:] == ["tokenizer.json"]
    assert model.encoder_problem() == ""


def test_a_download_that_arrives_damaged_is_an_error(hub, monkeypatch):
    monkeypatch.setitem(model.ENCODER.sha256, "tokenizer.json", "another")
    with pytest.raises(files.FetchError, match="checksum"):
        model.fetch_models()


class SlowHub(BaseHTTPRequestHandler):
    BODY = b"weights"

    def do_HEAD(self):
        if not self.server.has_dawdled:
            self.server.has_dawdled = True
            time.sleep(3.5)
        self.send_response(200)
        self.send_header("X-Repo-Commit", "0" * 40)
        self.send_header("ETag", '"tag"')
        self.send_header("Content-Length", str(len(self.BODY)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.BODY)


def fetched_from(port, folder, patience=None):
    """In a process of its own, for the hub's client reads its address once."""
    digest = hashlib.sha256(SlowHub.BODY).hexdigest()
    code = (
        "from summ_core.meaning import files;"
        f"files._PATIENCE = {patience} or files._PATIENCE;"
        f"files.Pretrained('model', 'a/b', '0' * 40, 1, {{'w': '{digest}'}}).fetch()"
    )
    env = {"HF_HUB_CACHE": str(folder), "HF_ENDPOINT": f"http://127.0.0.1:{port}"}
    env = {**os.environ, **env, "NO_PROXY": "127.0.0.1"}
    command = [sys.executable, "-c", code]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60, text=True)


def test_a_slow_hub_is_waited_for(tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), SlowHub) as server:
        server.has_dawdled = False
        Thread(target=server.serve_forever, daemon=True).start()
        done = fetched_from(server.server_port, tmp_path)
        server.shutdown()
    assert done.returncode == 0, done.stderr


def test_a_hub_that_never_answers_is_given_up(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        done = fetched_from(silent.getsockname()[1], tmp_path, patience=0.5)
    assert "FetchError: The model could not be fetched" in done.stderr


def test_a_user_can_name_a_folder(tmp_path, monkeypatch):
    expected, own = model.default_encoder().encode(TEXTS), tmp_path / "own"
    shutil.copytree(model.ENCODER.folder, own)
    monkeypatch.setenv(model.FOLDER_VARIABLE, str(own))
    assert np.array_equal(model.default_encoder().encode(TEXTS), expected)
    (own / "onnx/model_quantized.onnx").write_text("half a download")
    assert "does not run" in model.encoder_problem()
    (own / "tokenizer.json").unlink()
    assert str(own) in model.encoder_problem()
    assert not model.to_fetch()
