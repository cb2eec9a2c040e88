"""A user's work, its results and its file.

Private: the public names are in `summ_core`.
"""
