"""Which of a web page's text counts as its article."""

import pytest
from made_files import A, B, sentences_in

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
