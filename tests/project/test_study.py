import csv
import io
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from threading import Barrier

import pytest
from conftest import ROOT
from scipy.stats import binomtest

from summ_core import InputError
from summ_core.app.study.study import outcome
from summ_core.app.study.votes import votes_csv
from summ_core.pipeline.side import Side
from summ_core.project.choices import Project
from summ_core.project.contents import with_sample
from summ_core.project.results import ProjectResults
from summ_core.project.study.ballot_box import BallotBox
from summ_core.project.study.design import ASPECTS, design
from summ_core.project.study.tally import Tally, mean_rouge, tally

LEFT = dict.fromkeys(ASPECTS, 0)


@pytest.fixture
def results(flood):
    project = with_sample(Project(), "flood")
    return ProjectResults(project, flood._work)


@pytest.fixture
def study(results, question):
    return design(results, [question, " ", "=SUM(farms)", question])


@pytest.fixture
def box(tmp_path, study):
    box = BallotBox(tmp_path / "new" / "studies.sqlite")
    box.add(study)
    return box


def test_a_study_holds_both_summaries_of_each_query_and_rouge_where_it_can(study, flood, question):
    assert [pair.query for pair in study.pairs] == [question, "=SUM(farms)"]
    assert "\n".join(study.pairs[1].summaries[1]) == flood.summarize("=SUM(farms)", "hmm").text
    assert [len(pair.rouge) for pair in study.pairs] == [2, 0]
    assert mean_rouge(study)["ROUGE-2"] == [side["ROUGE-2"] for side in study.pairs[0].rouge]


def test_a_study_with_nothing_to_vote_on_is_refused(results):
    with pytest.raises(InputError, match="at most 20"):
        design(results, [f"levee {n}" for n in range(21)])
    results = results.of(replace(results.project, sides=(Side("sslda"), Side("sslda", "tuned"))))
    with pytest.raises(InputError, match="same summaries"):
        design(results, ["levee"])


def test_the_order_is_a_fair_toss_and_a_vote_goes_to_the_method_in_that_place(box):
    with closing(sqlite3.connect(box.path)) as database, database:
        database.execute("UPDATE studies SET secret = 'fixed'")
    (study,) = box.studies()
    first = [study.order(str(voter), 0)[0] for voter in range(400)]
    assert 170 < sum(first) < 230
    for voter in range(20):
        box.cast(study, str(voter), 0, LEFT | {"focus": 1, "non-redundancy": None})
    counts, seconds = tally(box.votes(study.code)), sum(first[:20])
    assert counts["overall"] == Tally(20 - seconds, seconds, 0)
    assert counts["focus"] == Tally(seconds, 20 - seconds, 0)
    assert counts["non-redundancy"] == Tally(0, 0, 20)


def test_thirty_voters_at_once_each_voting_twice_count_once(box, study):
    together = Barrier(60)

    def vote(number):
        together.wait()
        BallotBox(box.path).cast(study, f"voter {number // 2}", 0, LEFT)

    with ThreadPoolExecutor(60) as pool:
        list(pool.map(vote, range(60)))
    assert sorted(v.voter for v in box.votes(study.code)) == sorted(f"voter {n}" for n in range(30))


def test_the_reveal_closes_the_vote_and_says_so(box, study):
    box.reveal(study.code)
    with pytest.raises(InputError, match="not counted"):
        box.cast(study, "late", 0, LEFT)
    box.reveal(study.code, False)
    box.cast(study, "late", 0, LEFT)
    assert len(box.votes(study.code)) == 1


@pytest.mark.parametrize(("wins", "losses"), [(37, 14), (13, 11), (0, 6), (5, 5), (900, 1000)])
def test_the_sign_test_agrees_with_scipy(wins, losses):
    assert Tally(wins, losses, 9).p == pytest.approx(binomtest(wins, wins + losses).pvalue)


def test_no_votes_show_no_preference(study):
    assert outcome(study, []).count("p = 1.000: could be chance") == 4


def test_the_csv_has_no_formula_and_no_token(box, study):
    box.cast(study, "a-secret-token", 1, LEFT | {"focus": None})
    text = votes_csv(study, box.votes(study.code))
    (row,) = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    assert (row["voter"], row["query"], row["focus"]) == ("1", "'=SUM(farms)", "tie")
    assert (
        row["overall"] == row["shown_first"] == study.methods[study.order("a-secret-token", 1)[0]]
    )
    assert "token" not in text


def test_votes_of_format_version_1_open_whole(tmp_path):
    box = BallotBox(tmp_path / "studies.sqlite")
    with closing(sqlite3.connect(box.path)) as database:
        database.executescript((ROOT / "tests/fixtures/studies-v1.sql").read_text("utf-8"))
    study = box.study(" K7M2XQ ")
    assert study.methods == ["S-sLDA", "Lead"]
    assert study.pairs[0].summaries == [["The levee was old."], ["Rain fell.", "It was wet."]]
    assert mean_rouge(study) == {"ROUGE-2": [0.5, 0.25]}
    assert tally(box.votes(study.code))["focus"] == Tally(0, 1, 1)


def test_a_newer_or_damaged_file_is_named_and_left_as_it_is(box):
    with closing(sqlite3.connect(box.path)) as database:
        database.execute("PRAGMA user_version = 2")
    for data, message in ((box.path.read_bytes(), "version 2"), (b"junk" * 99, "not a database")):
        box.path.write_bytes(data)
        with pytest.raises(InputError, match=message):
            box.studies()
        assert box.path.read_bytes() == data


def test_looking_for_a_study_creates_no_file(tmp_path):
    with pytest.raises(InputError, match='no study with the code "x"'):
        BallotBox(tmp_path / "studies.sqlite").study("x")
    assert not list(tmp_path.iterdir())
