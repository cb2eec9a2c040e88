"""The `summlens` command: results to standard output, warnings to standard error."""

import io
import os
import sys
from collections.abc import Sequence

from summ_core.support.errors import SettingsError, SummLensError


def main(argv: Sequence[str] | None = None) -> int:
    """Exit 0 with a result, 1 when the input gave none, and 2 for a wrong call."""
    if argv is None:
        _keep_output_for_results()
        os.environ.setdefault("OMP_NUM_THREADS", "1")  # idle BLAS threads spin, and slow the start
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        from summ_core.cli.commands import parse  # the slow imports, where Ctrl-C is answered

        args = parse(list(sys.argv[1:] if argv is None else argv))
        status: int = args.run(args)
        sys.stdout.flush()
    except SummLensError as error:
        print(f"summlens: {error}", file=sys.stderr)
        return 2 if isinstance(error, SettingsError) else 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        _discard_output()
        return 0
    except OSError as error:  # a full disk, say
        where = error.filename or "standard output"
        print(f"summlens: {where}: {error.strerror or error}.", file=sys.stderr)
        _discard_output()
        return 1
    return status


def _keep_output_for_results() -> None:
    """Send what C code prints to standard error: ICSI's solver would write into our JSON."""
    if sys.stdout is not None and sys.stdout is sys.__stdout__:
        sys.stdout = os.fdopen(os.dup(1), "w", buffering=1)
        os.dup2(2, 1)


def _discard_output() -> None:
    """Or Python would fail again at exit, when it flushes what is left."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
