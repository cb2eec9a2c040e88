"""The blind study and its votes. Private: the public names are in `summ_core`."""
