"""Corpus and query to named feature columns. Private: the public names are in `summ_core`."""
