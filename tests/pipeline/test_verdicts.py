"""Every method's verdict on every sentence, against a separate log of what its selection did."""

import re
from collections import Counter, namedtuple

import numpy as np
import pytest
from scipy.special import softmax

import summ_core
from summ_core.app.inspector.explanation import flip_advice
from summ_core.explaining.flip import live_controls
from summ_core.explaining.sentence import explain_row
from summ_core.pipeline.catalogue import METHODS
from summ_core.summarizing.selection.record import Recorder

Turn = namedtuple("Turn", "winner merits allowed")
RUNS = [(method, {}) for method in METHODS] + [
    ("sslda", {"preset": "paper"}),
    ("sslda", {"th_sem": 0.2}),
    ("sslda", {"match": "words", "words": 30}),
    ("sslda", {"switches": {"tied_eta": False}}),
    ("hmm", {"preset": "paper"}),
    ("hmm", {"match": "words"}),
    ("hmm", {"switches": {"quote_runs": False}}),
    ("hmm", {"words": 30, "stories": 3}),
    ("icsi", {"words": 25}),
    ("lda", {"th_sem": 0.5}),
]
SHARED = "The levee broke beside the old mill on Tuesday."
TEXTS = {
    "a": f"{SHARED} Farmers moved their cattle to higher fields.",
    "b": f"Schools will open again next week. {SHARED.upper()}",
    "c": "The council met to count the cost. Insurers expect many claims this winter.",
}


