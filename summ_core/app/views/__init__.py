"""Results to HTML fragments, for the app and the reports.

Private: the public names are in `summ_core`.
"""
