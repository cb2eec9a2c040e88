"""The summarizers, all with one signature. Private: the public names are in `summ_core`."""
