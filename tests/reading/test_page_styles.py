"""A web page reads as a browser shows it on a desktop's screen. The pages are model-written."""

from email.message import EmailMessage

import pytest
from made_files import STORY, A, B, C, asides, report_of, sentences, sentences_in, zipped

WHOLE = "The council will not pay for the new pier."
HIDING = ".x { display: none }"


def page(body, head=""):
    return f"<html><head>{head}</head><body><article><p>{A} {C}</p>{body}</article></body></html>"


def saved(markup, sheets):
    whole = EmailMessage()
    whole.set_content(markup, subtype="html", headers=["Content-Location: https://a.test/n/p.html"])
    for address, css in sheets.items():
        whole.add_related(css, subtype="css", headers=[f"Content-Location: {address}"])
    return bytes(whole)


def link(address, more=""):
    return f'<link {more} rel="stylesheet" href="{address}">'


@pytest.mark.parametrize(
    ("media", "holds"),
    [
        ("screen, print", True),
        ("not print", True),
        ("only screen and (min-width: 40em)", True),
        ("(min-width:600px)and (max-width:2000px)", True),
        ("(width >= 48rem)", True),
        ("not all and (max-width: 600px)", True),
        ("PRINT", False),
        ("(max-width: 600px)", False),
        ("(width <= 600px)", False),
        ("(min-width: 1900px)", False),
        ("not all and (min-width: 600px)", False),
        ("(forced-colors: active)", False),
        ("not all and (min-resolution: .001dpcm)", False),
    ],
)
@pytest.mark.parametrize(
    "head",
    [
        "<style>@media MEDIA { RULE }</style>",
        '<style media="MEDIA">RULE</style>',
        "<style>@import url(../a.css) MEDIA;</style>",
        link("/a.css", 'media="MEDIA"'),
    ],
)
def test_only_a_rule_for_the_screen_hides_text(head, media, holds):
    markup = page(f"<p class=x>{B}</p>", head.replace("MEDIA", media).replace("RULE", HIDING))
    read = sentences_in("a.mhtml", saved(markup, {"https://a.test/a.css": HIDING}))
    assert read == ([A, C] if holds else [A, C, B])


@pytest.mark.parametrize(
    "head",
    [
        "",  # the sheet is that of an advertisement's frame
        link("/a.css", 'rel="alternate stylesheet"').replace(' rel="stylesheet"', ""),
        link("http://[site]/a.css"),
        f"<!--[if IE]><style>{HIDING}</style><![endif]-->",
        f"<template><style>{HIDING}</style></template>",
        f"<script>write('<style>{HIDING}</style>')</script>",
        f"<style>@supports not (display: grid) {{ {HIDING} }}</style>",
        link("/a.css") + "<style>.x { display: block }</style>",
        "<style>.x { opacity: 0; transition-duration: 1s }</style>",
    ],
)
def test_a_rule_that_a_browser_would_not_follow_hides_nothing(head):
    data = saved(page(f"<p class=x>{B}</p>", head), {"https://a.test/a.css": HIDING})
    assert sentences_in("a.mhtml", data) == [A, C, B]


@pytest.mark.parametrize(
    ("head", "sheets"),
    [
        (link("cid:css-1@mhtml.blink"), {"cid:css-1@mhtml.blink": HIDING}),
        (link("my a.css?v=1&amp;w=2"), {"https://a.test/n/my%20a.css?v=1&w=2": HIDING}),
        (link(f"/{'a' * 99}.css"), {f"https://a.test/{'a' * 99}.css": HIDING}),
        (
            link("/s/a.css"),
            {
                "https://a.test/s/a.css": '@import url("b.css");',
                "https://a.test/s/b.css": f"@import 'a.css'; {HIDING}",
            },
        ),
        ("<style>.x { display: block }</style>" + link("/a.css"), {"https://a.test/a.css": HIDING}),
        (f"<style>i {{ background: url('data:,<svg/>') }} {HIDING}</style>", {}),
        (f"<style>i {{ color: red </style><style>{HIDING}</style>", {}),
    ],
)
def test_a_page_saved_as_one_file_brings_its_style_sheets(head, sheets):
    (document,) = report_of("a.mhtml", saved(page(f"<p class=x>{B}</p>", head), sheets)).documents
    assert asides(document) == {B: "hidden"}


