"""The pretrained models' files: where they are, whether they are whole, and fetching them.

`fetch` is the only code in SummLens that uses the network.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from summ_core.support.errors import SummLensError

TOKENIZER = "tokenizer.json"
_PATIENCE = 60  # seconds for the hub to answer, or to send the next bytes


class FetchError(SummLensError):
    """A model could not be fetched."""


@dataclass(frozen=True, eq=False)
class Pretrained:
    name: str  # as a message calls it
    repository: str
    revision: str
    megabytes: int
    sha256: Mapping[str, str]  # of each file

    @property
    def folder(self) -> Path:
        """The pinned revision's place in the Hugging Face cache."""
        from huggingface_hub import constants

        name = "models--" + self.repository.replace("/", "--")
        return Path(constants.HF_HUB_CACHE, name, "snapshots", self.revision)

    def has(self, name: str) -> bool:
        return digest_of(self.folder / name) == self.sha256[name]

    def lacking(self) -> list[str]:
        """The files that are missing or damaged."""
        return [name for name in self.sha256 if not self.has(name)]

    def fetch(self) -> None:
        from huggingface_hub import constants, get_session, hf_hub_download, hf_hub_url

        constants.HF_HUB_DOWNLOAD_TIMEOUT = max(constants.HF_HUB_DOWNLOAD_TIMEOUT, _PATIENCE)
        try:
            for name in self.lacking():
                # With no network this fails at once, where a download would retry for a minute.
                address = hf_hub_url(self.repository, name, revision=self.revision)
                get_session().head(address, timeout=_PATIENCE, follow_redirects=False)
                hf_hub_download(
                    self.repository,
                    name,
                    revision=self.revision,
                    token=False,
                    force_download=True,
                    etag_timeout=_PATIENCE,
                )
        except Exception as error:  # the client's errors have no common base
            raise FetchError(f"The {self.name} could not be fetched: {cause_of(error)}.") from error
        if self.lacking():
            raise FetchError(f"The {self.name} arrived damaged: its checksum is wrong.")


def cause_of(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__


def digest_of(path: Path) -> str:
    """A file's SHA-256, or "" if it cannot be read."""
    try:
        status = path.stat()
        return _sha256(path, status.st_mtime_ns, status.st_size)
    except OSError:
        return ""


@lru_cache(16)
def _sha256(path: Path, modified: int, size: int) -> str:
    """The time and size only key the cache, so that a changed file is read again."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
