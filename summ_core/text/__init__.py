"""Documents to a corpus of sentences and terms. Private: the public names are in `summ_core`."""
