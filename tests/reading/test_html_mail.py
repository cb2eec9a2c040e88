"""Mail with an HTML form is read as mail programs show it. The messages are model-written."""

import textwrap
from email.message import EmailMessage

import pytest
from made_files import A, B, C, asides, report_of, sentences

STUB = "Your mail program cannot show this message."
SLOGAN = "We keep the island moving."
TOM = "<a href='mailto:tom@example.org'>tom@example.org</a>"
WROTE = f"On Mon, Mar 4, 2024 at 9:00 AM Tom &lt;{TOM}&gt; wrote:"
SITE = "<a href='https://example.org'>www.example.org</a>"
SIGNATURE = ("Ana Reyes", "Holm Harbour Office, 4 Quay Street, Holm", "T: 567890", SITE)


def divs(*lines):
    return "".join(f"<div>{line or '<br>'}</div>" for line in lines)


def rows(*lines):
    return f"<table>{''.join(f'<tr><td>{line}</td></tr>' for line in lines)}</table>"


def outlook(*lines):
    return "\n".join(
        f"<p class=MsoNormal><span>{line}<o:p>{'' if line else '&nbsp;'}</o:p></span></p>"
        for line in lines
    )


def wrapped(text, mark=""):
    return textwrap.wrap(text, 44, initial_indent=mark, subsequent_indent=mark)


def read(page, plain=STUB):
    made = EmailMessage()
    made["From"], made["Subject"] = "Ana <ana@example.org>", "Ferry"
    made.set_content(plain)
    made.add_alternative(page, subtype="html")
    (document,) = report_of("a.eml", bytes(made)).documents
    return document


MESSAGES = {
    "Gmail": f"<div dir=ltr>Hi Tom,{divs('', A, '')}<span>-- </span><br>"
    f"<div class=gmail_signature>{divs('Ana Reyes', SITE, SLOGAN)}</div></div><br>"
    f"<div class=gmail_quote><div>{WROTE}<br></div><blockquote>"
    f"<div dir=ltr>{B}<br><br>{C}{divs('', 'Kind regards,', 'Tom')}</div></blockquote></div>",
    "Outlook": outlook("Dear Tom,", "", A, "", "Kind regards,", "Ana Reyes", SITE, "Holm", "", B)
    + "<div><div style='border-top:solid #E1E1E1 1.0pt'>"
    + outlook(
        f"<b>From:</b> Tom &lt;{TOM}&gt;\n<br>\n<b>Sent:</b> Monday, March 4, 2024 9:00 AM<br>\n"
        "<b>To:</b> Ana<br>\n<b>Subject:</b> The ferry is not running."
    )
    + f"</div></div>\n{outlook('', C)}",
    "Apple Mail": f"{A}<br><br><div>Sent from my iPhone</div><div><br><blockquote type=cite>{WROTE}"
    f"<br><br></blockquote></div><blockquote type=cite>{divs(B, '', C)}</blockquote>",
    "Apple Mail, forwarded": f"{divs(A, '')}<blockquote><div>Begin forwarded message:</div><br>"
    + divs(f"<b>From: </b>{TOM}<br>", "<b>Subject: </b>The ferry is not running.<br>")
    + f"<br>{divs(B, C)}</blockquote>",
    "Thunderbird": f"<p>{A}<br>\n</p>\n<div class=moz-cite-prefix>{WROTE}<br>\n</div>\n<blockquote>"
    + "\n<pre>{}\n\n{}</pre>\n".format("\n".join(wrapped(B)), "\n".join(wrapped(C)))
    + f"</blockquote>\n<pre class=moz-signature>-- \nAna Reyes\n{SLOGAN}</pre>",
    "Thunderbird, forwarded": f"<p>{A}</p><table class=moz-email-headers-table><tr><th>Subject:"
    f"<td>The ferry is not running.<tr><th>From:<td>{TOM}</table><br><br>{B} {C}",
    "signature in a table": divs(A, B, C, "", "Best regards,", "") + rows(*SIGNATURE),
    "signature in tight paragraphs": divs(A, B, C, "", "--")
    + "".join(f"<p style='margin:0px'>{line}</p>" for line in SIGNATURE),
    "notice on top": rows("You received this email because you asked for it.", A, B, C),
    "quoted plain text": f"{divs(A, '')}{WROTE}<br>\n"
    + "<br>\n".join([*wrapped(B, "&gt; "), "&gt;", *wrapped(C, "&gt; ")]),
    "pasted wrapped text": divs(*wrapped(A), "", *wrapped(f"{B} {C}")),
    "newsletter": "<style>.lead {display: none}</style><div class=lead>Read all about it.</div>"
    "<table><tr><td><a href=x>View this email in your browser</a></td></tr>"
    "<tr><td><h1>Harbour notes for the month of March</h1><h2>What comes next?</h2>"
    f"<p>{A}</p><table><tr><th>Ticket</th><th>Fare</th></tr><tr><td>Adult</td><td>£5</td></tr>"
    f"</table>{divs(B, C)}<p><a href=x>Read the whole story on our site</a></td></tr></table>",
}


@pytest.mark.parametrize("name", MESSAGES)
def test_a_message_gives_its_words_without_what_its_program_wraps_around_them(name):
    assert sentences([read(MESSAGES[name])]) == [A, B, C]


@pytest.mark.parametrize(
    ("page", "plain", "shown"),
    [
        ("on <s>Monday</s> Tuesday", "on Monday Tuesday", "on Tuesday"),
        ("10<sup>6</sup> times", "106 times", "10⁶ times"),
        ("<b>only</b> in May", "*only* in May", "only in May"),
        ("as <a href='https://a.org'>agreed</a>", "as agreed<https://a.org>", "as agreed"),
    ],
)
def test_the_plain_form_of_a_message_is_not_quoted_in_place_of_the_shown_one(page, plain, shown):
    document = read(divs(f"The ferry sails {page}."), f"The ferry sails {plain}.")
    assert sentences([document]) == [f"The ferry sails {shown}."]


@pytest.mark.parametrize("page", ["", "<img alt=Poster><p><a href=x>Unsubscribe</a>"])
def test_the_plain_form_is_read_where_the_other_has_no_text(page):
    assert sentences([read(page, A)]) == [A]


def test_headings_links_and_tables_keep_their_place_and_their_reason():
    document = read(MESSAGES["newsletter"])
    marked = {"View this email in your browser": "menu", "What comes next?": "heading"}
    assert (marked | {"Adult | £5": "table"}).items() <= asides(document).items()
    assert document.text.index("What comes next?") < document.text.index(A)


def test_a_sentence_is_read_though_a_heading_says_the_same():
    assert A in sentences([read(f"<h1>{A}</h1><p>{A}</p><p>{B}</p>")])


@pytest.mark.parametrize("name", ["a.eml", "a.md", "a.html"])
def test_a_sentence_before_a_long_link_is_no_menu(name):
    link = f"<a href=x>https://example.org/{'winter/' * 20}</a>"
    head = "From: Ana\nContent-Type: text/html\n\n" if name == "a.eml" else ""
    page = f"{head}<p>{A}</p><p>The ferry is cancelled. {link}</p><p>{B}</p>"
    assert sentences(report_of(name, page).documents)[1].startswith("The ferry is cancelled.")


def test_a_long_row_does_not_run_into_its_neighbours():
    first, second = f"{A[:-1]}, and {B[:-1]}", f"and {C[:-1]}, though {B}"
    assert sentences([read(rows(first, second))]) == [first, second]
    assert sentences([read(rows(*wrapped(A), "Winter Notes,", f"{B} {C}"))])[-2:] == [B, C]
