"""Once the models are here, neither the command nor the app reaches for another computer."""

import os
import socket
import subprocess
import sys

import huggingface_hub
import pytest
from conftest import ROOT, serving
from visiting import fill, sentences, visit

WATCHER = """
import os, sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto"):
        where = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        where = arguments[0]
    else:
        return
    if where not in (None, "127.0.0.1", "::1", "localhost"):
        open(os.environ["REACHED"], "a").write(f"{where}\\n")
        raise OSError("This test lets nothing out.")

sys.addaudithook(watch)
"""


@pytest.fixture
def traces(tmp_path, monkeypatch):
    """Python's connections are logged, native code's come to a proxy, and the home is empty.

    onnxruntime's telemetry leaves a device id and a queue in the home, even when it cannot send.
    """
    home, hooks, reached = tmp_path / "home", tmp_path / "hooks", tmp_path / "reached"
    for folder in (home, hooks):
        folder.mkdir()
    (hooks / "sitecustomize.py").write_text(WATCHER)
    reached.touch()
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.setblocking(False)
        address = f"http://127.0.0.1:{proxy.getsockname()[1]}"
        environment = {
            "HOME": home,
            "XDG_CACHE_HOME": home,
            "HF_HOME": huggingface_hub.constants.HF_HOME,
            "PYTHONPATH": hooks,
            "REACHED": reached,
            "https_proxy": address,
            "HTTPS_PROXY": address,
        }
        for name, value in environment.items():
            monkeypatch.setenv(name, str(value))
        monkeypatch.delenv("ORT_DISABLE_TELEMETRY")

        def found():
            with pytest.raises(BlockingIOError):
                proxy.accept()
            return [*reached.read_text().split(), *map(str, home.rglob("*onnxruntime*"))]

        yield found


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


def test_the_watcher_notices_a_look_up_before_it_is_made(traces):
    python("-c", "import socket; socket.getaddrinfo('elsewhere.invalid', 443)")
    assert traces() == ["elsewhere.invalid"]


def test_the_command_stays_at_home(traces):
    document = os.fspath(next((ROOT / "sample_data" / "flood").iterdir()))
    done = python(
        "-m", "summ_core.cli", "summarize", document, "--query", "Why did it flood?", "--json"
    )
    assert '"rerank": true' in done.stdout, done.stderr
    assert traces() == []


def test_the_app_stays_at_home(browser, traces, tmp_path):
    with serving(tmp_path) as address, browser.new_context(base_url=address) as context:
        page = context.new_page()
        visit(page, "/")
        fill(page, "Question", "Who was rescued?")
        sentences(page, 0).first.wait_for()
    assert traces() == []
