"""The settings as flags, and what the commands have in common."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from summ_core import controls
from summ_core.errors import InputError
from summ_core.reading.clusters import Cluster, read_clusters
from summ_core.settings import Settings
from summ_core.weights import load_weights


def add_settings(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("settings")
    for number in controls.NUMBERS.values():
        group.add_argument(
            "--" + number.name.replace("_", "-"),
            type=int if number.whole else float,
            metavar="N" if number.whole else "X",
            help=number.meaning,
        )
    group.add_argument("--preset", choices=controls.PRESETS, help=controls.PRESET_MEANING)
    group.add_argument("--emission", choices=controls.EMISSIONS, help=controls.EMISSION_MEANING)
    repeatable = (
        ("--weight", _weight, "METHOD.FEATURE=X", "Set a feature's weight."),
        ("--eta", _column, "FEATURE=X,X,…", "Set a column of η, nearest topic first (paper)."),
        ("--switch", _switch, "NAME=on|off", f"Switch one of: {', '.join(controls.SWITCHES)}."),
        ("--keep", _place, "DOCUMENT:OFFSET", "Put this sentence in first."),
        ("--reject", _place, "DOCUMENT:OFFSET", "Never choose this sentence."),
        ("--without", str, "DOCUMENT", "Quote nothing from this document."),
    )
    for flag, parse, metavar, meaning in repeatable:
        group.add_argument(
            flag, type=parse, action="append", default=[], metavar=metavar, help=meaning
        )
    group.add_argument("--trained", metavar="FILE", help="Use weights from `summlens train`.")


def settings_from(args: argparse.Namespace) -> Settings:
    values = {name: getattr(args, name) for name in (*controls.NUMBERS, "preset", "emission")}
    return Settings(
        **{name: value for name, value in values.items() if value is not None},
        weights=dict(args.weight),
        eta=dict(args.eta),
        switches=dict(args.switch),
        keep=args.keep,
        reject=args.reject,
        without=args.without,
        trained=load_weights(args.trained) if args.trained else None,
    )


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


def _weight(text: str) -> tuple[str, float]:
    name, _, value = text.partition("=")
    try:
        return name, float(value)
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not like sslda.length=0.5') from None


def _column(text: str) -> tuple[str, list[float]]:
    name, _, values = text.partition("=")
    try:
        return name, [float(value) for value in values.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f'"{text}" is not like length=2,0,-1') from None


def _place(text: str) -> tuple[str, int]:
    name, _, offset = text.rpartition(":")
    if not offset.isdecimal():
        raise argparse.ArgumentTypeError(f'"{text}" is not like report.txt:120')
    return name, int(offset)


def _switch(text: str) -> tuple[str, bool]:
    name, _, state = text.partition("=")
    if state not in ("on", "off"):
        raise argparse.ArgumentTypeError(f'"{text}" is not like sticky=off')
    return name, state == "on"
