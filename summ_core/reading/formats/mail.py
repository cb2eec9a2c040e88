"""Mail: one message, or a mailbox with a document for each. A page saved as MHTML is mail too."""

import re
from dataclasses import replace
from email import message_from_bytes, policy
from email.message import EmailMessage
from typing import Any
from urllib.parse import unquote

from summ_core.reading import limits
from summ_core.reading.dates import iso_date
from summ_core.reading.document import Document
from summ_core.reading.layout.blocks import Block, tidy
from summ_core.reading.layout.compose import compose
from summ_core.reading.layout.lines import from_plain_text
from summ_core.reading.layout.markup import html_blocks
from summ_core.reading.layout.reasons import CAPTION, CODE, MENU, PROSE, UNSAID
from summ_core.reading.layout.wraps import is_finished
from summ_core.reading.open_file import OpenFile
from summ_core.reading.plain import checked_encoding, decode, encoding_of
from summ_core.support.errors import InputError, SettingsError

_NEXT_MESSAGE = re.compile(rb"(?m)^From \S+ .*\d\d:\d\d.*\n")
# A message is read as plain text, which shows its replies and signatures, but cannot show these.
_UNREAD = (*UNSAID, CAPTION)
_AS_TYPED = ("", PROSE, CODE)  # mail programs put a quoted plain message in <pre>
_WIDEST_WRAP = 80  # characters


def read_mail(opened: OpenFile) -> list[Document]:
    is_mailbox = opened.data.startswith(b"From ")
    raw = [*filter(bytes.strip, _NEXT_MESSAGE.split(opened.data))] if is_mailbox else [opened.data]
    limits.check(opened.name, len(raw), limits.SENTENCES, "messages")
    documents = []
    for number, message in enumerate(map(_parsed, raw), start=1):
        name = opened.name if len(raw) == 1 else f"{opened.name} #{number}"
        subject, date = _header(message, "Subject"), iso_date(_header(message, "Date"))
        text = f"From: {_header(message, 'From')}\nSubject: {subject}\n\n"
        blocks = _bodies(opened, name, message)
        shown = [block for block in blocks if block.reason not in _UNREAD]
        if body := _joined(shown):
            document = from_plain_text(name, text + body, subject, date, told=_told(shown))
            documents.append(_followed_by(document, [b for b in blocks if b.reason in _UNREAD]))
        else:
            opened.problems.append(f"{name} is a message with no text.")
    return documents


def _joined(blocks: list[Block]) -> str:
    """A block a line, so that a signature holds together and wrapped lines are joined."""
    lines = (_with_gaps(block.text) for block in blocks)
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()


def _with_gaps(text: str) -> str:
    is_paragraph = any(len(line) > _WIDEST_WRAP for line in text.split("\n"))
    return "\n" * is_paragraph + text + "\n" * (is_paragraph or is_finished(text))


def _told(blocks: list[Block]) -> dict[str, str]:
    """The lines that the markup sets aside wherever they stand."""
    typed = {line for b in blocks if b.reason in _AS_TYPED for line in b.text.split("\n")}
    return {b.text: b.reason for b in blocks if b.reason not in _AS_TYPED and b.text not in typed}


def _followed_by(document: Document, unread: list[Block]) -> Document:
    if not unread:
        return document
    rest, at = compose(document.name, unread), len(document.text) + 2
    asides = [*document.set_aside, *((at + a, at + b, why) for a, b, why in rest.set_aside)]
    return replace(document, text=f"{document.text}\n\n{rest.text}", set_aside=tuple(asides))


def read_saved_page(opened: OpenFile) -> list[Document]:
    from summ_core.reading.formats.webpage import page_document

    saved = _parsed(opened.data)
    if (page := saved.get_body(("html",))) is None:
        raise InputError(f"{opened.name} is damaged: it holds no page.")
    sheets = (part for part in saved.walk() if part.get_content_type() == "text/css")
    css = {_address(part): _decoded(opened, part) for part in sheets if part.get_payload()}
    return [page_document(opened.name, _decoded(opened, page), _address(page), css)]


def _address(part: Any) -> str:
    return unquote(_header(part, "Content-Location").replace(" ", ""))  # a long one is folded


def _parsed(data: bytes) -> EmailMessage:
    return message_from_bytes(data.removeprefix(b"\xef\xbb\xbf"), policy=policy.default)


def _header(message: EmailMessage, name: str) -> str:
    try:
        return " ".join(str(message.get(name, "")).split())
    except (ValueError, IndexError, AttributeError, TypeError):  # as it does on a broken address
        return ""


def _bodies(opened: OpenFile, name: str, part: Any) -> list[Block]:
    """The text of a part and of those within it. Of alternatives, mail programs show the last."""
    kind = part.get_content_type()
    if part.is_multipart():
        inner = [_bodies(opened, name, each) for each in part.get_payload()]
        if kind == "multipart/alternative":
            return max(reversed(inner), key=_has_text, default=[])
        return [block for each in inner for block in (*each, Block(""))]
    if part.get_filename() or kind not in ("text/plain", "text/html"):
        if part.is_attachment():
            opened.problems.append(
                f"{name} has an attachment that is not read: {part.get_filename()}."
            )
        return []
    text = _decoded(opened, part)
    if kind == "text/html":
        return [*map(_in_lines, html_blocks(text, gaps=True))]
    if part.get_param("format") == "flowed":  # a space at a line's end marks a wrap
        text = re.sub(r"(?<!^--) \n(?:>+ ?)?(?=[^\s>])", " ", text, flags=re.MULTILINE)
    return [Block(text)]


def _has_text(blocks: list[Block]) -> bool:
    return any(block.text.strip() for block in blocks if block.reason not in (*_UNREAD, MENU))


def _in_lines(block: Block) -> Block:
    """Without the spaces that a browser does not show. What the markup sets aside is one line."""
    lines = [" ".join(line.split()) for line in tidy(block.text).split("\n")]
    text = ("\n" if block.reason in _AS_TYPED else " ").join(lines).strip()
    return block if block.reason == CODE else block._replace(text=text)


def _decoded(opened: OpenFile, part: Any) -> str:
    data = part.get_payload(decode=True) or b""
    try:
        declared = checked_encoding(part.get_content_charset())
    except SettingsError:  # such as "unknown-8bit"
        declared = ""
    opened.decoded_as = opened.encoding or declared or encoding_of(opened.name, data)
    return decode(opened.name, data, opened.decoded_as)
