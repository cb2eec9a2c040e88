"""The `summlens` command: results to standard output, warnings to standard error."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext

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
        with _importing_quickly() if argv is None else nullcontext():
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


@contextmanager
def _importing_quickly() -> Iterator[None]:
    """Modules last as long as the command, so searching them for garbage only delays it."""
    gc.disable()
    try:
        import numpy

        # SciPy copies each of NumPy's names, and this one would load a Fortran parser.
        vars(numpy).setdefault("f2py", None)
        yield
    finally:
        gc.freeze()
        gc.enable()


def _keep_output_for_results() -> None:
    """Send what C code prints to standard error: ICSI's solver would write into our JSON."""
    if sys.stdout is not None and sys.stdout is sys.__stdout__:
        sys.stdout = os.fdopen(os.dup(1), "w", buffering=1)
        os.dup2(2, 1)


def _discard_output() -> None:
    """Or Python would fail again at exit, when it flushes what is left."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
