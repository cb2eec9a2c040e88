"""Small files in each format, made from scratch for the tests of the readers."""

from io import BytesIO
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from summ_core.reading.files import read_file
from summ_core.text.corpus import build_corpus

WORD = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
EXCEL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

STORY = [
    "The ferry to Holm Island stopped running on Monday after inspectors found rust in its hull. "
    "About four hundred islanders depend on the forty-year-old boat for work and school.",
    "The harbour board has hired a smaller vessel, which carries no cars. Repairs will take six "
    "weeks and cost more than the board has in reserve.",
    "Shopkeepers on the island fear that summer visitors will stay away. A public meeting on the "
    "future of the crossing will be held in the school hall.",
]
# Three sentences, for files in which only the wrapping matters.
A = "The ferry will stop running in March because the pier is unsafe."
B = "Islanders said that the repair money never arrived."
C = "The harbour board will vote on a new landing next week."


def report_of(name, data):
    (report,) = read_file(name, data.encode() if isinstance(data, str) else data)
    return report


def sentences(documents):
    return [" ".join(text.split()) for text in build_corpus(documents).texts]


def sentences_in(name, data):
    report = report_of(name, data)
    assert report.documents, report.problems
    return sentences(report.documents)


def asides(document):
    return {document.text[start:end]: reason for start, end, reason in document.set_aside}


def zipped(members, method=ZIP_DEFLATED):
    buffer = BytesIO()
    with ZipFile(buffer, "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def word_paragraph(text, style=""):
    styled = f'<w:pPr><w:pStyle w:val="{style}"/></w:pPr>' if style else ""
    return f"<w:p>{styled}<w:r><w:t>{escape(text)}</w:t></w:r></w:p>"


def docx(body, styles="", **parts):
    body = f"<w:body>{body}</w:body>"
    return zipped(
        {
            "word/document.xml": f'<w:document xmlns:w="{WORD}">{body}</w:document>',
            "word/styles.xml": f'<w:styles xmlns:w="{WORD}">{styles}</w:styles>',
            "word/_rels/document.xml.rels": links(*((kind, f"{kind}.xml") for kind in parts)),
            **{f"word/{k}.xml": f'<w:x xmlns:w="{WORD}">{xml}</w:x>' for k, xml in parts.items()},
        }
    )


def xlsx(*sheets, namespace=EXCEL):
    """As Excel does, it shares its strings and stores no empty cell."""
    strings = sorted({cell for sheet in sheets for row in sheet for cell in row})
    items = "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
    members = {"xl/sharedStrings.xml": f'<sst xmlns="{namespace}">{items}</sst>'}
    for number, sheet in enumerate(sheets, start=1):
        rows = ""
        for at, row in enumerate(sheet, start=1):
            cells = [(chr(65 + n), strings.index(cell)) for n, cell in enumerate(row) if cell]
            stored = "".join(f'<c r="{column}{at}" t="s"><v>{v}</v></c>' for column, v in cells)
            rows += f"<row>{stored}</row>"
        members[f"xl/worksheets/sheet{number}.xml"] = (
            f'<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'
        )
    numbers = range(1, len(sheets) + 1)
    tabs = "".join(f'<sheet name="sheet{n}" sheetId="{n}" r:id="r{n}"/>' for n in numbers)
    members["xl/workbook.xml"] = (
        f'<workbook xmlns="{namespace}" xmlns:r="{LINKS}"><sheets>{tabs}</sheets></workbook>'
    )
    members["xl/_rels/workbook.xml.rels"] = links(
        *(("worksheet", f"worksheets/sheet{n}.xml") for n in numbers)
    )
    return zipped(members | {"_rels/.rels": links(("officeDocument", "xl/workbook.xml"))})


def links(*targets):
    listed = "".join(
        f'<Relationship Id="r{n}" Type="{LINKS}/{kind}" Target="{target}"/>'
        for n, (kind, target) in enumerate(targets, start=1)
    )
    return f"<Relationships>{listed}</Relationships>"


def column(lines, x=72, top=720, size=10):
    """Lines down a page, as (x, y, size, text); an empty one leaves a gap."""
    return [(x, top - 1.2 * size * n, size, line) for n, line in enumerate(lines) if line]


def pdf(*pages, trailer="", catalog="", page_keys="", matrix="1 0 0 1 0 0", fonts=""):
    """A PDF in Helvetica, drawn in the order given, in which ¤ is the ligature "fi".

    A string among a page's lines is drawn as it is: a colour, say, or a rule.
    """
    font = (
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica"
        "/Encoding<</BaseEncoding/WinAnsiEncoding/Differences[164/fi]>>>>"
    )
    kids = " ".join(f"{4 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        f"<</Type/Catalog/Pages 2 0 R{catalog}>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        font,
    ]
    for page in pages:
        stream = f"{matrix} cm\n" + "\n".join(
            each if isinstance(each, str) else _drawn(*each) for each in page
        )
        objects += [
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Contents {len(objects) + 2} 0 R"
            f"{page_keys}/Resources<</Font<</F 3 0 R{fonts}>>>>>>",
            f"<</Length {len(stream)}>>\nstream\n{stream}\nendstream",
        ]
    text, index = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, start=1):
        index += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    ending = f"trailer\n<</Size {size}/Root 1 0 R{trailer}>>\nstartxref\n{len(text)}\n%%EOF"
    return f"{text}xref\n0 {size}\n{index}{ending}".encode()


def _drawn(x, y, size, text):
    return f"BT /F {size} Tf {x} {y} Td <{text.encode('cp1252').hex()}> Tj ET"


def locked_pdf():
    keys = f"/O<{'ab' * 32}>/U<{'cd' * 32}>"
    lock = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4{keys}>>/ID[<00><00>]"
    return pdf(column(["Secret."]), trailer=lock)
