"""MKM + HMM (Fung et al., 2003). Start with `paper.py`. The public names are in `summ_core`."""

from summ_core.mkm_hmm import features

__all__ = ["features"]  # importing them declares them
