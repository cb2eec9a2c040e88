"""Formats that hold a document a row: each reader gives a `Table`."""
