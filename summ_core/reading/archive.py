"""ZIP and gzip, unpacked in memory and within the limits. DOCX and XLSX are ZIPs too."""

import gzip
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from xml.etree.ElementTree import Element, ParseError, iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from summ_core.errors import InputError
from summ_core.reading import limits

GZIP_SIGNATURE = b"\x1f\x8b"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED_FLAG = 1
# What zipfile raises when a header or a stream is corrupt.
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


@dataclass
class Allowance:
    """What one file has unpacked so far. The archives inside it draw on the same allowance."""

    members: int = 0
    unpacked: int = 0

    def spend(self, name: str, members: int, unpacked: int) -> None:
        limits.check(name, self.members + members, limits.MEMBERS, "members an archive")
        limits.check(name, self.unpacked + unpacked, limits.UNPACKED_BYTES, "unpacked bytes")
        self.members += members
        self.unpacked += unpacked


class Archive:
    """A ZIP whose declared sizes were checked before anything was unpacked."""

    def __init__(self, name: str, data: bytes, allowance: Allowance) -> None:
        self.name = name
        # Counting signatures is quick; listing a million members is not.
        limits.check(name, data.count(_DIRECTORY_ENTRY), limits.MEMBERS, "members an archive")
        try:
            self._zip = ZipFile(BytesIO(data))
        except _DAMAGE as error:
            raise InputError(f"{name} is damaged: its list of contents is unreadable.") from error
        self.members = [info for info in self._zip.infolist() if not info.filename.endswith("/")]
        self.names = [info.filename for info in self.members]
        allowance.spend(name, len(self.members), sum(info.file_size for info in self.members))

    def read(self, index: int) -> bytes:
        info = self.members[index]
        name = f"{self.name}/{info.filename}"
        limits.check(name, info.file_size, limits.FILE_BYTES, "bytes a file")
        if info.flag_bits & _ENCRYPTED_FLAG:
            raise InputError(f"{name} is encrypted. Unpack it with its password first.")
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack without bound
            raise InputError(f"{name} is packed by an unsupported method. Unpack it first.")
        try:
            with self._zip.open(info) as member:
                return member.read(info.file_size + 1)  # bounded, even if the header lies
        except _DAMAGE as error:
            raise InputError(f"{name} is damaged and cannot be unpacked.") from error

    def elements(self, member: str, *tags: str) -> Iterator[Element]:
        """The outermost elements of an XML member that have one of the tags, one at a time.

        Tags and attributes lose their namespaces, in which Office's two dialects differ.
        """
        if member not in self.names:
            raise InputError(f"{self.name} is damaged: it lacks {member}.")
        depth = 0
        try:
            source = BytesIO(self.read(self.names.index(member)))
            for event, element in iterparse(source, ("start", "end")):
                if event == "start":
                    element.tag = _local(element.tag)
                    element.attrib = {_local(key): value for key, value in element.items()}
                    depth += element.tag in tags
                elif element.tag in tags and (depth := depth - 1) == 0:
                    yield element
                    element.clear()
        except (ParseError, LookupError, ValueError) as error:
            raise InputError(f"{self.name} is damaged: {member} is not valid XML.") from error


def _local(name: str) -> str:
    return name.rpartition("}")[2]


def gunzip(name: str, data: bytes, allowance: Allowance) -> bytes:
    """The bytes unpacked if they are gzipped, and otherwise as they are."""
    if not data.startswith(GZIP_SIGNATURE):
        return data
    parts = []
    try:
        with gzip.open(BytesIO(data)) as file:
            while part := file.read(1_000_000):
                allowance.spend(name, 0, len(part))
                parts.append(part)
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name} is a damaged gzip file.") from error
    return b"".join(parts)
