"""Bytes to documents. Private: the public names are in `summ_core`.

`sources` finds the files and `files` hands each to its reader, in `formats/` or `tables/`.
A reader only turns its markup into blocks; `layout/` decides which of them are prose.
"""
