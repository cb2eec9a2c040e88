"""A reader for each format of document: a function from an `OpenFile` to documents."""
