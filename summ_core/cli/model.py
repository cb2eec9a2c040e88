"""`summlens model get`: fetch the sentence encoder."""

import argparse

from summ_core.cli.options import warn
from summ_core.meaning.model import (
    FETCHING,
    default_encoder,
    fetch_model,
    model_folder,
    needs_fetching,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["get"], help="fetch it, unless it is here and whole")


def run(args: argparse.Namespace) -> int:
    if needs_fetching():
        warn(FETCHING)
        fetch_model()
    default_encoder()
    print(f"The sentence encoder is in {model_folder()}.")
    return 0
