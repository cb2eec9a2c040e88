"""Scores to a summary within a word budget. Private: the public names are in `summ_core`."""
