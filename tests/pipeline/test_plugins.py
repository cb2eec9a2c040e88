"""A user's own method and feature, in Python and from a file."""

import json

import pytest
from evaluation.test_outputs import clusters, evaluate

import summ_core
from summ_core.cli import main
from summ_core.reading.samples import SAMPLE_FOLDER

__all__ = ["clusters"]
pytestmark = pytest.mark.usefixtures("declarations_undone")

FLOOD = str(SAMPLE_FOLDER / "flood")
PLUGIN = '''
import summ_core

print("chatter")

@summ_core.add_method
def longest(sentences, query):
    """The longest sentences."""
    print("more chatter")
    return [len(sentence) for sentence in sentences]

@summ_core.add_method
def broken(sentences, query):
    return 1 / 0

@summ_core.add_feature
def money(sentences, query):
    return ["million" in sentence for sentence in sentences]
'''


@pytest.fixture
def plugin(tmp_path):
    (tmp_path / "mine.py").write_text(PLUGIN, encoding="utf-8")
    return f"--plugin={tmp_path / 'mine.py'}"


def test_a_function_gets_selection_and_explanations(flood):
    summary = flood.summarize("cattle", lambda texts, query: [query in t for t in texts], words=60)
    assert "cattle" in summary.sentences[0].text and 51 <= summary.words <= 60
    assert summ_core.explain(summary, summary.sentences[0]).parts == {"score": 1}


@pytest.mark.parametrize(
    ("function", "said"),
    [
        (lambda texts, query: 1 / 0, "failed at line .*ZeroDivisionError"),
        (lambda texts, query: None, "failed: TypeError"),
        (lambda texts, query: [1], "one finite number for each"),
        (lambda texts, query: [float("nan")] * len(texts), "returned 0 among"),
    ],
)
def test_a_fault_is_named_as_the_plug_in_s(flood, function, said):
    with pytest.raises(summ_core.InputError, match=f"The plug-in <lambda>.*{said}"):
        flood.summarize(method=function)


def test_a_feature_joins_an_analysis_in_hand_and_may_be_written_again(flood):
    analysis = summ_core.analyse(flood.documents)
    before = analysis.summarize(words=40)
    for word in ("million", "cattle"):

        @summ_core.add_feature
        def wanted(sentences, query, word=word):
            return [100 if word in sentence else -7 for sentence in sentences]

        unweighed = analysis.summarize(words=40)
        assert (unweighed.text, unweighed.settings["weights"]["wanted"]) == (before.text, 0)
        summary = analysis.summarize(words=40, weights={"sslda.wanted": 5})
        assert word in summary.text
        best = max(summary.sentences, key=lambda sentence: sentence.score)
        assert summ_core.explain(summary, best).parts["wanted"] > 0


def test_a_failing_feature_is_noted_and_the_summary_goes_on(flood):
    before = flood.summarize("levee", "hmm")

    @summ_core.add_feature
    def faulty(sentences, query):
        raise KeyError("oops")

    after = summ_core.analyse(flood.documents).summarize("levee", "hmm")
    assert after.text == before.text
    assert any("plug-in faulty failed" in note and "oops" in note for note in after.notes)


def test_a_built_in_name_is_not_replaced():
    def lead(sentences, query):
        return []

    with pytest.raises(summ_core.SettingsError, match="built in"):
        summ_core.add_method(lead)


def test_summarize_goes_on_past_a_broken_method(plugin, capsys):
    methods = [f"--method={name}" for name in ("broken", "longest", "sslda")]
    assert main(["summarize", FLOOD, plugin, *methods, "--weight=sslda.money=2", "--json"]) == 0
    out, err = capsys.readouterr()
    assert [summary["method"] for summary in json.loads(out)["summaries"]] == ["longest", "sslda"]
    assert "plug-in broken failed at line 14: ZeroDivisionError" in err


@pytest.mark.parametrize("jobs", [1, 2])
def test_evaluate_scores_it_in_every_process(plugin, tmp_path, clusters, capsys, jobs):
    rows = evaluate(tmp_path, clusters, plugin, "--method=broken", "--method=longest", jobs=jobs)
    assert list(rows) == [(number, "longest") for number in "012"]
    assert "plug-in broken failed" in capsys.readouterr().err


@pytest.mark.parametrize(("code", "said"), [("def f(:", "SyntaxError"), ("x = 1", "adds nothing")])
def test_a_file_that_does_not_load_is_reported_and_the_rest_goes_on(tmp_path, capsys, code, said):
    (tmp_path / "bad.py").write_text(code, encoding="utf-8")
    assert main(["summarize", FLOOD, "--method=lead", "--plugin", str(tmp_path / "bad.py")]) == 0
    assert said in capsys.readouterr().err
    assert main(["summarize", FLOOD, "--plugin", str(tmp_path / "none.py")]) == 2