class Trial:
    """A run, and a check for each kind of thing that a verdict can say of it."""

    def __init__(self, result, turns):
        self.result, self.run, self.corpus = result, result.run, result.corpus
        self.rows, self.settings = result.run.selection.rows, result.stated_settings
        self.claimed = {}
        self.turns = dict(enumerate(turns, len(self.rows) - len(turns) + 1))

    def check(self, row):
        """Gives the kinds of claim made. Nothing may be said that is not checked."""
        found = explain_row(self.result, row)
        assert found.chosen == (row in self.rows) == (found.verdict in ("chosen", "kept"))
        rival = found.rival and self.corpus.row_at(found.rival.document, found.rival.start)
        unchecked, kinds = found.reason, []
        for pattern, name in CLAIMS.items():
            if said := re.search(pattern, found.reason):
                assert getattr(self, name)(row, found.step, rival, *said.groups()), found.reason
                unchecked, kinds = re.sub(pattern, "", unchecked), [*kinds, name]
        assert not re.search(r"\w", unchecked), found.reason
        return kinds

    def left(self, step):
        return self.settings["words"] - self.corpus.lengths[self.rows[: step - 1]].sum()

    def competed(self, row):
        return {
            step: turn.merits[turn.winner] - turn.merits[row]
            for step, turn in self.turns.items()
            if turn.allowed[row] and np.isfinite(turn.merits[row])
        }

    def chosen(self, row, step, rival, number, steps):
        return self.turns[step].winner == row and (step, len(self.rows)) == (
            int(number),
            int(steps),
        )

    def alone(self, row, step, rival):
        turn = self.turns[step]
        return np.isfinite(turn.merits[turn.allowed]).sum() == 1

    def closest(self, row, step, rival, number):
        margins = self.competed(row)
        won = self.turns[step].winner == rival
        return won and step == int(number) and margins[step] == min(margins.values())

    def margin(self, row, step, rival, under, amount):
        turn = self.turns[step]
        second = np.sort(turn.merits[turn.allowed])[-2]
        gap = abs(turn.merits[row] - turn.merits[rival])
        stated = 0 < gap < float(amount) if under else abs(gap - float(amount)) < 6e-4
        return stated and (row != turn.winner or turn.merits[rival] == second)

    def tie(self, row, step, rival):
        turn = self.turns[step]
        return turn.merits[row] == turn.merits[rival] and turn.winner == min(row, rival)

    def allowance(self, row, step, rival, cause):
        scores, merits = self.run.scores, self.turns[step].merits
        differs = abs(scores[row] - scores[rival] - merits[row] + merits[rival]) > 9e-4
        before = self.rows[: step - 1]
        beside = any(abs(each - chosen) == 1 for each in (row, rival) for chosen in before)
        true = {
            "what was left of each topic's share": self.result.method.name == "sslda",
            "what a sentence gains by standing beside a quoted one": beside,
            "what was already chosen": step > 1,
            "its closeness to the query's topics": step == 1,
        }
        return differs and true[cause]

    def covered(self, row, step, rival, topic, had, left):
        before, k, phi = self.rows[: step - 1], int(topic) - 1, self.run.topics.fit.phi
        unsaid = [text not in [self.corpus.texts[r] for r in before] for text in self.corpus.texts]
        chances = softmax(2 * self.run.topics.features @ list(self.run.tuning.weights.values()))
        asked, share = (
            0.98 * p @ phi[:, k] + 0.02 / phi.shape[1] for p in (chances, chances * unsaid)
        )
        plain = self.turns[step].merits + self.run.proportion.costs(before)
        figures = (f"{asked:.0%}", f"{share:.0%}") == (had, left)
        return k == phi[row].argmax() and figures and share < asked and plain[row] > plain[rival]

    def joins(self, row, step, rival, gain, why):
        gained = self.turns[step].merits[row] - self.run.scores[row]
        before, segment = self.rows[: step - 1], self.run.fit.segment
        beside = [r for r in before if abs(r - row) == 1 and segment[r] == segment[row]]
        needed = row + 1 in beside and self.corpus.dangling[row + 1]
        return beside and gained == pytest.approx(float(gain)) and needed == ("leans" in why)

    def turn_of(self, row, step, rival, theme):
        in_turn = np.isfinite(self.turns[step].merits[row])
        return in_turn and self.run.fit.theme[row] == int(theme) - 1

    def no_turn(self, row, step, rival, theme, under, due):
        could = any(turn.allowed[row] for turn in self.turns.values())
        share = 100 * self.run.choosing.claims[self.run.choosing.groups[row]]
        assert share < 1 if under else abs(share - int(due)) <= 0.5
        return could and not self.competed(row) and self.run.fit.theme[row] == int(theme) - 1

    def would_have_won(self, row, step, rival, number):
        turn = self.turns[int(number)]
        claimed = self.claimed.setdefault(number, row)  # one sentence wins a step, not several
        ahead = not turn.allowed[row] and turn.merits[row] > turn.merits[turn.winner]
        return ahead and turn.merits[claimed] == turn.merits[row]

    def never_competed(self, row, step, rival):
        return not self.competed(row)

    def too_long(self, row, step, rival, words, left):
        return self.corpus.lengths[row] == int(words) > int(left) == self.left(step)

    def gap(self, row, step, rival, words, left):
        fits = self.corpus.lengths[row] == int(words) <= int(left) == self.left(step)
        return fits and int(left) - int(words) > 0.15 * self.settings["words"] - 1

    def similar(self, row, step, rival, likeness, limit):
        measured = self.run.selection.similarity(rival)[row]
        over = measured > float(limit) - 0.005 and float(limit) >= self.settings["th_sem"]
        return rival in self.rows[: step - 1] and over and abs(measured - float(likeness)) < 6e-4

    def repeat(self, row, step, rival, likeness=1.0, limit=0.999):
        space = self.result.request.with_match().space
        measures = self.corpus.cosines(rival)[row], space.repetition(rival)[row]
        true = any(abs(x - float(likeness)) < 1e-3 and x > float(limit) for x in measures)
        return true and rival in self.rows[: step - 1]

    def short(self, row, step, rival):
        return self.corpus.lengths[row] < 5

    def empty(self, row, step, rival):
        return not self.corpus.stems_in(self.corpus.texts[row])

    def in_cover(self, row, step, rival):
        return np.isinf(self.turns[step].merits).any()

    def filling(self, row, step, rival):
        return np.isfinite(self.turns[step].merits).all()

    def not_in_cover(self, row, step, rival, tried=None):
        first = self.turns[min(self.turns)]
        listed = row in self.run.shortlist
        return first.allowed[row] and np.isinf(first.merits[row]) and listed == (tried is None)

    def worth(self, row, step, rival, words, value, lacking):
        pairs = self.corpus.bigrams
        new = set(pairs[[row]].indices) - set(pairs[self.rows].indices)
        size = int(words) == self.corpus.lengths[row] and value == f"{self.run.scores[row]:.2f}"
        return size and float(lacking) <= float(value) and (new or float(lacking) == 0)

    def kept(self, row, step, rival):
        return row == self.corpus.row_at(*self.settings["keep"][0]) and step not in self.turns


