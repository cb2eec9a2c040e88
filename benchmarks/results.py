"""Measure every method and rewrite the generated tables of docs/results.md.

That page lists the files of DATA_FOLDER. Tables whose files are missing are left as they are.
"""

import argparse
import multiprocessing
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from results_page import compression, facts, features, groups, segments, summaries
from results_page.markdown import fill
from summ_core.meaning.runtime import use_one_thread
from summ_core.support.errors import InputError

PAGE = Path(__file__).resolve().parent.parent / "docs" / "results.md"
PARTS = {
    "facts": facts,
    "features": features,
    "summaries": summaries,
    "segments": segments,
    "groups": groups,
    "compression": compression,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, metavar="DATA_FOLDER")
    parser.add_argument("--split", choices=("test", "dev"), default="test")
    parser.add_argument("--only", choices=PARTS, action="append", help="repeatable")
    parser.add_argument("--page", type=Path, default=PAGE, help="the page to rewrite")
    parser.add_argument("--jobs", type=int, help="processes (default: one for each core)")
    args = parser.parse_args()
    if args.split != "test" and args.page == PAGE:
        parser.error("the docs report the test splits: give --page a copy of the page")

    status = 0
    os.environ.setdefault("OMP_NUM_THREADS", "1")  # the processes already fill the cores
    with ProcessPoolExecutor(
        args.jobs, multiprocessing.get_context("spawn"), use_one_thread
    ) as pool:
        for name in args.only or PARTS:
            print(f"Measuring {name}", file=sys.stderr)
            try:
                tables = PARTS[name].tables(args.data, args.split, pool)
            except InputError as error:
                print(f"The tables of {name} are unchanged: {error}", file=sys.stderr)
                status = 1
            else:
                args.page.write_text(fill(args.page.read_text("utf-8"), tables), "utf-8")
    return status


if __name__ == "__main__":
    sys.exit(main())
