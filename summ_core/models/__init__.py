"""Arrays to fitted records. Private: the public names are in `summ_core`."""
