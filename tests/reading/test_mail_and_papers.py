"""Mail, books, LaTeX and reference exports: the text without what is wrapped around it."""

import textwrap
from email.message import EmailMessage

import pytest
from made_files import A, B, C, asides, report_of, sentences, sentences_in

HEAD = "From: Ana <ana@example.org>\nTo: tom@example.org\nSubject: Re: Ferry\n\n"
QUOTED = textwrap.fill(B, 40, initial_indent="> ", subsequent_indent="> ")
THREADS = {
    "gmail": f"Hi Tom,\n{A}\n\nBest regards,\nAna Reyes\nHarbour Office\n\nOn Mon, Mar 4, 2024 at "
    f"9:00 AM Tom Okafor <\ntom@example.org> wrote:\n\n{QUOTED}\n>\n> On 3 Mar 2024, at 08:00, Ana "
    f"wrote:\n>> {C}\n\nSent from my iPhone",
    "outlook": f"{HEAD}{A}\n\n-----Original Message-----\nFrom: Tom <tom@example.org>\nSent: "
    f"Monday, March 4, 2024 9:00 AM\nTo: Ana\nSubject: Ferry\n\n{B}\n\n"
    "________________________________\n"
    f"From: Ana\nSent: Sunday\nTo: Tom\nSubject: The ferry is not running.\n\n{C}\n\n"
    "This email and any attachments are confidential. Delete it if it is not for you.",
    "german": f"{A}\n\nAm 04.03.2024 um 09:00 schrieb Tom <tom@example.org>:\n{QUOTED}\n"
    f"{C}\n-- \nAna",
    "french": f"{A}\n\nLe 4 mars 2024 à 09:00, Tom <tom@example.org> a écrit :\n> {B}\n> > {C}",
    "forwarded": f"{A}\n\n---------- Forwarded message ---------\nFrom: Tom <tom@example.org>\n"
    f"Date: Mon, 4 Mar 2024\nSubject: Ferry\nTo: <ana@example.org>\n\n\n{B} {C}",
    "bottom posted": f"Tom Okafor wrote:\n> {A}\n\n{B}\n\n{C}",
}


@pytest.mark.parametrize("name", THREADS)
def test_a_pasted_thread_gives_its_words_without_headers_or_marks(name):
    assert sentences_in("a.txt", THREADS[name]) == [A, B, C]


def message(text=f"{A}\n\n{B} {C}", **options):
    made = EmailMessage()
    made["From"], made["Subject"] = "Zoë <zoe@example.org>", "Fähre stops"
    made["Date"] = "Tue, 05 Mar 2024 10:12:00 +0000"
    made.set_content(text, **options)
    return made


def with_page_and_file():
    made = message()
    made.add_alternative(f"<p>{A}</p><p>{B} {C}</p>", subtype="html")
    made.add_attachment(b"%PDF-", maintype="application", subtype="pdf", filename="plan.pdf")
    return made


@pytest.mark.parametrize("name", ["a.eml", "saved"])
@pytest.mark.parametrize(
    "made",
    [
        message(cte="base64", charset="cp1252"),
        message(f"<style>p {{}}</style><div>{A}</div><blockquote>{B}<br>{C}", subtype="html"),
        message(f"{A[:19]} \n{A[20:]}\n\n> {B} {C}", params={"format": "flowed"}),
        with_page_and_file(),
    ],
    ids=["base64", "HTML", "flowed", "multipart"],
)
def test_a_message_gives_its_body_once_with_its_subject_and_date(name, made):
    (document,) = report_of(name, bytes(made)).documents
    assert sentences([document]) == [A, B, C]
    assert (document.title, document.date) == ("Fähre stops", "2024-03-05")


def test_an_attachment_is_named():
    assert "not read: plan.pdf" in report_of("a.eml", bytes(with_page_and_file())).problems[0]


def test_a_mailbox_gives_a_document_a_message():
    box = b"".join(b"From zoe Tue Mar  5 10:12:00 2024\n%s\n" % bytes(message(t)) for t in (A, B))
    documents = report_of("a.mbox", box).documents
    assert (len(documents), sentences(documents)) == (2, [A, B])


@pytest.mark.parametrize(
    ("start", "end"),
    [
        (
            "*** START OF THE PROJECT GUTENBERG EBOOK X ***",
            "*** END OF THE PROJECT GUTENBERG EBOOK",
        ),
        (
            "***START OF THIS PROJECT GUTENBERG EBOOK THE\nLONG TITLE***\n\nProduced by Ana Reyes.",
            "End of Project Gutenberg's X, by Lind\n\n***END OF THIS PROJECT GUTENBERG EBOOK X***",
        ),
    ],
)
def test_a_gutenberg_book_loses_its_licence(start, end):
    text = f"You may copy it.\n\n{start}\n\n{A}\n\n[Illustration: It\nsank.]\n\n{B}"
    text += f"\n\n{end}\n\nPay us."
    assert sentences_in("a.txt", text) == [A, B]


