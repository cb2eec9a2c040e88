"""A summary from outside as a side: in the project, the reports, the study and the views."""

import json
from dataclasses import replace

import pytest
from project.test_project import ODD, Shown

import summ_core
from summ_core import InputError
from summ_core.app.compare.board import board
from summ_core.app.save.reports import REPORTS
from summ_core.explaining.browsing import rows_with
from summ_core.explaining.tracing.gaps import left_out
from summ_core.explaining.whole import coverage_of
from summ_core.pipeline.side import DEFAULT_SIDES, Side
from summ_core.project import contents, controls
from summ_core.project.address import from_address, to_address
from summ_core.project.bringing import with_brought, without_brought
from summ_core.project.results import ProjectResults
from summ_core.project.storing.file import from_bytes, to_bytes
from summ_core.project.study.design import design

WRITTEN = f"The levee at Marlbeck broke, and 9,100 homes were damaged. Bake bread for {ODD}."


@pytest.fixture
def brought(flood):
    return ProjectResults(with_brought(from_address({}), f"<i>{ODD}", WRITTEN, 1), flood._work)


def test_the_board_marks_what_the_sources_lack_and_keeps_text_as_text(brought):
    html = board(brought)
    assert '<mark title="Not in its sources">9,100</mark>' in html
    assert html.count("no near source") == 1 and "checks no fact" in html
    assert "Bake bread for $5 and $7 <b>bold</b>" in Shown(str(html)).text and "<i>$5" not in html


def test_it_covers_only_what_its_near_sources_do(brought):
    summary = brought.summaries[1]
    near, stray = summary.trace.sentences
    covered = {name: n for name, n in coverage_of(summary).documents.items() if n}
    assert covered == {"01-levee-breaks.txt": 1, "05-damage-survey.txt": 1}
    assert set(covered) == {source.document for source in near.sources}
    assert not stray.has_near_source
    assert summary.words == len(WRITTEN.split())


def test_a_sentence_that_denies_its_source_is_not_shared_and_leaves_it_unsaid(brought):
    guide = brought.sslda
    row = next(row for row in guide.rows if " was " in brought.corpus.texts[row])
    source = brought.corpus.texts[row]
    same, denied = (
        brought.of(with_brought(brought.project, "", text, 1))
        for text in (source, source.replace(" was ", " was never ", 1))
    )
    assert "= both" in board(same) and row not in left_out(same.summaries[1].trace, guide)
    assert "= both" not in board(denied) and row in left_out(denied.summaries[1].trace, guide)
    shown = Shown(str(board(denied))).text
    assert "Differs from its source: never" in shown and f"Source: {source}" in shown


def test_what_it_left_out_is_what_it_does_not_say(brought):
    guide = brought.sslda
    first, *others = guide.run.selection.rows
    copy = brought.of(with_brought(brought.project, "", brought.corpus.texts[first], 1))
    missing = left_out(copy.summaries[1].trace, guide)
    assert first not in missing and set(missing) & set(others)


def test_it_is_kept_in_the_project_also_when_it_is_not_on_show(brought):
    hidden = controls.showing(brought.project, 1, "lead")
    for project in (brought.project, hidden):
        assert from_bytes("p", to_bytes(brought.of(project))).project == project
    assert controls.showing(hidden, 1, str(hidden.brought[0])) == brought.project
    assert to_address(brought.project) == {}


@pytest.mark.parametrize("ending", [".html", ".md", ".json"])
def test_a_report_has_its_own_words(brought, ending):
    report = REPORTS[ending](brought)
    assert "9,100" in report and "Bake bread" in report


def test_a_second_one_of_the_same_name_replaces_nothing(brought):
    project = with_brought(with_brought(brought.project, "", "One.", 0), "", "Two.", 0)
    assert [side.name for side in project.brought[1:]] == ["My summary", "My summary 2"]
    assert with_brought(project, "", "Two.", 0) == project
    assert without_brought(project, "My summary 2").sides == (DEFAULT_SIDES[0], project.sides[1])


def test_it_does_not_follow_to_other_documents(brought):
    other = contents.with_sample(brought.project, "transit")
    assert (other.brought, other.sides) == ((), DEFAULT_SIDES)


def test_it_enters_a_study_of_its_own_question_only(brought):
    study = design(brought, [brought.project.query])
    assert " ".join(study.pairs[0].summaries[1]) == WRITTEN
    with pytest.raises(InputError, match="only the question in hand"):
        design(brought, ["Another question?"])


def test_a_failing_plug_in_leaves_the_other_side(flood, declarations_undone):
    @summ_core.add_method
    def broken(sentences, query):
        raise ValueError("oops")

    results = ProjectResults(from_address({"method": ["broken"]}), flood._work)
    results.excuse_plugins()
    shown = Shown(board(results)).text
    assert "The plug-in broken failed" in shown and results.hmm.sentences[0].text in shown


def test_a_project_opens_with_its_summary_when_its_plug_in_is_not_loaded(flood):
    results = ProjectResults(
        replace(from_address({}), sides=(Side("lead"), Side("hmm"))), flood._work
    )
    stored = json.loads(to_bytes(results))
    for side in (stored["sides"][0], stored["summaries"][0]["side"]):
        side["method"] = "my_method"
    opened = from_bytes("p", json.dumps(stored).encode()).results
    assert opened.project.sides[0].title == "my_method"
    assert opened.summaries[0].text == results.summaries[0].text


def test_a_search_sets_capitals_accents_and_spaces_aside(brought):
    corpus = brought.corpus
    found = rows_with(corpus, " SALLÍCK  river")
    assert found == [row for row, text in enumerate(corpus.texts) if "Sallick River" in text] != []
