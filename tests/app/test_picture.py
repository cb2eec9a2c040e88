"""What the picture, the map and the reports say is true, at any size."""

import re
from html import unescape

import numpy as np
import pytest

import summ_core
from summ_core.app.compare.picture import picture
from summ_core.app.compare.strips import BLOCKS, Strip, nearness_of, strips_of
from summ_core.app.html import parts, plots
from summ_core.app.save.reports import REPORTS
from summ_core.app.topics.mapping import map_of_topics
from summ_core.project.choices import Project
from summ_core.project.controls import edited
from summ_core.project.results import ProjectResults
from summ_core.summarizing.settings.catalogue import TH_SEM
from summ_core.summarizing.workspace import workspace_of

WORDS = ["levee", "river", "cattle", "school", "bridge", "harvest", "siren", "council", "pump"]


def made_up(documents, sentences):
    chance = np.random.default_rng(0)

    def sentence():
        a, b, c = chance.choice(WORDS, 3)
        return f"The {a} by the {b} had {chance.integers(999)} visits from the {c}."

    texts = [" ".join(sentence() for _ in range(sentences)) for _ in range(documents)]
    project = Project(tuple(summ_core.from_texts(texts)), "levee pump", {"match": "words"})
    return ProjectResults(project, workspace_of(project.documents))


@pytest.mark.parametrize(("documents", "sentences"), [(1, 1), (3, 100), (200, 8), (1, 5000)])
def test_a_few_strips_hold_every_sentence_once_and_each_pin_is_on_its_own(documents, sentences):
    results = made_up(documents, sentences)
    quoted = [row for summary in results.summaries for row in summary.rows]
    strips = strips_of(results.corpus, quoted, nearness_of(results.request))
    assert sorted(np.concatenate([s.rows for s in strips])) == list(range(len(results.corpus)))
    assert len(strips) <= max(12, len(set(results.corpus.document[quoted])) + 1)

    html = picture(results)
    pins = re.findall(
        r'class="pin" style="--at:([\d.]+)cqw[^"]*strip:(\d+)" data-pick="(\d+)"', html
    )
    firsts = [passage.rows[0] for summary in results.summaries for passage in summary.passages()]
    assert [int(row) for _, _, row in pins] == firsts
    assert all(int(row) in strips[int(at)].rows and float(x) <= 100 for x, at, row in pins)
    assert max(len(rows.split()) for rows in re.findall('data-blocks="(.*?)"', html)) <= BLOCKS


def test_a_block_stands_for_its_sentence_nearest_the_question():
    nearness = np.random.default_rng(0).random(10 * BLOCKS + 7)
    blocks = Strip("", np.arange(7, len(nearness))).blocks(nearness)
    assert nearness[blocks].tolist() == nearness[7:].reshape(BLOCKS, 10).max(axis=1).tolist()


def test_a_topic_and_a_theme_never_have_one_colour_and_figures_can_be_read_on_each():
    def light(shade):
        channels = np.array([*bytes.fromhex(shade[1:])]) / 255
        return ((channels + 0.055) / 1.055) ** 2.4 @ [0.2126, 0.7152, 0.0722] + 0.05

    topics, themes = ([*map(light, parts.PALETTES[kind])] for kind in ("topic", "theme"))
    assert min(topics) > max(themes) and min(topics) / 0.05 > 4.5 < 1.05 / max(themes)


@pytest.mark.parametrize("topics", [2, 80])
def test_the_map_has_each_quotation_and_no_label_on_another(flood, question, topics):
    results = ProjectResults(Project(flood.documents, question, {"topics": topics}), flood._work)
    html = map_of_topics(results, 0)
    assert html.count('class="pin"') == len(results.sslda.passages()) and ">Question<" in html
    labels = re.findall(r'class="label[^"]*" style="left:([\d.]+)%;top:([\d.]+)%', html)
    width = float(re.search(r"--cell:([\d.]+)", html)[1])
    across, down = (abs(each[:, None] - each) for each in np.array(labels, dtype=float).T)
    assert ((across < width - 0.2) & (down < 6)).sum() == len(labels)
    assert ("other topics" in html) == (topics == 80)


def test_a_still_that_the_browser_has_is_left_out_and_no_other():
    had, new = (parts.still(parts.paragraph(text)) for text in ("had", "new"))
    mark = re.search('data-still="(.*?)"', had)[1]
    sent = parts.without_stills(had + new, [mark, "unknown"])
    assert sent == f'<div data-still="{mark}"></div>{new!s}'


def test_a_line_is_drawn_on_round_numbers():
    html = plots.lines({"y": {1: 0.2, 2: 0.4, 3: 0.1}}, "x", "y")
    assert re.findall(r">([\d.]+)</text>", html) == ["0", "0.1", "0.2", "0.3", "0.4", "1", "2", "3"]
    assert '<circle cx="50.00%" cy="0.00%"' in html


@pytest.mark.parametrize("ending", [".md", ".html"])
def test_a_report_leads_with_the_answer(flood, question, ending):
    results = ProjectResults(Project(flood.documents, question, {"topics": 60}), flood._work)
    report = REPORTS[ending](results).partition("</style>")[2] or REPORTS[ending](results)
    answer, _, rest = report.partition(
        "w the summaries were made" if ending == ".html" else "## How"
    )
    assert all(s.sentences[-1].text[:20] in unescape(answer) for s in results.summaries)
    assert "topics" in rest
    assert ending == ".html" or rest.count("\n") < answer.count("\n") / 2


@pytest.mark.parametrize(
    ("name", "entry", "label"),
    [("th_sem", "", TH_SEM.label), ("weights", "sslda.length", "S-sLDA's weight “Length”")],
)
def test_a_refusal_uses_the_name_on_screen(name, entry, label):
    with pytest.raises(summ_core.SettingsError, match=re.escape(label)):
        edited(Project(), name, 999, entry)
