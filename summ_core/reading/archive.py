"""ZIP and gzip, unpacked in memory and within the limits. Office files are ZIPs too."""

import gzip
import posixpath
import unicodedata
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from summ_core.reading import limits
from summ_core.support.errors import InputError

if TYPE_CHECKING:
    from xml.etree.ElementTree import Element

GZIP_SIGNATURE = b"\x1f\x8b"
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED_FLAG, _UTF8_FLAG = 1, 0x800
_NAME_ENCODINGS = ("utf-8", "cp437", "cp866", "cp932", "gb18030", "cp949")  # of zip programs
# Lists of extensions and of spare colours, whose elements have the names of the real ones.
_EXTRAS = ("extLst", "extraClrSchemeLst")
# What zipfile raises when a header or a stream is corrupt.
_DAMAGE = (BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError)


@dataclass
class Allowance:
    """What one file has unpacked so far. The archives inside it draw on the same allowance."""

    members: int = 0
    unpacked: int = 0
    sentences: int = 0  # at the least

    def spend(self, name: str, members: int, unpacked: int) -> None:
        limits.check(name, self.members + members, limits.MEMBERS, "members an archive")
        limits.check(name, self.unpacked + unpacked, limits.UNPACKED_BYTES, "unpacked bytes")
        self.members += members
        self.unpacked += unpacked


class Link(NamedTuple):
    id: str
    kind: str
    target: str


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
        self.members = [i for i in self._zip.infolist() if not i.filename.endswith(("/", "\\"))]
        self.names = _names(self.members)
        allowance.spend(name, len(self.members), sum(info.file_size for info in self.members))

    def read(self, index: int) -> bytes:
        info = self.members[index]
        name = f"{self.name}/{self.names[index]}"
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

    def part(self, member: str) -> bytes:
        if member not in self.names:
            raise InputError(f"{self.name} is damaged: it lacks {member}.")
        return self.read(self.names.index(member))

    def links(self, member: str = "") -> list[Link]:
        """The parts that a part of an Office file refers to; with no part, those of the whole."""
        folder, name = posixpath.split(member)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        found = self.elements(listing, "Relationship") if listing in self.names else ()
        return [
            Link(
                link.get("Id", ""),
                link.get("Type", "").rpartition("/")[2],
                resolved(member, link.get("Target", "")),
            )
            for link in found
        ]

    def linked(self, member: str, *kinds: str) -> list[str]:
        """Those of a part's links that are of these kinds, and are there."""
        return [k.target for k in self.links(member) if k.kind in kinds and k.target in self.names]

    def elements(self, member: str, *tags: str) -> Iterator["Element"]:
        """The outermost elements of an XML member that have one of the tags, one at a time.

        Tags and attributes lose their namespaces, in which Office's two dialects differ.
        Of two attributes with one name, such as id and r:id, the one with a namespace stays.
        """
        from xml.etree.ElementTree import ParseError, iterparse

        source, depth, counted = BytesIO(self.part(member)), 0, (*tags, *_EXTRAS)
        try:
            for event, element in iterparse(source, ("start", "end")):
                if event == "start":
                    element.tag = _local(element.tag)
                    element.attrib = {_local(key): value for key, value in sorted(element.items())}
                    depth += element.tag in counted
                elif element.tag in counted and (depth := depth - 1) == 0:
                    if element.tag in tags:
                        yield element
                    element.clear()
        except (ParseError, LookupError, ValueError) as error:
            raise InputError(f"{self.name} is damaged: {member} is not valid XML.") from error


def resolved(member: str, address: str) -> str:
    """The member that an address within another member points to."""
    path = posixpath.join("/", posixpath.dirname(member), unquote(address).replace("\\", "/"))
    return posixpath.normpath(path).lstrip("/")


def _names(members: list[ZipInfo]) -> list[str]:
    """Many programs do not say how they spell names, which zipfile then takes as code page 437."""
    names = [info.filename for info in members]
    unsaid = {
        index: info.orig_filename.encode("cp437")
        for index, info in enumerate(members)
        if not (info.flag_bits & _UTF8_FLAG or info.filename.isascii())
    }
    if unsaid:
        import chardet

        found = chardet.detect(b" ".join(unsaid.values()), include_encodings=_NAME_ENCODINGS)
        for index, name in unsaid.items():
            names[index] = name.decode(found["encoding"] or "cp437", errors="replace")
    return [unicodedata.normalize("NFC", name).replace("\\", "/") for name in names]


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
