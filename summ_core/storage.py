"""What stored files have in common: a format version, and being written whole or not at all."""

import os
from pathlib import Path

from summ_core.errors import InputError


def check_version(name: str, found: object, readable: int) -> None:
    if found != readable:
        raise InputError(
            f"{name} has format version {found}, "
            f"and this SummLens reads version {readable}. A newer SummLens may open it."
        )


def write_whole(path: Path, data: bytes) -> None:
    """Write beside the target and then rename, so that a failure leaves the old file."""
    if path.exists() and not path.is_file():
        raise InputError(f"{path} cannot be written: it is not an ordinary file.")
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        try:
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}.") from error
