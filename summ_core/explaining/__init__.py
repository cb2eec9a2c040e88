"""Why a summary is as it is.

Private: the public names are in `summ_core`.
"""
