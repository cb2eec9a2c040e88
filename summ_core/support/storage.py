"""What stored files have in common: a format version, and being written whole or not at all."""

import json
import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from summ_core.support.errors import InputError

PROJECT_ENDING = ".summlens"


def data_folder() -> Path:
    from platformdirs import user_data_path

    return Path(os.environ.get("SUMMLENS_DATA") or user_data_path("summlens", appauthor=False))


def kept_secret(name: str, fresh: str) -> str:
    """The one of that name in the data folder, which `fresh` becomes if there is none."""
    path = data_folder() / name
    with suppress(OSError):  # it then lasts as long as the process
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        if kept := path.read_text("ascii", errors="ignore").strip():
            return kept
        path.write_text(fresh, "ascii")
    return fresh


def check_version(name: str, found: object, *readable: int) -> None:
    if found not in readable:
        raise InputError(
            f"{name} has format version {found}, "
            f"and this SummLens reads up to version {max(readable)}. A newer SummLens may open it."
        )


def format_of(path: Path) -> str:
    """The "format" that one of our JSON files declares; "" for any other file."""
    try:
        declared = str(json.loads(path.read_bytes())["format"])
    except (OSError, ValueError, TypeError, KeyError, RecursionError):
        return ""
    return declared if declared.startswith("summlens-") else ""


def holds_something(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def check_writable(path: Path, inputs: Iterable[str | Path] = ()) -> None:
    """Refuse, before any work is done, a target that is one of the inputs or is protected."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        if not path.parent.is_dir():
            raise InputError(f"{path} cannot be written: its folder does not exist.") from None
        return
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error
    if not stat.S_ISREG(mode):
        raise InputError(f"{path} cannot be written: it is not an ordinary file.")
    if any(Path(each).is_file() and path.samefile(each) for each in inputs):
        raise InputError(f"{path} is not replaced: it is an input of this command.")
    if not (mode & stat.S_IWUSR and os.access(path, os.W_OK)):  # a rename would pass either
        raise InputError(f"{path} is not replaced: it is read-only.")


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target and then rename, so that a failure leaves the old file."""
    check_writable(path)
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        try:
            with draft.open("wb") as file:
                if target.exists():
                    draft.chmod(stat.S_IMODE(target.stat().st_mode))
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error
