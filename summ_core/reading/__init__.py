"""Bytes to documents. Private: the public names are in `summ_core`."""
