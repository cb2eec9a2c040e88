"""A reader for each format of document: a function from a `Job` to documents."""
