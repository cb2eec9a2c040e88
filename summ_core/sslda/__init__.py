"""S-sLDA (Li and Li, 2013). Start with `paper.py`. The public names are in `summ_core`."""
