import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

import summ_core
from summ_core.meaning import cache
from summ_core.meaning.model import fetch_models
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.plugins import LOADED
from summ_core.reading.samples import sample
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import SETTINGS

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
CACHE = "vectors-2.sqlite"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def encoder_and_data_folder(tmp_path_factory):
    """Set up before the session's other fixtures, which would else use the user's own folder."""
    fetch_models()
    with pytest.MonkeyPatch.context() as patch:
        folder = tmp_path_factory.mktemp("data")
        patch.setenv("SUMMLENS_DATA", str(folder))
        patch.setenv("SUMMLENS_TEST_CACHE", str(folder / CACHE))
        # An empty folder, so that it makes no difference whether the user has that encoder.
        patch.setenv("SUMMLENS_MULTILINGUAL", str(tmp_path_factory.mktemp("multilingual")))
        (folder / CACHE).touch()
        yield


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path, request):
    """The models' cache changes no result, so the tests share one, unless they are about it."""
    shared = cache._cache_at(Path(os.environ["SUMMLENS_TEST_CACHE"]))
    monkeypatch.setenv("SUMMLENS_DATA", str(tmp_path))
    if not request.node.get_closest_marker("own_cache"):
        monkeypatch.setattr(cache, "_cache_at", lambda path: shared)


@pytest.fixture(scope="session")
def flood():
    return summ_core.analyse(sample("flood").documents)


@pytest.fixture(scope="session")
def question():
    return next(iter(sample("flood").references))


@pytest.fixture
def declarations_undone():
    tables = (FEATURES, METHODS, SETTINGS)
    before = [dict(table) for table in tables]
    yield
    LOADED.clear()
    for table, entries in zip(tables, before, strict=True):
        table.clear()
        table.update(entries)


@contextmanager
def serving(folder, *flags, port=0, base=""):
    """The address of the app, started by its own command from another folder."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = port or probe.getsockname()[1]
    command = [sys.executable, "-m", "summ_core.cli", "--no-browser", "--port", str(port), *flags]
    command += ["--base-path", base]
    path = os.pathsep.join([str(ROOT), *filter(None, [os.environ.get("PYTHONPATH")])])
    env = {**os.environ, "PYTHONPATH": path, "SUMMLENS_DATA": str(folder)}
    if "--classroom" not in flags and not (folder / CACHE).exists():
        shutil.copy(os.environ["SUMMLENS_TEST_CACHE"], folder / CACHE)
    address, log = f"http://127.0.0.1:{port}{base}", folder / "server.log"
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, env=env, stdout=output, stderr=output)
    try:
        for _ in range(600):
            try:
                direct.open(f"{address}/_stcore/health", timeout=5).close()
                break
            except OSError:
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
        yield address
    finally:
        process.kill()
        process.wait()
    assert "Traceback" not in log.read_text(), log.read_text()


@pytest.fixture(scope="session")
def server(browser, tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        reason = "Chromium is not on PATH; install it or set CHROMIUM to its path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path)
        yield chromium
        chromium.close()


@pytest.fixture
def page(browser, server):
    """A new visitor, on whose last page no exception may show, and who asks no other host."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, base_url=server)
    requests = []
    context.on("request", lambda request: requests.append(request.url))
    visitor = context.new_page()
    yield visitor
    assert visitor.get_by_test_id("stException").count() == 0
    context.close()
    assert [url for url in requests if not url.startswith((server, "data:", "blob:"))] == []
