"""Labelled sentences to weights. Private: the public names are in `summ_core`."""