def test_a_chapter_of_a_book_follows_only_its_own_sheet():
    items = "".join(f'<item id="{n}" href="text/{n}.xhtml"/><itemref idref="{n}"/>' for n in "ab")
    book = {
        "META-INF/container.xml": '<container><rootfile full-path="o/book.opf"/></container>',
        "o/book.opf": f"<package>{items}</package>",
        "o/css/cover.css": f"\ufeff{HIDING}",
        "o/text/a.xhtml": f"<html>{link('../css/cover.css')}<p>{A}</p><p class=x>{B}</p></html>",
        "o/text/b.xhtml": f"<html><p class=x>{C}</p></html>",
    }
    assert sentences_in("a.epub", zipped(book)) == [A, C]


@pytest.mark.parametrize("name", ["a.html", "a.eml"])
@pytest.mark.parametrize(
    "body",
    [
        "The council will <div style='display:inline'>not</div> pay for the new pier.",
        "<div style='display:inline'>The council will not</div> pay for the new pier.",
        "The council will not <div style='display:inline-flex'>pay</div> for the new pier.",
        "The council will not <div hidden><p>A tip.</p><p>More.</p></div> pay for the new pier.",
        "The council will not <span hidden>A tip.<br><br>More.</span> pay for the new pier.",
        "The council will not <div popover>A tip.</div> pay for the new pier.",
        "The council will not<span style='display:block'>pay for</span>the new pier.",
        "<span style='display:block;float:left'>T</span>he council will not pay for the new pier.",
        WHOLE.replace(".", "<span style='clip-path:inset(50%)'> (opens a new tab)</span>."),
        f"{WHOLE} <audio>Your browser does not support the audio element.</audio>",
    ],
)
def test_a_sentence_that_is_shown_whole_is_quoted_whole(name, body):
    head = "MIME-Version: 1.0\nContent-Type: text/html\n\n" if name == "a.eml" else ""
    assert sentences_in(name, head + page(f"<div>{body}</div>")) == [A, C, WHOLE]


def test_hidden_paragraphs_within_a_sentence_stay_apart():
    body = "<div>It is <div hidden><p>One tip.</p><p>Another.</p></div> not so.</div>"
    (document,) = report_of("a.html", page(body)).documents
    assert asides(document) == {"One tip.": "hidden", "Another.": "hidden"}


@pytest.mark.parametrize(
    "body",
    [
        "<div class=box>Money matters</div><div class=box>TEXT</div>",
        "<div class=box>Money matters</div> <div class=box>TEXT</div>",
        "<div class=row><div class=run>Money matters</div><div class=run>TEXT</div></div>",
        "<div class=kept><span>Money matters\n\nTEXT</span></div>",
    ],
)
def test_text_that_is_shown_apart_is_read_apart(body):
    css = """<style>.box { display: inline-block } .kept { white-space: pre-wrap }
        .row { display: flex } .run { display: inline }</style>"""
    assert sentences_in("a.html", page(body.replace("TEXT", WHOLE), css)) == [A, C, WHOLE]


def test_a_hidden_list_does_not_make_an_item_of_its_sentence():
    body = "<div>It is <ul hidden><li>A tip.</li></ul> not so.</div>"
    (document,) = report_of("a.html", page(body)).documents
    assert asides(document) == {"A tip.": "hidden"}


@pytest.mark.parametrize("stray", ["\x0b", "\x1b", "&#1;", "&#11;", "&#xFFFF;"])
def test_a_control_character_does_not_spoil_a_page(stray):
    assert sentences_in("a.html", page(f"<p><span>{B}{stray}</span>{stray}</p>")) == [A, C, B]


def section(name, heading, text, tag="section"):
    return f'<{tag} id="{name}" class="section"><h2>{heading}</h2><p>{text}</p></{tag}>'


@pytest.mark.parametrize("tag", ["section", "div"])
@pytest.mark.parametrize("heading", ["Social costs", "2. Related work", "Market share", "Menus"])
def test_a_section_is_not_left_out_for_a_word_in_its_heading(heading, tag):
    name = heading.lstrip("2. ").lower().replace(" ", "-")
    parts = [section(f"part-{n}", f"Part {n}", text, tag) for n, text in enumerate(STORY)]
    read = sentences_in("a.html", page("".join([*parts, section(name, heading, WHOLE, tag)])))
    assert read[-1] == WHOLE


def test_the_sections_under_an_article_are_still_outside_it():
    story = "".join(f"<p>{text}</p>" for text in STORY)
    below = section("related", "Related", B) + section("comments", "Comments", WHOLE)
    read = sentences(report_of("a.html", page(story + below)).documents)
    assert A in read
    assert not {B, WHOLE} & set(read)
