"""The replays show what the fit recorded, and their formulas come out right."""

import re
from dataclasses import replace
from html import unescape

import numpy as np
import pytest
from scipy.special import softmax

import summ_core
from summ_core.app.steps import e_step, em, passes, quoting, selection, splits, trellis
from summ_core.mkm_hmm.viterbi import came_from
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.results import ProjectResults

ODD = "The levee cost $5 <b>bold</b> money. Farmers <i>moved</i> their cattle uphill today."
VALUES = [
    {},
    {"preset": "paper", "topics": 12},
    {"th_sem": 0.2, "stories": 2},
    {"switches": dict.fromkeys(["use_topics", "use_viterbi"], False)},
    {"switches": dict.fromkeys(["tied_eta", "sticky", "quote_runs"], False)},
    {"keep": [("01-levee-breaks.txt", 300)]},
]


def results_of(analysis, query="levee", **values):
    return ProjectResults(Project(analysis.documents, query, values), analysis._work)


def replays(results):
    stories = range(len(results.theme_fit.stories))
    yield from (em.replay(results), selection.replay(results), splits.replay(results, None))
    yield quoting.replay(results)
    yield from (e_step.replay(results, row) for row in (0, results.sslda.rows[0]))
    yield from (kind.replay(results, story) for kind in (splits, passes) for story in stories)
    yield from (trellis.replay(results, d) for d in (0, len(results.corpus.documents) - 1))


def frames(replay):
    return [replay.frame(step) for step in range(replay.steps)]


def worked(line):
    """Both sides of a line of live numbers, or None if it is not plain arithmetic."""
    line = re.sub(r" \((?:[^\W\d]|\w+\)|\d+ more)[^()]*\)?(?= [-+−=]|\])", "", line.split(";")[0])
    line = line.rpartition(": ")[2].translate(str.maketrans("−×÷[]", "-*/()", ","))
    if not re.fullmatch(r"(?:[-+*/(). \d]|exp)+ = -?[\d.]+", line):
        return None
    return [eval(side, {"exp": np.exp}) for side in line.split(" = ")]


@pytest.mark.parametrize("values", VALUES)
def test_the_live_numbers_of_every_formula_work_out(flood, question, values):
    results, checked = results_of(flood, question, **values), 0
    for frame in (frame for replay in replays(results) for frame in frames(replay)):
        assert frame.said.endswith(".") and "nan" not in re.split(r"\W", frame.html())
        for left, right in filter(None, map(worked, frame.formula)):
            assert left == pytest.approx(right, abs=0.03, rel=0.02), frame.formula
            checked += 1
    assert checked > 20


def test_a_side_with_its_own_preset_replays_as_that_preset(flood):
    sides = (Side("sslda", "paper"), Side("hmm", "paper"))
    own = ProjectResults(
        Project(flood.documents, "levee", {"topics": 12}, sides=sides), flood._work
    )
    shared = results_of(flood, preset="paper", topics=12)
    for one, other in zip(replays(own), replays(shared), strict=True):
        assert one.frame(0) == other.frame(0)


@pytest.mark.parametrize("texts", [["Flood."], ["", ODD, "It is."], [ODD, ODD]])
@pytest.mark.parametrize("preset", ["tuned", "paper"])
def test_small_and_odd_text_replays_and_stays_text(texts, preset):
    documents = summ_core.from_texts({f"<u>{n}</u>": text for n, text in enumerate(texts)})
    results = results_of(summ_core.analyse(documents), preset=preset)
    html = "".join(frame.html() for replay in replays(results) for frame in frames(replay))
    assert not re.search("<u>|<b>bold|<i>moved", html)
    assert results.sslda.sentences[0].text in unescape(html)


@pytest.mark.parametrize(
    ("preset", "names"), [("tuned", "document words"), ("paper", "document words features")]
)
def test_the_terms_of_the_e_step_give_the_phi_that_was_used(flood, preset, names):
    results = results_of(flood, preset=preset)
    terms = results.inferred.e_step(40)
    assert list(terms) == names.split()
    assert softmax(sum(terms.values())) == pytest.approx(results.inferred.phi[40], abs=1e-3)


def test_each_record_ends_in_the_fit_on_show(flood):
    results = results_of(flood)
    fit, story = results.inferred.fit, results.theme_fit.stories[0]
    assert np.array_equal(fit.sweeps[-1].topic, results.topics.of)
    assert not np.array_equal(fit.start, results.topics.of)
    training = story.training
    assert np.array_equal(
        story.clustering.splits[story.clusters - 2].labels, story.clustering.labels
    )
    assert np.array_equal(training.passes[0].labels, story.clustering.labels[story.units])
    assert np.array_equal(story.theme_of_state[training.passes[-1].path], results.themes.of)

    last = results.corpus.rows_of(0)[-1]
    path = [training.trellis[last].argmax()]
    for row in reversed(range(last)):
        path += came_from(
            training.trellis[row], np.log(training.model.transitions), path[-1:]
        ).tolist()
    assert path[::-1] == training.path[: last + 1].tolist()


def test_topics_form_under_the_names_that_the_user_gave(flood):
    plain = results_of(flood)
    named = plain.of(replace(plain.project, names=tuple(plain.topics.renamed(0, "My own name"))))
    assert all("My own name" in frame.html() for frame in frames(em.replay(named)))


def test_selection_shows_what_th_sem_turned_away(flood, question):
    def said(th_sem):
        return " ".join(
            f.said for f in frames(selection.replay(results_of(flood, question, th_sem=th_sem)))
        )

    assert "turned away" in said(0.2)
    assert "turned away" not in said(1.0)
