"""Replays of what each algorithm recorded. Private: the public names are in `summ_core`."""
