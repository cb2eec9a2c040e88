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
from summ_core.meaning.model import fetch_models
from summ_core.pipeline.catalogue import METHODS
from summ_core.pipeline.plugins import LOADED
from summ_core.reading.samples import sample
from summ_core.summarizing.features.catalogue import FEATURES
from summ_core.summarizing.settings.catalogue import SETTINGS

TESTS = Path(__file__).resolve().parent
ROOT = TESTS.parent
CACHE = "vectors-2.sqlite"
# A page lives for seconds, which repays neither a process of its own nor an optimising compiler.
FRUGAL = [
    "--process-per-site",
    "--in-process-gpu",
    "--disable-gpu",
    "--disable-software-rasterizer",
]
FRUGAL += ["--js-flags=--no-opt --no-maglev --no-flush-bytecode --initial-heap-size=256"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than there are cores, for a worker often waits for its browser."""
    return (os.cpu_count() or 1) + 1


@pytest.fixture(scope="session", autouse=True)
def encoder_and_data_folder(tmp_path_factory, worker_id):
    """Set up before the session's other fixtures, which would else use the user's own folder."""
    fetch_models()
    of_worker = tmp_path_factory.getbasetemp()
    shared = (of_worker if worker_id == "master" else of_worker.parent) / CACHE
    shared.touch()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SUMMLENS_TEST_CACHE", str(shared))
        patch.setenv("SUMMLENS_DATA", str(with_shared_cache(tmp_path_factory.mktemp("data"))))
        # An empty folder, so that it makes no difference whether the user has that encoder.
        patch.setenv("SUMMLENS_MULTILINGUAL", str(tmp_path_factory.mktemp("multilingual")))
        yield


def with_shared_cache(folder):
    """The models' cache changes no result, so all tests, commands and servers share one."""
    if not (folder / CACHE).exists():
        (folder / CACHE).symlink_to(os.environ["SUMMLENS_TEST_CACHE"])
    return folder


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path, tmp_path_factory, request):
    if request.node.get_closest_marker("own_cache"):
        monkeypatch.setenv("SUMMLENS_DATA", str(tmp_path))
    else:
        monkeypatch.setenv("SUMMLENS_DATA", str(with_shared_cache(tmp_path_factory.mktemp("data"))))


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
    if "--classroom" not in flags:
        with_shared_cache(folder)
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

    # The headless shell has no windows to draw, and takes half the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, [os.environ.get("CHROMIUM", ""), *names])), None)
    if path is None:
        reason = "Chromium is not on PATH; install it or set CHROMIUM to its path"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=FRUGAL)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def tab(browser, server):
    """One tab serves test after test, as it then keeps Streamlit's scripts compiled."""
    with browser.new_context(base_url=server) as context:
        yield context.new_page()


@pytest.fixture
def page(tab, server):
    """A new visitor, on whose last page no exception may show, and who asks no other host."""
    tab.context.clear_cookies()
    tab.set_viewport_size({"width": 1280, "height": 720})
    tab.emulate_media(media="null", color_scheme="light", forced_colors="none")
    requests = []

    def note(request):
        requests.append(request.url)

    tab.context.on("request", note)
    yield tab
    exceptions = tab.get_by_test_id("stException").count()
    tab.context.remove_listener("request", note)
    tab.unroute_all(behavior="ignoreErrors")
    for other in tab.context.pages[1:]:
        other.close()
    tab.goto("/_stcore/health")
    tab.evaluate("localStorage.clear(), sessionStorage.clear()")
    assert exceptions == 0
    assert [url for url in requests if not url.startswith((server, "data:", "blob:"))] == []
