"""Results as tables, figures and HTML for a notebook. The public names are in `summ_core`."""
