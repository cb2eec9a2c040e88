"""`summlens model get`: fetch the pretrained models."""

import argparse

from summ_core.cli.options import warn
from summ_core.meaning import model, multilingual


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "action", choices=["get"], help="fetch them, unless they are here and whole"
    )
    parser.add_argument(
        "also",
        nargs="?",
        choices=["multilingual"],
        help=f"also the encoder for other languages ({multilingual.MULTILINGUAL.megabytes} MB)",
    )


def run(args: argparse.Namespace) -> int:
    if model.to_fetch():
        warn(model.fetching_notice())
    model.fetch_models()
    model.default_encoder()
    print(f"The sentence encoder is in {model.own_folder() or model.ENCODER.folder}.")
    if model.own_folder() and (problem := model.problem_with(model.default_reranker)):
        warn(problem)
    else:
        model.default_reranker()
        print(f"The reranker is in {model.reranker_folder()}.")
    if args.also:
        if multilingual.problem():
            warn(multilingual.fetching_notice())
        multilingual.fetch()
        print(f"The multilingual encoder is in {multilingual.folder()}.")
    return 0
