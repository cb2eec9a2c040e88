"""`summlens app`: serve the app on this computer."""

import argparse

from summ_core.cli.options import warn
from summ_core.errors import SettingsError
from summ_core.locations import APP_FOLDER
from summ_core.network import EVERY_INTERFACE, local_addresses


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--classroom", action="store_true", help="let in other computers on your network, to vote"
    )


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 1 <= args.port <= 65535:
        raise SettingsError(f"The port must be from 1 to 65535, not {args.port}.")
    from streamlit.web.cli import main as streamlit

    flags = [f"--server.port={args.port}"] if args.port else []
    flags += ["--server.headless=true"] if args.no_browser else []
    if args.classroom:
        # With an address for the browser, Streamlit does not ask the internet for a public one.
        flags += [f"--server.address={EVERY_INTERFACE}", "--browser.serverAddress=127.0.0.1"]
        reachable = ", ".join(local_addresses()) or "no address, for there is no network"
        warn(f"Anyone on your network can open the app, with no password, at: {reachable}.")
    # Streamlit reads the rest from the .streamlit folder beside app.py.
    streamlit(["run", str(APP_FOLDER / "app.py"), *flags], standalone_mode=False)
    return 0