CLAIMS = {
    r"Chosen at step (\d+) of (\d+)": "chosen",
    r"as the only candidate": "alone",
    r"It came closest at step (\d+)": "closest",
    r"(less than )?([\d.]+) (?:ahead of the runner-up|behind the winner)": "margin",
    r"level with the (?:runner-up|winner): a tie goes to the earlier sentence": "tie",
    r"That allows for ([^.]+)": "allowance",
    r"Its topic was already covered: Topic (\d+) had (\d+%) .*? left it (\d+%)": "covered",
    r"It gained ([\d.]+) (for making a passage [^.]+|because .* leans on it)": "joins",
    r"on the turn of Theme (\d+)(?: of its document)?": "turn_of",
    r"It is in Theme (\d+).* is due (under )?(\d+)% .* had no turn .* its share": "no_turn",
    r"It would have won step (\d+), but": "would_have_won",
    r"When its turn came": "never_competed",
    r"it has (\d+) words and only (\d+) were left": "too_long",
    r"its (\d+) words of the (\d+) left would leave a gap that nothing fills": "gap",
    r"Its similarity to a chosen sentence is ([\d.]+), over Th_sem = (\d\.\d+)": "similar",
    r"It repeats a chosen sentence": "repeat",
    r"It nearly repeats .* is ([\d.]+), and the limit is (\d\.\d+)": "repeat",
    r"It has fewer than 5 words, so it could only be a last resort": "short",
    r"It is never a candidate: it has only stop words": "empty",
    r"It is in the set of sentences that together cover the most valuable word pairs": "in_cover",
    r"to fill what the best cover left of the length": "filling",
    r"It is not in the set of sentences that together cover the most": "not_in_cover",
    r"Only the (\d+) candidates .* not among them": "not_in_cover",
    r"Its (\d+) words hold word pairs worth ([\d.]+), .* lacks (\d+\.\d+)": "worth",
    r"You kept it, so it went in before any other": "kept",
}


@pytest.fixture
def trial(monkeypatch, flood, question):
    turns, won = [], Recorder.won

    def logged(self, row, merits, allowed, barriers):
        turns.append(Turn(row, merits.copy(), allowed.copy()))
        won(self, row, merits, allowed, barriers)

    def run(method, **values):
        result = flood.summarize(question, method, **values)._result
        monkeypatch.setattr(Recorder, "won", logged)
        assert METHODS[method].summarize(result.request).selection.rows == result.run.selection.rows
        return Trial(result, turns)

    return run


@pytest.mark.parametrize(("method", "values"), RUNS, ids=str)
@pytest.mark.parametrize("keep", [[], [("03-dam-release-questioned.txt", 400)]], ids=len)
def test_all_that_a_verdict_says_is_what_happened(trial, method, values, keep):
    run = trial(method, keep=keep, **values)
    kinds = Counter(kind for row in range(len(run.corpus)) for kind in run.check(row))
    assert len(run.turns) == len(run.rows) - kinds["kept"]
    own_rule = {"hmm": "joins", "icsi": "not_in_cover", "lead": "tie"}
    assert values or keep or kinds[own_rule.get(method, "closest")]
    assert (method, values) != ("hmm", {"preset": "paper"}) or kinds["no_turn"]


@pytest.mark.parametrize("method", METHODS)
def test_a_rejected_sentence_does_not_return_from_another_document(method):
    analysis = summ_core.analyse(summ_core.from_texts(TEXTS))
    summary = analysis.summarize("levee", method, reject=[("a", 0)])
    assert "levee" not in summary.text.lower()
    reason = summ_core.explain(summary, ("b", 40)).reason
    assert reason == "You rejected the same sentence in a."
    both = analysis.summarize("levee", method)
    reasons = [summ_core.explain(both, place).reason for place in (("a", 0), ("b", 40))]
    assert reasons.count("It repeats a chosen sentence.") == 1


@pytest.mark.parametrize("method", METHODS)
def test_a_kept_sentence_outranks_its_left_out_document(method):
    analysis = summ_core.analyse(summ_core.from_texts(TEXTS))
    summary = analysis.summarize("levee", method, keep=[("c", 0)], without=["c"])
    assert [s.start for s in summary.sentences if s.document == "c"] == [0]
    assert "although its document is left out" in summ_core.explain(summary, ("c", 0)).reason
    assert summ_core.explain(summary, ("c", 40)).reason == "You left its document out."


def test_the_search_for_a_flip_names_only_what_it_tries(flood, question):
    def result(method):
        return flood.summarize(question, method)._result

    assert not live_controls(result("lexrank"))
    for method, tried in [
        ("sslda", "one weight or to Th_sem"),
        ("hmm", "one weight"),
        ("lda", "Th_sem"),
    ]:
        assert f"No change to {tried} was found" in flip_advice(result(method), None, False)


@pytest.mark.parametrize("method", ["sslda", "hmm"])
def test_in_paper_every_weight_acts_within_its_sliders_range(flood, question, method):
    plain = flood.summarize(question, method, preset="paper")
    tuning = plain._result.run.tuning
    for feature in tuning.weights:
        moved = ({f"{method}.{feature}": sign * tuning.weight_range} for sign in (1, -1))
        texts = (flood.summarize(question, method, preset="paper", weights=w).text for w in moved)
        assert any(text != plain.text for text in texts), feature
