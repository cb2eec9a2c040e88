"""What mail programs and Project Gutenberg wrap around a plain text."""

import re
from collections.abc import Iterator

from summ_core.reading.document import Aside
from summ_core.reading.layout.reasons import CAPTION, FOOTNOTE, MAIL_HEADER, NOTICE, SIGNATURE

_SENDER = "From|Von|De|Da|Van|От"
_FIELDS = (
    f"{_SENDER}|To|Cc|CC|Bcc|Subject|Date|Sent|Reply-To|Importance|Attachments|Received|An|Betreff"
    r"|Gesendet|Datum|À|Objet|Envoyé|Para|Asunto|Enviado(?: el)?|Fecha|A|Oggetto|Inviato|Aan"
    r"|Onderwerp|Verzonden|Кому|Тема|Дата|[A-Z]\w*(?:-\w+)+"
)
# The patterns are compiled on first use, for most texts are neither mail nor books.
_HEADER = rf"(?m)^(?:\*?(?:{_FIELDS})\s?:.*(?:\n[ \t]+\S.*)*(?:\n\n?|\Z)){{2,}}"
_WROTE = (
    r"(?m)^(?:(?:On|Am|Le|El|Il|Op|Em|Den) (?=.*\d).{5,150}?(?:\n.{0,100}?)??"
    r"\b(?:wrote|schrieb|a écrit|escribió|ha scritto|schreef|escreveu|skrev)\b.{0,100}?"
    r"(?:\n.{0,60}>)?|.{0,100}(?:@|\d:\d\d).{0,60} (?:wrote|writes)|.{0,100} <\S+@\S+>) ?:[ \t]*$"
)
_IN_MAIL = {
    r"(?m)^(?:[-_ ]{4,}[^\W\d][\w ]+[-_ ]{4,}|Begin forwarded message:)$": MAIL_HEADER,
    r"(?m)^(?:Hi|Hello|Dear|Hallo|Liebe\w?|Bonjour|Hola)\b[^\n.!?]{0,40},$": MAIL_HEADER,
    r"(?m)^-- ?\n(?:.+\n?){1,10}|^(?:Sent from my|Get Outlook for) .{1,30}$": SIGNATURE,
    r"(?mi)^(?:(?:best|kind|warm|many) )?(?:regards|wishes|best|thanks|cheers|sincerely"
    r"|(?:viele|mit freundlichen) grüßen?|cordialement),?\n\n?(?:.{0,50}[^.!?\n](?:\n|\Z)){1,6}": (
        SIGNATURE
    ),
    r"(?mi)^(?:confidentiality notice|this (?:e-?mail|message)\b.{0,80}\b(?:confidential|intended)"
    r"|you (?:have )?received this (?:e-?mail|message) because).*(?:\n.+)*": NOTICE,
}
_BOOK_START = r"(?i)\*{3} ?START OF TH\w+ PROJECT GUTENBERG[^*]*\*{3}|\*END\*? ?THE SMALL PRINT.*"
_BOOK_END = r"(?im)^(?:\*{3} ?)?END OF (?:TH\w+ )?PROJECT GUTENBERG"
_IN_BOOK = {
    r"\[Illustration[^\]]{0,2000}\]": CAPTION,
    r"\[(?:Foot|Side)note[^\]]{0,2000}\]": FOOTNOTE,
    r"(?m)^(?:Produced by|E-text prepared by|\[?Transcriber['’]s [Nn]ote).*(?:\n.+)*": NOTICE,
}
_FROM = re.compile(rf"\n\*?(?:{_SENDER}) ?:")
_AMOUNT = r"=? ?[$€£]?\d"
_QUOTED = re.compile(rf"\n {{0,3}}>(?!{_AMOUNT})|(?:wrote|writes):\s*>")
_TIGHTLY_QUOTED = re.compile(r"(?m)^>[^\W\d]")
_QUOTE_MARKS, _SPACED_QUOTE_MARKS = (
    re.compile(r"(?: {0,3}>)*"),
    re.compile(rf"(?: {{0,3}}>(?!(?! ){_AMOUNT}))*"),
)


def without_quote_marks(text: str) -> str:
    """The text without the ">" before quoted lines. A change of depth parts two paragraphs.

    Before a number it means "more than", unless other lines are quoted in just that way.
    """
    is_python = "\n>>> " in text and "\n> " not in text
    if ">" not in text or is_python or not _QUOTED.search(text):
        return text
    quote_marks = _QUOTE_MARKS if _TIGHTLY_QUOTED.search(text) else _SPACED_QUOTE_MARKS
    lines, depth_above = [], 0
    for line in text.split("\n"):
        marks = found[0] if (found := quote_marks.match(line)) else ""
        if (depth := marks.count(">")) != depth_above:
            lines.append("")
        lines.append(line[len(marks) :].removeprefix(" ") if depth else line)
        depth_above = depth
    return "\n".join(lines)


def wrappers_of(text: str) -> list[Aside]:
    """Headers, signatures and licences, in order. Of two that overlap, the later is cut short."""
    asides: list[Aside] = []
    for start, end, reason in sorted([*_around_mail(text), *_around_book(text)]):
        piece = text[max(start, asides[-1][1] if asides else 0) : end]
        if piece.strip():
            start = end - len(piece.lstrip())
            asides.append((start, start + len(piece.strip()), reason))
    return asides


def _around_mail(text: str) -> Iterator[Aside]:
    if ":" not in text:
        return
    spans = []
    if _FROM.search(f"\n{text}"):
        headers = re.finditer(_HEADER, text)
        spans += [f.span() for f in headers if _FROM.search(f"\n{f[0]}")]
    if re.search(r":[ \t]*\n", text) and re.search(r"@|\d:\d\d|wrote:", text):
        spans += [found.span() for found in re.finditer(_WROTE, text)]
    if spans:
        yield from ((*span, MAIL_HEADER) for span in spans)
        yield from _matches(text, _IN_MAIL)


def _around_book(text: str) -> Iterator[Aside]:
    if "PROJECT GUTENBERG" not in text:
        return
    if start := re.search(_BOOK_START, text):
        yield 0, start.end(), NOTICE
    if end := re.search(_BOOK_END, text):
        yield end.start(), len(text), NOTICE
    yield from _matches(text, _IN_BOOK)


def _matches(text: str, reasons: dict[str, str]) -> Iterator[Aside]:
    for pattern, reason in reasons.items():
        yield from ((*found.span(), reason) for found in re.finditer(pattern, text))
