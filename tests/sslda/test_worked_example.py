"""The example of docs/equations.md."""

from types import SimpleNamespace

import numpy as np
import pytest
from scipy import sparse

from summ_core.mkm_hmm.viterbi import viterbi_of_one
from summ_core.sslda import model, paper


def test_one_sweep_of_sslda_and_its_selection(monkeypatch):
    monkeypatch.setattr(model, "SMOOTHING", 1.0)
    monkeypatch.setattr(model, "MAX_SWEEPS", 1)
    counts = sparse.csr_array([[2.0, 0.0], [0.0, 1.0]])
    logits = np.array([[0, 0], [np.log(2), 0]])
    fit = model.fit_topics(counts, np.array([0, 0]), np.eye(2), feature_logits=logits)
    assert np.exp(fit.log_beta) == pytest.approx(np.array([[3 / 4, 1 / 4], [1 / 3, 2 / 3]]))
    assert fit.gamma == pytest.approx(np.array([[1.5, 1.5]]))
    assert fit.phi == pytest.approx(np.array([[81 / 97, 16 / 97], [6 / 14, 8 / 14]]))
    assert not fit.converged

    log_query = paper.query_from_words(fit, SimpleNamespace(terms=np.array([0, 1])))
    assert np.exp(log_query) == pytest.approx([27 / 59, 32 / 59])
    divergences = np.log(2) - paper.closeness_to_query(fit.phi, log_query)
    assert divergences.round(3).tolist() == [0.306, 0.002]
    assert paper.cosines_of(fit.phi)(1)[0].round(3) == 0.744


def test_viterbi_keeps_a_sentence_with_its_neighbours():
    emissions = [[0.6, 0.1], [0.2, 0.3], [0.5, 0.1]]
    found = viterbi_of_one(*map(np.log, ([0.5, 0.5], [[0.8, 0.2], [0.2, 0.8]], emissions)))
    assert np.exp(found.trellis).ravel() == pytest.approx(
        [0.3, 0.05, 0.048, 0.018, 0.0192, 0.00144]
    )
    assert found.path.tolist() == [0, 0, 0]
