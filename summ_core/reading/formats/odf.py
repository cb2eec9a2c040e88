"""ODT and ODP, with what anydoc would pass over spelled out: powers, symbols and slide breaks."""

import re
from html import escape, unescape
from io import BytesIO
from zipfile import ZipFile

from summ_core.reading.archive import Archive
from summ_core.reading.formats.symbols import from_symbol_font
from summ_core.reading.layout.blocks import raised

NEW_SLIDE = "\ue000"  # a private character, which no slide holds

_STYLE = re.compile(rb'<style:style [^>]*?style:name="([^"]+)"[^>]*>\s*(<[^>]*)')
_SPAN = re.compile(rb'(<text:span text:style-name="([^"]+)">)([^<]+)')
_SLIDE = re.compile(rb"<draw:page [^>]*[^/]>")
_SLIDE_MARK = (
    '<draw:frame presentation:class="title"><draw:text-box>'
    f"<text:p>{NEW_SLIDE}</text:p></draw:text-box></draw:frame>"
).encode()
_HIDDEN, _STRUCK = b'text:display="none"', b'style:text-line-through-style="solid"'


def spelled_out(archive: Archive) -> bytes:
    names = (name for name in archive.names if name == "mimetype" or name.endswith(".xml"))
    parts = {name: archive.part(name).replace(_HIDDEN, _STRUCK) for name in [*names, "content.xml"]}
    looks = dict(_STYLE.findall(parts.get("styles.xml", b"") + parts["content.xml"]))
    content = _SPAN.sub(lambda f: f[1] + _shown(f[3], looks.get(f[2], b"")), parts["content.xml"])
    parts["content.xml"] = _SLIDE.sub(rb"\g<0>" + _SLIDE_MARK, content)
    with ZipFile(buffer := BytesIO(), "w") as copy:
        for name, part in parts.items():
            copy.writestr(name, part)
    return buffer.getvalue()


def _shown(span: bytes, look: bytes) -> bytes:
    text = unescape(span.decode(errors="replace"))
    if re.search(rb'text-position="(?:super|[1-9])', look):
        return escape(raised(text, "")).encode()
    if re.search(rb'font-name="Symbol\d*"', look):
        return escape(from_symbol_font(text)).encode()
    return span
