"""The settings of a run. Private: the public names are in `summ_core`."""
