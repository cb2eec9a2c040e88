"""Which of a web page's text counts as its article."""

import pytest
from made_files import STORY, A, B, C, report_of, sentences_in

ON_DAY = "The council met on day {} to talk about the pier, and it heard from many islanders."
PARAGRAPHS = [ON_DAY.format(day) for day in range(1, 9)]
BODY = "".join(f"<p>{paragraph}</p>" for paragraph in PARAGRAPHS)


@pytest.mark.parametrize("frame", ["<article>{}</article>", "<div class=post>{}</div>", "{}"])
@pytest.mark.parametrize(
    "block", ["<pre>x = 1</pre>", "<div>Map</div>", "<center><img src=a.png></center>"]
)
def test_text_in_no_paragraph_belongs_to_the_article_around_it(frame, block):
    page = "<html><body>" + frame.format(f"{BODY}{block}{A} <b>{B}</b>")
    assert sentences_in("a.html", page) == [*PARAGRAPHS, A, B]


def test_text_in_no_paragraph_beside_the_article_is_not_quoted():
    page = f"<html><body><article>{BODY}</article>Join today to read all of our stories."
    assert sentences_in("a.html", page) == PARAGRAPHS


TEASER = f"<div class=card><h3><a href=/x>Another story</a></h3><p>{B}</p></div>"


@pytest.mark.parametrize("frame", ["<article>{}</article>", "<main>{}</main>"])
@pytest.mark.parametrize(
    "lead",
    [
        "<header><h1>Pier</h1><p class=standfirst>{}</p></header>",
        "<h1>Pier</h1><section class=abstract><p>{}</p></section>",
        f"<h1>Pier</h1><div class=author-bio><p>{B}</p></div><p>{{}}</p>",
    ],
)
def test_the_lead_above_an_article_s_body_is_quoted_and_a_teaser_below_is_not(frame, lead):
    page = frame.format(f"{lead.format(A)}<div class=article-body>{BODY}</div>{TEASER}")
    assert sentences_in("a.html", f"<html><body>{page}") == [A, *PARAGRAPHS]


def test_every_post_of_a_thread_is_read():
    posts = [f"{A} {B} {C}</p><p>{STORY[0]}", *STORY[1:], " ".join(PARAGRAPHS)]
    thread = "".join(f"<article><div class=prose><p>{post}</p></div></article>" for post in posts)
    read = sentences_in("a.html", f"<html><body><main>{thread}</main>")
    assert " ".join(read) == " ".join(posts).replace("</p><p>", " ")


@pytest.mark.parametrize("extra", ['<a href="#top">¶</a>', '<span class="draft"> (libel?)</span>'])
def test_the_title_is_the_heading_as_it_is_shown(extra):
    page = f"<style>.draft {{display: none}}</style><h3>Ferry</h3><h1>Ferry stops{extra}</h1><p>{A}"
    assert report_of("a.html", page).documents[0].title == "Ferry stops"
