"""The settings as flags, and what the commands have in common."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from summ_core.pipeline.catalogue import check_weights, unused_in
from summ_core.reading.clusters import Cluster, read_clusters
from summ_core.summarizing.settings.flags import flags, from_flags
from summ_core.summarizing.settings.kinds import Repeated
from summ_core.summarizing.settings.values import Settings
from summ_core.summarizing.weights import Weights, load_weights
from summ_core.support.errors import InputError, SettingsError


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings")
    for each in flags():
        meaning = f"{each.meaning} Repeatable." if isinstance(each, Repeated) else each.meaning
        group.add_argument(
            f"--{each.flag}", dest=each.flag, action="append", metavar=each.form, help=meaning
        )
    group.add_argument("--trained", metavar="FILE", help="Use weights from `summlens train`.")


def weights_from(path: str) -> Weights:
    weights = load_weights(path)
    for note in unused_in(weights):
        warn(note)
    return weights


def only_method(args: argparse.Namespace, default: str) -> str:
    """For a command that prints one line a cluster."""
    first, *others = dict.fromkeys(args.method or [default])
    if others:
        raise SettingsError("This command takes one --method. Run it once for each.")
    return str(first)


def settings_from(args: argparse.Namespace) -> Settings:
    trained = weights_from(args.trained) if args.trained else None
    settings = Settings(**from_flags(vars(args)), trained=trained)
    check_weights(settings)
    return settings


def as_typed(argument: str) -> str:
    """Under an ASCII locale, Python hands over the bytes of an accent undecoded."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def warn(message: str) -> None:
    print(f"summlens: {message}", file=sys.stderr)


def good_clusters(path: Path) -> Iterator[Cluster]:
    """The clusters of a file; a bad line is reported by its number and passed over."""
    found = False
    for cluster in read_clusters(path):
        if isinstance(cluster, InputError):
            warn(str(cluster))
        else:
            found = True
            yield cluster
    if not found:
        raise InputError(f"{path} has no clusters.")
