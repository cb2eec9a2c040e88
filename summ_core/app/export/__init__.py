"""Reports and addresses made from a project.

Private: the public names are in `summ_core`.
"""
