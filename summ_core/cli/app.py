"""`summlens app`: serve the app on this computer."""

import argparse

from summ_core.errors import SettingsError
from summ_core.locations import APP_FOLDER


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, metavar="N", help="default: 8501, or the next free one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")


def run(args: argparse.Namespace) -> int:
    if args.port is not None and not 1 <= args.port <= 65535:
        raise SettingsError(f"The port must be from 1 to 65535, not {args.port}.")
    from streamlit.web.cli import main as streamlit

    flags = [f"--server.port={args.port}"] if args.port else []
    flags += ["--server.headless=true"] if args.no_browser else []
    # Streamlit reads the rest from the .streamlit folder beside app.py.
    streamlit(["run", str(APP_FOLDER / "app.py"), *flags], standalone_mode=False)
    return 0
