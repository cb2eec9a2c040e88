"""Scores, corpora and comparisons. Private: the public names are in `summ_core`."""
