"""What the classroom pages compute. Private: the public names are in `summ_core`."""
