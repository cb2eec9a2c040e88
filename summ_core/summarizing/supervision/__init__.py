"""What every learner shares. Private: the public names are in `summ_core`."""
