"""A question to how relevant each sentence is. Private: the public names are in `summ_core`."""