PUBMED = "<PubmedArticle><PubDate><Year>2021</Year></PubDate><ArticleTitle>Rust</ArticleTitle>{}"
PUBMED += "</PubmedArticle>"
PART = "<Abstract><AbstractText>{}</AbstractText></Abstract>"
WRAPPED = textwrap.fill(f"{A} {B}", 50, subsequent_indent="      ")
EXPORTS = {
    "a.ris": f"TY  - JOUR\r\nTI  - Rust\r\nPY  - 2021///\r\nAB  - {A}\r\n{B}\r\nER  - \r\n\r\n"
    f"TY  - BOOK\r\nN2  - {C}\r\nER  -\r\nTY  - JOUR\r\nTI  - Tides\r\nER  -",
    "pubmed.txt": f"PMID- 1\nDP  - 2021\nTI  - Rust\nAB  - {WRAPPED}\nCI  - Copyright 2021.\n\n"
    f"PMID- 2\nAB  - {C}\nFAU - Lind, Tom\n\nPMID- 3\nTI  - Tides\n",
    "abstracts.txt": f"1. J Boats. 2021;4(2):11-19.\n\nRust\n\nLind T(1).\n\nAuthor information:\n"
    f"(1)Holm University.\n\n{A}\n{B}\n\nDOI: 10.1/x\nPMID: 1 [Indexed for MEDLINE]\n\n\n"
    f"2. J Boats. 2022.\n\nVotes\n\nLind T.\n\n{C}\n\nPMID: 2\n\n"
    "3. J Boats. 2022.\n\nTides\n\nLind T.\n\nPMID: 3",
    "savedrecs.txt": f"FN Clarivate\nVR 1.0\nPT J\nTI Rust\nAB {WRAPPED}\nPY 2021\nER\n\nPT J\n"
    f"AB {C}\nER\n\nPT J\nTI Tides\nER\n\nEF",
    "a.xml": "<?xml version='1.0'?><PubmedArticleSet>"
    + "".join(map(PUBMED.format, [PART.format(A) + PART.format(B), PART.format(C), ""]))
    + "</PubmedArticleSet>",
    "a.enw": f"%0 Journal Article\n%T Rust\n%D 2021\n%X {A} {B}\n\n%0 Book\n%X {C}\n\n"
    "%0 Book\n%T Tides",
    "a.bib": f'@string{{j = "J Boats"}}\n@ARTICLE{{k, Title = {{{{R}}ust}}, journal = j, '
    f'Year = 2021,\n Abstract = "{WRAPPED}"}}\n'
    f"@book{{k, abstract = {{{{{C}}}}}}}\n@misc{{t, title = {{Tides}}}}",
}


@pytest.mark.parametrize("name", EXPORTS)
def test_a_reference_export_gives_a_document_an_abstract(name):
    report = report_of(name, EXPORTS[name])
    assert [sentences([document]) for document in report.documents] == [[A, B], [C]]
    assert (report.documents[0].title, report.documents[0].date) == ("Rust", "2021")
    assert report.problems == (f"{name} has entries with no abstract: #3.",)


@pytest.mark.parametrize(
    ("saved", "shown"),
    [
        (r"5% at the F{\"a}hre & $3 or $4 (p < 0.05)", "5% at the Fähre & $3 or $4 (p < 0.05)"),
        (r"{\textgreater}65 (p {\textless} 0.05)", ">65 (p < 0.05)"),
        (r"{\textless}i{\textgreater}high{\textless}/i{\textgreater}", "high"),
        (r"10{\textasciicircum}6 or {\textasciitilde}40\%", "10⁶ or ~40%"),
        ("~40 (~5 a day) or 5~mg", "~40 (~5 a day) or 5 mg"),
        (r"$5 when $n=10$ and $\sim$5 came", "$5 when n=10 and ∼5 came"),
        ("US$ 300 or US$400 or $3-$5", "US$ 300 or US$400 or $3-$5"),
    ],
)
def test_an_abstract_keeps_its_signs(saved, shown):
    entry = f"@article{{k, abstract = {{The fare was {saved} in all.}}}}"
    assert sentences_in("a.bib", entry) == [f"The fare was {shown} in all."]


def test_a_title_loses_its_tags():
    entry = rf"@book{{k, title={{On {{\textless}}i>rust</i>}}, abstract={{{A}}}}}"
    assert report_of("a.bib", entry).documents[0].title == "On rust"


def test_a_papers_authors_notices_and_thanks_are_set_aside():
    parts = {
        "Rust in old hulls": "heading",
        "Ana Reyes, Tom Okafor and Ivo Marsh, Holm Boats, Inc.": "authors",
        "Abstract": "heading",
        A: "",
        "Copyright 2003 Holm Press. Nobody may copy it.": "notice",
        f"Copyright law was no help. {B}": "",
        "Acknowledgments": "heading",
        "We thank the crew. They were patient.": "acknowledgements",
        "Appendix A": "heading",
        C: "",
        "Acknowledgements. The crew helped.": "acknowledgements",
        "Lind is supported by a grant.": "acknowledgements",
    }
    (document,) = report_of("a.txt", "\n\n".join(parts)).documents
    assert asides(document) == {text: reason for text, reason in parts.items() if reason}


@pytest.mark.parametrize("header", ["From: a@", "Content-Type: text/plain; charset=unknown-8bit"])
def test_a_broken_header_costs_no_text(header):
    body = f"{A} The café owners agreed with it."
    message = f"{header}\nTo: tom@example.org\nSubject: Ferry\n\n{body}".encode("cp1252")
    assert " ".join(sentences_in("a.eml", message)) == body
