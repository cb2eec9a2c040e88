import pytest

import summ_core
from summ_core import explain, what_would_flip
from summ_core.pipeline.quotation import place_of

RUNS = [
    {"method": method, "preset": preset}
    for method in ("sslda", "hmm")
    for preset in ("tuned", "paper")
] + [{"th_sem": 0.3}, {"switches": {"use_topics": False}}, {"words": 30}]


def words(sentence):
    return len(sentence.text.split())


@pytest.mark.parametrize("run", RUNS, ids=str)
def test_every_sentence_has_parts_that_add_up_and_a_true_verdict(flood, question, run):
    summary = flood.summarize(question, **run)
    steps = []
    for sentence in summary.candidates:
        found = explain(summary, sentence)
        assert sum(found.parts.values()) == pytest.approx(sentence.score, abs=1e-9)
        assert found.chosen == (sentence in summary.sentences) == (found.verdict == "chosen")
        assert "nan" not in found.reason.split() and "inf" not in found.reason.split()
        if found.chosen:
            steps.append(found.step)
        elif found.rival is not None:
            assert found.rival in summary.sentences
        if found.margin is not None:
            assert found.margin >= 0
        if "over Th_sem" in found.reason:
            assert found.similarity > summary.settings["th_sem"]
        if found.verdict == "ineligible" and summary.settings["preset"] == "tuned":
            assert words(sentence) < 5 or "stop words" in found.reason
    assert sorted(steps) == list(range(1, len(summary.sentences) + 1))


def test_a_margin_is_the_gap_between_two_scores(flood, question):
    summary = flood.summarize(question, switches={"use_topics": False})
    found = [explain(summary, sentence) for sentence in summary.candidates]
    compared = [each for each in found if each.margin is not None]
    assert len(compared) > 100
    for each in compared:
        assert each.margin == pytest.approx(abs(each.sentence.score - each.rival.score))


def test_a_zero_weight_has_a_zero_part_and_a_mix_or_theme_is_given(flood, question):
    summary = flood.summarize(question, weights={"sslda.length": 0})
    found = explain(summary, summary.sentences[0])
    assert found.parts["length"] == pytest.approx(0, abs=1e-12)
    assert found.parts["query_cosine"] > 0
    assert sum(found.topic_mix) == pytest.approx(1)
    themed = flood.summarize(question, "hmm")
    assert explain(themed, themed.candidates[3]).theme == flood.segment()[0][3]


def test_each_kind_of_why_not():
    lead = "The levee broke beside the old mill on Tuesday."
    long = (
        "The levee broke, and " + "the levee engineers argued about levee pipes and " * 4 + "left."
    )
    text = f"{lead} {lead.replace('old', 'disused')} {long} Levee gone. "
    text += "Farmers moved their cattle to higher fields. Schools will open again next week."
    analysis = summ_core.analyse(summ_core.from_texts(text))
    summary = analysis.summarize("levee", words=18, weights={"sslda.position": 3})
    found = [explain(summary, sentence) for sentence in summary.candidates]
    assert [each.verdict for each in found[:4]] == [
        "chosen",
        "too similar",
        "too long",
        "ineligible",
    ]
    assert found[1].rival.text == lead
    assert {each.verdict for each in found[4:]} == {"chosen", "outscored"}


@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_a_flip_works_and_one_step_less_does_not(flood, question, method):
    summary = flood.summarize(question, method)
    rivals = (explain(summary, sentence).rival for sentence in reversed(summary.sentences))
    runner_up = next(each for each in rivals if each and each.text not in summary.text)
    for sentence in (summary.sentences[0], runner_up):
        flip = what_would_flip(summary, sentence)
        back = 0.01 if flip.after < flip.before else -0.01

        def chosen_at(value, flip=flip, sentence=sentence):
            change = (
                {"th_sem": value}
                if flip.setting == "th_sem"
                else {"weights": {flip.setting: value}}
            )
            texts = flood.summarize(question, method, **change).sentences
            return (sentence.document, sentence.start) in [(s.document, s.start) for s in texts]

        assert chosen_at(flip.after) != (sentence in summary.sentences)
        assert chosen_at(round(flip.after + back, 6)) == (sentence in summary.sentences)


def test_nothing_flips_a_sentence_longer_than_the_summary(flood, question):
    summary = flood.summarize(question, "hmm", words=20)
    assert what_would_flip(summary, max(summary.candidates, key=words)) is None


@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_keeping_rejecting_and_leaving_out_refill_the_summary(flood, question, method):
    plain = flood.summarize(question, method)
    first, gone = plain.sentences[0], plain.sentences[-1]
    worst = min((s for s in plain.candidates if s.document != gone.document), key=lambda s: s.score)
    steered = flood.summarize(
        question, method, keep=[worst], reject=[first], without=[gone.document]
    )
    assert worst in steered.sentences and first not in steered.sentences
    assert gone.document not in {sentence.document for sentence in steered.sentences}
    assert 0.85 * 150 <= steered.words <= 150
    assert [explain(steered, s).verdict for s in (worst, first, gone)] == [
        "kept",
        "rejected",
        "rejected",
    ]


def test_steering_never_breaks_the_budget_or_empties_the_summary_in_silence(flood, question):
    summary = flood.summarize(question, words=40, keep=flood.summarize(question).sentences)
    assert summary.words <= 40
    assert any("kept sentence does not fit" in note for note in summary.notes)
    with pytest.raises(summ_core.InputError, match="left out"):
        flood.summarize(question, without=[document.name for document in flood.documents])


def test_the_query_report(flood):
    summary = flood.summarize("levees and zebras")
    effect = summ_core.explain_query(summary)
    assert effect.matched == {"levees": sum("levee" in s.text.lower() for s in summary.candidates)}
    assert effect.unknown == ("zebras",)
    general, asked = (set(map(place_of, s.sentences)) for s in (flood.summarize(), summary))
    assert set(map(place_of, effect.entered)) == asked - general != set()
    assert set(map(place_of, effect.left)) == general - asked


def test_coverage_counts_every_sentence_once(flood, question):
    summary = flood.summarize(question)
    found = summ_core.coverage(summary)
    for counts in (found.documents.values(), found.topics, found.themes):
        assert sum(counts) == len(summary.sentences)
    assert len(found.documents) == 10 and 0 in found.documents.values()


@pytest.mark.parametrize(("method", "runs"), [("sslda", 15), ("hmm", 5)])
def test_stability_counts_reruns_and_reports_progress(flood, question, method, runs):
    summary, ticks = flood.summarize(question, method, words=300), []
    shares = summ_core.stability(summary, lambda *told: ticks.append(told))
    assert ticks == [(done, runs) for done in range(runs)]
    assert set(summary.sentences) < set(shares)
    assert list(shares.values()) == sorted(shares.values(), reverse=True)
    assert 0 < min(shares.values()) < max(shares.values()) <= 1
