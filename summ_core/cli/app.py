"""`summlens app`: serve the app on this computer, or to a class."""

import argparse
import threading
import time

from summ_core.cli.options import warn
from summ_core.support.errors import SettingsError
from summ_core.support.locations import APP_FOLDER
from summ_core.support.network import (
    EVERY_INTERFACE,
    LOOPBACK,
    first_free_port,
    for_others,
    is_listening,
)

_USUAL_PORT = 8501


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--classroom", action="store_true", help="let in other computers on your network"
    )
    parser.add_argument(
        "--join-code", metavar="CODE", help="what the class must type to get in (default: made up)"
    )
    parser.add_argument("--base-path", default="", metavar="PATH", help="serve under this path")


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 1 <= args.port <= 65535:
        raise SettingsError(f"The port must be from 1 to 65535, not {args.port}.")
    if args.join_code is not None and not (args.classroom and args.join_code.strip()):
        raise SettingsError("--join-code needs a code, and --classroom.")
    from streamlit.web.cli import main as streamlit

    from summ_core.app.shell import door
    from summ_core.meaning.cache import keep_vectors_off_disk

    port, base = args.port or first_free_port(_USUAL_PORT), args.base_path.strip("/")
    flags = [f"--server.port={port}", f"--server.baseUrlPath={base}"]
    # Streamlit's own link would not be the host's. With an address for the browser, it does not
    # ask the internet for a public one.
    flags += ["--server.headless=true", "--logger.hideWelcomeMessage=true"]
    address = f"http://{LOOPBACK}:{port}/{base}".rstrip("/")
    if args.classroom:
        flags += [f"--server.address={EVERY_INTERFACE}", f"--browser.serverAddress={LOOPBACK}"]
        keep_vectors_off_disk()
        door.join_code = (args.join_code or door.made_up_join_code()).strip()
        reachable = ", ".join(for_others(address)) or "no address, for there is no network"
        warn(f"The class can open the app at: {reachable}")
        warn(f"The join code is: {door.join_code}")
    link = f"{address}/?host={door.host_secret()}"
    warn(f"Your own link, which makes a browser the host's. Keep it to yourself: {link}")
    if not args.no_browser:
        threading.Thread(target=_open_when_ready, args=(link, port), daemon=True).start()
    # Streamlit reads the rest from the .streamlit folder beside app.py.
    streamlit(["run", str(APP_FOLDER / "app.py"), *flags], standalone_mode=False)
    return 0


def _open_when_ready(link: str, port: int) -> None:
    import webbrowser

    while not is_listening(port):
        time.sleep(0.2)
    webbrowser.open(link)
