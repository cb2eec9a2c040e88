"""The app: `shell` and `html` are shared, and every other folder is a page.

Private: the public names are in `summ_core`.
"""
