"""`summlens adapt`: labelled clusters to an adapter for the reranker."""

import argparse
from importlib.util import find_spec
from pathlib import Path

from summ_core.cli.examples import add_clusters, examples_from, tell
from summ_core.evaluation.training import adapting
from summ_core.meaning.files import TOKENIZER
from summ_core.meaning.model import WEIGHTS, default_encoder, reranker_folder
from summ_core.meaning.runtime import WordPieces
from summ_core.support.errors import InputError, SettingsError
from summ_core.support.storage import write_whole


def configure(parser: argparse.ArgumentParser) -> None:
    add_clusters(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.safetensors")
    parser.add_argument(
        "--steps",
        type=int,
        default=4000,
        metavar="N",
        help="questions to read (default: %(default)s)",
    )


def run(args: argparse.Namespace) -> int:
    if args.steps < 1:
        raise SettingsError(f"--steps must be at least 1, not {args.steps}.")
    if not find_spec("torch"):
        raise SettingsError("This command needs PyTorch: `pip install torch` adds it.")
    from safetensors.numpy import load_file

    from summ_core.evaluation.training.low_rank import trained_adapter

    default_encoder()  # it makes the shortlists, and its error says how to get it
    folder = reranker_folder()
    examples = [each for each in examples_from(args.clusters)[0] if adapting.can_teach(each)]
    if not examples:
        raise InputError("No cluster with a query is left, once a fifth of them are held back.")
    contests = adapting.contests_from(
        examples, args.steps, WordPieces(folder / TOKENIZER), args.seed
    )
    adapter = trained_adapter(load_file(folder / WEIGHTS), contests, args.seed, tell)
    description = args.description or f"Trained on {len(examples)} clusters."
    write_whole(args.out, adapting.to_bytes(adapter, examples, description))
    tell(f"Wrote {args.out}.")
    return 0
