"""A summary from outside, traced to its sources. The public names are in `summ_core`."""
